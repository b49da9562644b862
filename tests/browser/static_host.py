"""A plain web host on loopback."""

from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def static_host(folder):
    """Serve the folder, and give its address."""
    with serving(partial(QuietHandler, directory=folder), 0) as port:
        yield f"http://127.0.0.1:{port}"


class _Server(ThreadingHTTPServer):
    request_queue_size = 128  # a page asks for many files at once


@contextmanager
def serving(handler, port):
    with _Server(("127.0.0.1", port), handler) as server:
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


class Host:
    """A web host that lets browsers keep its answers for ten minutes, as GitHub Pages does.

    It can be stopped, and started again at the same address. `faults` maps a part of a path to
    what becomes of its files: "missing", "refused", or "cut" half way.
    """

    def __init__(self, folder):
        self.folder, self.port, self.faults = folder, 0, {}
        self.keep_for = 600  # seconds
        self.remembered = None  # a dict, once a cache stands before the host
        self._running = ExitStack()

    def start(self):
        handler = partial(_HostHandler, self, directory=self.folder)
        self.port = self._running.enter_context(serving(handler, self.port))
        return f"http://127.0.0.1:{self.port}"

    def stop(self):
        self._running.close()

    def put_behind_a_cache(self):
        """As a school's proxy does, it then gives the first answer for an address to everyone."""
        self.remembered = {}


class _HostHandler(QuietHandler):
    def __init__(self, host, *arguments, **options):
        self.host = host
        super().__init__(*arguments, **options)

    def do_GET(self):
        fault = next((how for part, how in self.host.faults.items() if part in self.path), None)
        if fault == "refused":
            return
        content_type, content = self._answer()
        if content is None or fault == "missing":
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", f"max-age={self.host.keep_for}")
        self.end_headers()
        with suppress(ConnectionError):  # the browser has left the page
            self.wfile.write(content[: len(content) // 2] if fault == "cut" else content)

    def _answer(self):
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if file.is_dir() else file
        answer = self.guess_type(file), file.read_bytes() if file.is_file() else None
        remembered = self.host.remembered
        return answer if remembered is None else remembered.setdefault(self.path, answer)
