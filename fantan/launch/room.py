"""Offers a static site, and nothing else of this computer, to the tablets in the room."""

import asyncio
import mimetypes
from pathlib import Path

import segno
from tornado.web import Application, GZipContentEncoding, HTTPError, StaticFileHandler

from fantan import FanTanError
from fantan.launch.network import free_port, local_addresses
from fantan.launch.site_page import BUILDS

# Python's own table. The computer's may call a script plain text, which no browser will run.
_TYPES = mimetypes.MimeTypes()


class _SiteFiles(StaticFileHandler):
    def validate_absolute_path(self, root: str, absolute_path: str) -> str | None:
        try:
            _check_offered(root, absolute_path)
            if found := super().validate_absolute_path(root, absolute_path):
                _check_offered(root, found)  # for a folder, this is its index.html
        except (HTTPError, OSError, ValueError) as error:
            raise HTTPError(404) from error
        return found

    def get_content_type(self) -> str:
        kind, packing = _TYPES.guess_type(str(self.absolute_path))
        return kind if kind and not packing else "application/octet-stream"

    def set_extra_headers(self, path: str) -> None:
        # A build never changes, and a rebuilt site is seen at once by its page.
        keeping = "max-age=31536000, immutable" if path.startswith(f"{BUILDS}/") else "no-cache"
        self.set_header("Cache-Control", keeping)
        self.set_header("X-Content-Type-Options", "nosniff")


def _check_offered(root: str, path: str) -> None:
    """A site's folder may also hold links to elsewhere, and hidden things such as .git."""
    steps = Path(path).resolve().relative_to(root).parts
    if any(step.startswith(".") for step in steps):
        raise HTTPError(404)


class _Compression(GZipContentEncoding):
    """Halves what the room's Wi-Fi has to carry."""

    GZIP_LEVEL = 1
    CONTENT_TYPES = GZipContentEncoding.CONTENT_TYPES | {"application/wasm"}


def room_address() -> str:
    addresses = local_addresses()
    if not addresses:
        raise FanTanError(
            "This computer is on no local network. Join the tablets' Wi-Fi, or give this "
            "computer's address with --address."
        )
    chosen, *others = addresses
    for other in others:
        print(f"If the tablets are on {addresses[other]}, start again with --address {other}")
    return chosen


def serve_site(site: Path, address: str, port: int | None) -> None:
    """Until interrupted. It listens on that one address, and not on any other network."""
    asyncio.run(_serve(site.resolve(), address, free_port(address, port)))


async def _serve(site: Path, address: str, port: int) -> None:
    files = {"path": str(site), "default_filename": "index.html"}
    application = Application(
        [("/(.*)", _SiteFiles, files)], transforms=[_Compression], log_function=lambda _: None
    )
    application.listen(port, address, backlog=1024, max_body_size=0)
    _announce(f"http://{address}:{port}/")
    await asyncio.Event().wait()


def _announce(link: str) -> None:
    print(f"Fan Tan is ready for this network at\n\n    {link}\n")
    segno.make_qr(link).terminal(border=2)
    print("Scan it with each tablet, or type the address. Press Ctrl+C here to stop.", flush=True)
