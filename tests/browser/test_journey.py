"""The same lesson in JupyterLab and as plain pages. trials/test_site.py takes it on the site."""

import pytest

from tests.browser.journey import TABLET, take_the_first_lesson
from tests.browser.server import Server


@pytest.mark.parametrize("link", [Server.link, Server.plain_link], ids=["lab", "plain"])
def test_the_first_lesson_from_the_map_and_back(new_tab, server, link):
    take_the_first_lesson(new_tab(**TABLET), link(server, "00_start"))
