"""What the server does only on Binder: the first page, and the cookie that outlives the server."""

import os
import re
from ipaddress import ip_address
from itertools import takewhile
from urllib.parse import urlsplit

from jupyter_server.base.handlers import JupyterHandler, RedirectWithParams
from jupyter_server.serverapp import ServerApp
from tornado.web import authenticated

from fantan.launch.settings import LAB_START
from fantan.progress.store import browser_key, store

COOKIE_DAYS = 400  # the longest that browsers allow


def add_binder_handlers(server: ServerApp) -> None:
    root = server.base_url.rstrip("/")
    # A BinderHub may name a first page on its command line, which outranks our settings.
    onward = {"url": root + LAB_START, "permanent": False}
    handlers = [
        (f"{re.escape(root)}/?", RedirectWithParams, onward),
        (f"{re.escape(root)}/fantan/cookie", CookieHandler),
    ]
    server.web_app.add_handlers(".*", handlers)  # type: ignore[no-untyped-call]


class CookieHandler(JupyterHandler):
    """Merges the browser's cookie into the progress, and answers with the cookie for the two.

    Binder's hubs are separate sites, so no other storage reaches them all. The server sets it,
    because Safari keeps a cookie that a script has set for a week at most.
    """

    @authenticated
    def post(self) -> None:
        from fantan.classroom.links.cookie import (  # slow to import
            VERSION,
            read_cookie,
            write_cookie,
        )

        name = browser_key(f"binder-{VERSION}").replace(":", "-")
        cookie, before = read_cookie(self.get_cookie(name) or ""), store().load()
        progress = store().update(cookie.progress.merged)
        launcher = urlsplit(os.environ.get("BINDER_LAUNCH_HOST", ""))
        self.set_cookie(
            name,
            write_cookie(cookie.after(progress)),
            domain=shared_domain(self.request.host_name, launcher.hostname or ""),
            path=users_path(self.base_url),
            expires_days=COOKIE_DAYS,
            httponly=True,
            secure="https" in (launcher.scheme, self.request.protocol),
            samesite="Lax",
        )
        self.set_status(204 if progress == before else 200)  # 200: the kernel should look again


def shared_domain(hub: str, launcher: str) -> str | None:
    """As "mybinder.org" is for "hub.gesis.mybinder.org". None keeps the cookie to this one hub."""
    pairs = zip(reversed(hub.split(".")), reversed(launcher.split(".")), strict=False)
    shared = [label for label, _ in takewhile(lambda pair: pair[0] == pair[1], pairs)]
    return ".".join(reversed(shared)) if len(shared) > 1 and not _is_an_address(hub) else None


def users_path(base_url: str) -> str:
    """Where the servers of all launches are, and neither the hub's own pages nor the launcher's."""
    hub, users, _ = base_url.rpartition("/user/")
    return hub + users or base_url


def _is_an_address(host: str) -> bool:
    try:
        ip_address(host.strip("[]"))
    except ValueError:
        return False
    return True
