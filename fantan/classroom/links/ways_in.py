"""The links for each way into the course, and what this copy knows of its own addresses."""

import json
import os
import subprocess
import sys
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from typing import TypedDict
from urllib.parse import quote as escaped

from fantan.classroom.links.addresses import (
    GIT_HOSTS,
    Addresses,
    Repository,
    is_on_the_web,
    read_addresses,
    read_repository,
)
from fantan.classroom.links.hand_in_form import packed
from fantan.course.syllabus import START, Page
from fantan.engine.errors import FanTanError
from fantan.locale.message import Wording, say
from fantan.locale.phrases import sentences

MYBINDER = "https://mybinder.org"

_LAB, _PLAIN_PAGES = "doc/tree", "voila/render"
_ABOUT_BINDER = say("Binder is free, with no accounts. It can be slow to start, or full.")
_ABOUT_APP = say(
    "The same on Binder, as plain pages with no menus or code. Only the lab shows Python."
)
_NOT_PUBLISHED = say("It works once the repository's “site” workflow has published it.")
_UNKNOWN_HOST = Wording("The link works only if {host} keeps Git repositories, so try it first.")
_CHECKOUT = Path(__file__).parents[3]


class WayIn(TypedDict):
    key: str
    title: str
    about: str
    link: str  # empty while its address is not known
    needs: str  # the field of `Addresses` that it is made from
    address: str
    is_guess: bool  # the address is where it will be, but nobody has said that it is


def ways_in(
    addresses: Addresses, code: str, language: str = "", aloud: bool = False
) -> list[WayIn]:
    """For the learners of the class with this code. ui/reader/whole-page.js takes the rest."""
    wishes = (language and f"&language={language}") + ("&aloud=1" if aloud else "")
    return ways_to(START, class_query(code, addresses.form) + wishes, addresses)


def class_query(code: str, form: str) -> str:
    return f"class={code}" + (form and f"&form={packed(form)}")


def share_to_classroom(link: str) -> str:
    return f"https://classroom.google.com/share?url={escaped(link, safe='')}"


def ways_to(page: Page, query: str, addresses: Addresses) -> list[WayIn]:
    repository = read_repository(addresses.repository) if addresses.repository else None
    site = addresses.site or (repository.pages_site if repository else "")
    hub, is_guess = addresses.hub, site != addresses.site
    about_site = say("The site runs in each browser, so it is never full.")
    if is_guess:
        about_site = sentences(about_site, _NOT_PUBLISHED)
    doubt = ""
    if repository and repository.host not in GIT_HOSTS:
        doubt = _UNKNOWN_HOST(host=repository.host)
    on_site = query if page == START else f"path={page.link}&{query}"

    def on_binder(key: str, title: str, about: str, pages: str) -> WayIn:
        return {
            "key": key,
            "title": title,
            "about": sentences(about, doubt),
            "link": _launch(repository, _path(pages, page, query)) if repository else "",
            "needs": "repository",
            "address": addresses.repository,
            "is_guess": False,
        }

    return [
        on_binder("binder", "Binder", _ABOUT_BINDER, _LAB),
        on_binder("app", say("Binder app"), _ABOUT_APP, _PLAIN_PAGES),
        {
            "key": "site",
            "title": say("Static site"),
            "about": about_site,
            "link": site and f"{site}?{on_site}",
            "needs": "site",
            "address": site,
            "is_guess": is_guess,
        },
        {
            "key": "hub",
            "title": "JupyterHub",
            "about": say("A hub is your school's own server. It needs fantan installed."),
            "link": hub and f"{hub}hub/user-redirect/{_path(_LAB, page, query)}",
            "needs": "hub",
            "address": hub,
            "is_guess": False,
        },
    ]


def badge(repository: Repository) -> str:
    """Markdown for a README."""
    link = _launch(repository, _path(_LAB, START))
    return f"[![Open in Binder]({_binder()}/badge_logo.svg)]({link})"


def binder_link(page: Page, query: str = "") -> str:
    """Launches this very copy at `page`, as plain pages if this is one. Empty off Binder.

    `query` is ready for an address and has no question mark, as in "class=C2Y0-WKRN".
    """
    repository = _first_repository(*_binder_sources())
    is_plain = os.environ.get("SERVER_SOFTWARE", "").startswith("voila")
    pages = _PLAIN_PAGES if is_plain else _LAB
    return _launch(repository, _path(pages, page, query)) if repository else ""


def _path(pages: str, page: Page, query: str = "") -> str:
    return f"{pages}/{page.link}" + (query and f"?{query}")


def _launch(repository: Repository, path: str) -> str:
    host, name = repository.host, repository.path
    source = {
        "github.com": f"gh/{escaped(name)}",
        "gitlab.com": f"gl/{escaped(name, safe='')}",
    }.get(host, f"git/{escaped(f'https://{host}/{name}', safe='')}")
    branch = escaped(repository.ref, safe="")
    return f"{_binder()}/v2/{source}/{branch}?urlpath={escaped(path, safe='')}"


def _binder() -> str:
    """The one that launched this copy, which may be a school's own."""
    launcher = os.environ.get("BINDER_LAUNCH_HOST", MYBINDER).rstrip("/")
    is_a_member = launcher.endswith(".mybinder.org")  # one of several, which come and go
    return MYBINDER if is_a_member or not launcher else launcher


def known_addresses(page: str = "") -> Addresses:
    """What can be told from how this copy got here, and from the address of the open `page`."""
    on_hub = "JUPYTERHUB_USER" in os.environ and "BINDER_REPO_URL" not in os.environ
    repository = _first_repository(*_binder_sources(), git_remote(_CHECKOUT), _installed_from())
    return read_addresses(
        str(repository or ""),
        site=page if sys.platform == "emscripten" else "",
        hub=page if on_hub else "",
    )


def _binder_sources() -> tuple[str, str]:
    """Only the request, such as "v2/gh/OWNER/NAME/BRANCH", has the branch."""
    request = os.environ.get("BINDER_REQUEST", "")
    return request and f"{MYBINDER}/{request}", os.environ.get("BINDER_REPO_URL", "")


def _first_repository(*remotes: str) -> Repository | None:
    for remote in filter(is_on_the_web, remotes):
        with suppress(FanTanError):
            return read_repository(remote)
    return None


def git_remote(folder: Path) -> str:
    if (folder / ".git").exists():  # or git would answer for whatever repository lies above
        with suppress(OSError, subprocess.SubprocessError):
            command = ["git", "-C", str(folder), "config", "--get", "remote.origin.url"]
            return subprocess.run(command, capture_output=True, text=True, timeout=5).stdout.strip()
    return ""


def _installed_from() -> str:
    with suppress(PackageNotFoundError, ValueError):
        origin = json.loads(distribution("fantan").read_text("direct_url.json") or "{}")
        return str(origin["url"]) if "vcs_info" in origin else ""
    return ""
