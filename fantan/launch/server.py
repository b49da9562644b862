"""What runs inside the Jupyter server: its settings, and an extension that says what is ours."""

import os

from jinja2 import ChoiceLoader, DictLoader
from jupyter_server.serverapp import ServerApp
from tornado.web import GZipContentEncoding
from traitlets.config import Config

from fantan.launch.app import admit
from fantan.launch.binder import add_binder_handlers
from fantan.launch.kernel_line import KernelLine
from fantan.launch.lessons import shipped_code
from fantan.launch.page_start import page_start
from fantan.launch.settings import LAB_START


class Compression(GZipContentEncoding):
    """Shrinks Jupyter's scripts to a quarter or so."""

    GZIP_LEVEL = 4

    def _compressible_type(self, ctype: str) -> bool:
        # A page holds the token beside words from its address, so its packed size could betray it.
        return ctype != "text/html" and super()._compressible_type(ctype)


def configure(config: Config) -> None:
    """Called by jupyter/jupyter_server_config.py as the server starts."""
    config.ServerApp.root_dir = os.environ["FANTAN_LESSONS"]
    config.ServerApp.default_url = config.LabApp.default_url = LAB_START
    config.LabApp.news_url = None
    config.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
    config.LabApp.extension_manager = "readonly"
    # Like our kernel, remember fewer messages: the usual 65,536 make memory grow for hours.
    config.Session.digest_history_size = 1024
    config.ServerApp.websocket_compression_options = {}  # each widget brings its script along
    config.ServerApp.kernel_websocket_connection_class = KernelLine
    voila = config.VoilaConfiguration
    voila.template = "fantan"
    voila.allow_template_override = "NO"
    voila.extension_denylist = ["@jupyterlite/pyodide-kernel-extension"]  # there to build sites
    voila.resources = {"page_start": page_start()}
    voila.prelaunch_hook = admit


def _load_jupyter_server_extension(server: ServerApp) -> None:
    server.web_app.settings.setdefault("page_config_data", {})["fantanLessons"] = shipped_code()
    server.web_app.add_transform(Compression)
    server.io_loop.add_callback(_add_page_start_to_lab, server)  # once JupyterLab has loaded too
    if "BINDER_REPO_URL" in os.environ:
        add_binder_handlers(server)


def _add_page_start_to_lab(server: ServerApp) -> None:
    """JupyterLab has no setting for what goes in its page's head."""
    if templates := server.web_app.settings.get("lab_jinja2_env"):
        stock, _, _ = templates.loader.get_source(templates, "index.html")
        ours = stock.replace("</head>", "{{ page_start | safe }}</head>", 1)
        templates.globals["page_start"] = page_start()
        templates.loader = ChoiceLoader([DictLoader({"index.html": ours}), templates.loader])
