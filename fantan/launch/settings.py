"""How any Jupyter server is pointed at our settings, kernel and extension.

They are passed through the environment and never installed, so the user's own JupyterLab stays
as it was.
"""

import os
import tempfile
from pathlib import Path

from fantan.launch.lessons import START_PAGE
from fantan.progress.store import progress_folder

JUPYTER_FILES = Path(__file__).resolve().parent / "jupyter"
LAB_START = f"/doc/tree/{START_PAGE}"
APP_START = f"/voila/render/{START_PAGE}"


def environment(folder: Path) -> dict[str, str]:
    """The variables that make a Jupyter server offer the course from this folder."""
    state = _state_folder()
    return {
        "FANTAN_LESSONS": str(folder),
        "JUPYTER_CONFIG_PATH": _first_on("JUPYTER_CONFIG_PATH"),
        "JUPYTER_PATH": _first_on("JUPYTER_PATH"),
        "JUPYTERLAB_SETTINGS_DIR": str(state / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(state / "workspaces"),
    }


def _first_on(variable: str) -> str:
    return os.pathsep.join(filter(None, [str(JUPYTER_FILES), os.environ.get(variable)]))


def _state_folder() -> Path:
    """Where JupyterLab keeps the theme, the layout and the notebooks that the user approved."""
    state = progress_folder() / "jupyterlab"
    try:
        state.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=state).close()
    except OSError:  # a read-only disk must not stop the lesson
        return Path(tempfile.mkdtemp(prefix="fantan-"))
    return state.resolve()
