"""What runs inside the Jupyter server: its settings, and an extension that says what is ours."""

import os

from jupyter_server.serverapp import ServerApp
from traitlets.config import Config

from fantan.launch.app import admit
from fantan.launch.lessons import shipped_code
from fantan.launch.settings import LAB_START


def configure(config: Config) -> None:
    """Called by jupyter/jupyter_server_config.py as the server starts."""
    config.ServerApp.root_dir = os.environ["FANTAN_LESSONS"]
    config.ServerApp.default_url = config.LabApp.default_url = LAB_START
    config.LabApp.news_url = None
    config.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
    config.LabApp.extension_manager = "readonly"
    # Like our kernel, remember fewer messages: the usual 65,536 make memory grow for hours.
    config.Session.digest_history_size = 1024
    voila = config.VoilaConfiguration
    voila.template = "fantan"
    voila.allow_template_override = "NO"
    voila.prelaunch_hook = admit


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    server.web_app.settings.setdefault("page_config_data", {})["fantanLessons"] = shipped_code()
