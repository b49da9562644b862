"""Reads the addresses of a repository, a site, a hub and a form, however they were copied."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from urllib.parse import quote as escaped
from urllib.parse import unquote, urlsplit

from fantan.classroom.links.hand_in_form import read_form
from fantan.engine.errors import FanTanError, quote
from fantan.locale.message import say

LONGEST_ADDRESS = 300  # bytes, so that every link fits a QR code that can be read across a room
DEFAULT_BRANCH = "HEAD"

_FLAT_HOSTS = "github.com", "codeberg.org", "bitbucket.org"  # a repository is always OWNER/NAME
GIT_HOSTS = *_FLAT_HOSTS, "gitlab.com"

_SSH = re.compile(r"(?:[^@/\s]+@)?([\w.-]+\.[\w-]+):(?!\d+(?:/|$))/?(.+)")  # git@host:owner/name
_HOST = re.compile(r"[\w-]+(\.[\w-]+)*")
_LAUNCH = re.compile(r"/v2/(gh/[^/]+|gl|git)/([^/]+)/?(.*?)/?")
_NOT_IN_A_BRANCH = re.compile(r"[\s~^:?*\[\\]|\.\.|//|^/|/$")

# What a host puts between a repository and a branch. Where repositories lie in groups, a short
# word such as "src" may be a group's name.
_BEFORE_BRANCH = "(?:-/)?(?:tree|blob)|-/(?:commits?|tags)|src/(?:branch|tag|commit)"
_BEFORE_BRANCH_IF_FLAT = f"{_BEFORE_BRANCH}|src|commits/branch|commits?|releases/tag"

_NOT_AN_ADDRESS = {
    "repository": say(
        "That is not the web address of the repository. One looks like {example}.",
        example="https://github.com/OWNER/NAME",
    ),
    "site": say(
        "That is not the web address of the site. One looks like {example}.",
        example="https://school.example/fantan/",
    ),
    "hub": say(
        "That is not the web address of the hub. One looks like {example}.",
        example="https://school.example/fantan/",
    ),
}
_NOT_ON_THE_WEB = {
    "site": say("The address of the site must begin with https:// or http://."),
    "hub": say("The address of the hub must begin with https:// or http://."),
}


@dataclass(frozen=True)
class Repository:
    host: str
    path: str  # "owner/name"
    ref: str = DEFAULT_BRANCH
    ref_is_guess: bool = field(default=False, compare=False)

    def __str__(self) -> str:
        """With the branch's own slashes escaped, so that reading it back takes no guess."""
        branch = "" if self.ref == DEFAULT_BRANCH else f"/tree/{escaped(self.ref, safe='')}"
        return f"https://{self.host}/{self.path}{branch}"

    @property
    def pages_site(self) -> str:
        """Where the repository's own workflow publishes the static site."""
        if self.host != "github.com":
            return ""
        owner, name = self.path.split("/")
        host = f"{owner.lower()}.github.io"
        return f"https://{host}/" if name.lower() == host else f"https://{host}/{name}/"


@dataclass(frozen=True)
class Addresses:
    """Each is tidy and free of credentials, or else empty."""

    repository: str = ""
    site: str = ""
    hub: str = ""
    form: str = ""


def read_addresses(
    repository: str = "", site: str = "", hub: str = "", form: str = ""
) -> Addresses:
    return Addresses(
        repository.strip() and str(read_repository(repository)),
        site.strip() and _site(site),
        hub.strip() and _root(hub, "hub", r"(hub|user|user-redirect)(/|$)"),
        form.strip() and read_form(form),
    )


def read_repository(typed: str) -> Repository:
    """From a page of it on the web, a git remote, a Binder link, or GitHub's "owner/name"."""
    text = _bare(typed).removeprefix("git+")
    if "://" not in text and (remote := _SSH.fullmatch(text)):
        text = f"ssh://{remote[1]}/{remote[2]}"
    elif re.fullmatch(r"[\w-]+/[\w.-]+/?", text):
        text = f"github.com/{text}"
    scheme, host, path = _split(text, "repository")
    if scheme in ("ssh", "git"):
        host = host.partition(":")[0]  # that port is not the web's
    if launch := _LAUNCH.fullmatch(path):
        return _launched(*map(unquote, launch.groups()))
    host = host.removeprefix("www.")
    if host.endswith((".github.io", ".gitlab.io")):
        raise FanTanError(say("That is a site, and not a repository. Give it under “Static site”."))
    if f".{host}".endswith(".mybinder.org"):
        raise FanTanError(
            say("That Binder link names no Git repository. Give the repository's page.")
        )
    return _on_page(host, path)


