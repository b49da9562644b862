"""Which kernels are stopped. trials/test_stopping.py weighs a real server's."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from types import SimpleNamespace

import pytest
from tornado.web import HTTPError

from fantan.launch import page_kernels


def run(work):
    """On a thread of its own, since a browser test leaves Playwright's loop on this one."""
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, work).result()


class Kernels(dict):
    """The server's manager: how many pages are connected to each kernel."""

    def __init__(self):
        self.numbers, self.most = count(1), 0

    async def start_kernel(self, **_):
        await asyncio.sleep(0)
        kernel_id = str(next(self.numbers))
        self[kernel_id] = 0
        self.most = max(self.most, len(self))
        return kernel_id

    async def shutdown_kernel(self, kernel_id, now):
        del self[kernel_id]

    def kernel_model(self, kernel_id):
        return {"connections": self[kernel_id]}

    def get_kernel(self, _):
        return SimpleNamespace(shutting_down=False)


@pytest.fixture
def kernels():
    return Kernels()


@pytest.fixture
def pages(kernels):
    return page_kernels.PageKernels(kernels)


def load(pages, kernels, name="lesson"):
    async def request():
        kernel_id = await pages.start_kernel(env={"VOILA_REQUEST_URL": name, "SCRIPT_NAME": name})
        await asyncio.sleep(0.001)
        assert kernel_id in kernels, "it was stopped while its notebook ran"
        return kernel_id

    return asyncio.create_task(request())


def test_ten_reloads_at_once_never_hold_more_than_two_kernels(pages, kernels):
    async def reloads():
        requests = [load(pages, kernels) for _ in range(10)]
        return await asyncio.gather(*requests, return_exceptions=True)

    *earlier, last = run(reloads())
    assert last in kernels
    assert kernels.most == 2
    assert {type(result) for result in earlier} == {str, HTTPError}


def test_reloads_spare_connected_pages_other_pages_and_notebooks(pages, kernels):
    async def visit():
        spared = [await load(pages, kernels), await load(pages, kernels, "other")]
        kernels[spared[0]] = 1
        spared.append(await pages.start_kernel(path="lab.ipynb", env={}))
        reloaded = [await load(pages, kernels) for _ in range(4)]
        assert list(kernels) == spared + reloaded[-2:]

    run(visit())


def test_only_a_plain_page_that_stays_away_loses_its_kernel(pages, kernels, monkeypatch):
    async def visit():
        present, away, culled = [await load(pages, kernels, name) for name in "abc"]
        notebook = await pages.start_kernel(path="lab.ipynb")
        kernels[present] = 1
        del kernels[culled]
        await pages.sweep()
        assert list(kernels) == [present, away, notebook]
        monkeypatch.setattr(page_kernels, "COME_BACK_WITHIN", -1)
        await pages.sweep()
        assert list(kernels) == [present, notebook]

    run(visit())
