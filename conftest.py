"""How nbval compares the lab's outputs. It lives here because lessons/ ships as it is."""

import os

import pytest

from fantan.launch.serve import skip_iri_grammar

skip_iri_grammar()  # in each worker, before any test imports Jupyter


def pytest_collectstart(collector):
    if collector.path.suffix == ".ipynb":
        collector.compare_outputs = collector.path.name == "lab.ipynb"  # the rest need only run
        # Every figure is in an output's text. Its HTML changes with each edit of a style sheet.
        collector.skip_compare += ("text/html",)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item):
    """A progress bar would appear only on a slow machine, so the kernels start without one."""
    with pytest.MonkeyPatch.context() as patch:
        if item.path.suffix == ".ipynb":
            patch.setitem(os.environ, "TQDM_DISABLE", "1")
        return (yield)