def on_branch(repository: Repository, typed: str) -> Repository:
    """No name stands for the default branch."""
    branch = typed.strip() or DEFAULT_BRANCH
    if _NOT_IN_A_BRANCH.search(branch):
        raise FanTanError(
            say("That is not the name of a branch. One looks like main or year5/spring.")
        )
    return read_repository(str(replace(repository, ref=branch)))


def is_on_the_web(remote: str) -> bool:
    """A git remote may also be a folder on this machine."""
    return "://" in remote or bool(_SSH.fullmatch(remote))


def _launched(provider: str, source: str, ref: str) -> Repository:
    """From the parts of a Binder link, in which all that follows the repository is the branch."""
    if provider == "gl":
        source = f"https://gitlab.com/{source}"
    elif provider != "git":
        source = f"https://github.com/{provider.removeprefix('gh/')}/{source}"
    return on_branch(read_repository(source), ref)


def _on_page(host: str, path: str) -> Repository:
    is_flat = host in _FLAT_HOSTS
    before_branch = _BEFORE_BRANCH_IF_FLAT if is_flat else _BEFORE_BRANCH
    page = re.fullmatch(f"([^/]+/.+?)/({before_branch})/(.+)", path.strip("/"))
    place = unquote(page[1] if page else path).strip("/")
    parts = place.split("/-/")[0].split("/")[: 2 if is_flat else None]
    name = "/".join(parts).removesuffix(".git")
    if len(parts) < 2 or "." not in host or not re.fullmatch(r"[\w.~/-]+", name):
        raise FanTanError(
            say(
                "{address} does not name a repository. One looks like {example}.",
                address=quote(host + path),
                example="https://github.com/OWNER/NAME",
            )
        )
    if not page:
        return Repository(host, name)
    steps = [unquote(step) for step in page[3].split("/")]
    if steps[1:] and (page[2].endswith("blob") or steps[-1].endswith(".md")):
        steps.pop()  # the file
    is_commit = re.fullmatch("[0-9a-f]{40}", steps[0])
    # A branch's name may have slashes, and nothing in an address marks where the folders begin.
    branch = steps[0] if is_commit or steps[0] in ("main", "master") else "/".join(steps)
    return Repository(host, name, branch, ref_is_guess=len(steps) > 1 and not is_commit)


def _site(typed: str) -> str:
    """A repository's page on GitHub stands for the site that it publishes."""
    root = _root(typed, "site", r"(lab/)?index\.html$|lab/?$")
    is_repository = urlsplit(root).hostname in ("github.com", "www.github.com")
    return read_repository(typed).pages_site if is_repository else root


def _root(typed: str, what: str, inner: str) -> str:
    """The address up to where the pages of Jupyter itself begin."""
    scheme, host, path = _split(_bare(typed), what)
    if scheme not in ("http", "https"):
        raise FanTanError(_NOT_ON_THE_WEB[what])
    root = re.split(f"/(?:{inner})", path)[0].rstrip("/")
    return f"{scheme}://{host}{escaped(unquote(root), safe='/~@')}/"


def _bare(typed: str) -> str:
    return typed.strip().removeprefix("git clone ").strip("<>\"'“”").rstrip(".")


def _split(text: str, what: str) -> tuple[str, str, str]:
    """Scheme, host and path. A user name, password or token goes no further, even to an error."""
    with suppress(ValueError):
        parts = urlsplit(text if "://" in text else f"https://{text}")
        host = f"{parts.hostname}:{parts.port}" if parts.port else parts.hostname or ""
        if len(unquote(host + parts.path).rstrip("/").encode()) > LONGEST_ADDRESS:
            raise ValueError
        if _HOST.fullmatch(parts.hostname or ""):
            return parts.scheme, host, parts.path
    raise FanTanError(_NOT_AN_ADDRESS[what])
