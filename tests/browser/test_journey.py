"""The same lesson in JupyterLab and as plain pages. trials/test_site.py takes it on the site."""

import pytest

from tests.browser.journey import TABLET, take_the_first_lesson


@pytest.mark.parametrize("pages", ["doc/tree", "voila/render"])
def test_the_first_lesson_from_the_map_and_back(new_tab, server, pages):
    address = f"{server.url}/{pages}/00_start.ipynb?token={server.token}"
    take_the_first_lesson(new_tab(**TABLET), address)
