"""`spiderette lab`: a copy of the example notebooks, in JupyterLab."""

import os
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from ..storage.textfiles import as_path, writing
from ..wording import counted
from .exits import Exit

_PACKAGE = Path(__file__).parents[1]
_MARKING_CONFIG = "nbgrader_config.py"


def examples_folder() -> Path:
    """A wheel holds the examples inside the package, and a checkout beside it."""
    shipped = _PACKAGE / "examples"
    return shipped if shipped.is_dir() else _PACKAGE.parent / "examples"


def copy_examples(folder: Path, *, answers: bool) -> tuple[int, int]:
    """Returns how many notebooks were copied, and how many were there already."""
    source = examples_folder()
    notebooks = [*source.glob("*.ipynb"), *(source.glob("answers/*.ipynb") if answers else ())]
    copied = sum(_copy(path, folder / path.relative_to(source)) for path in sorted(notebooks))
    if answers:
        _copy(source / _MARKING_CONFIG, folder / _MARKING_CONFIG)
    return copied, len(notebooks) - copied


def _copy(source: Path, target: Path) -> bool:
    """False if the target is there already."""
    with writing(target.parent):
        target.parent.mkdir(parents=True, exist_ok=True)
    with writing(target), suppress(FileExistsError):
        _create(target, source.read_bytes())
        return True
    return False


def _create(path: Path, contents: bytes) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(contents)
    except BaseException:
        # The next run would take half a notebook for the user's own, and keep it.
        path.unlink()
        raise


def lab(options: Namespace) -> Exit:
    folder = as_path(options.folder).absolute()
    copied, kept = copy_examples(folder, answers=options.answers)
    note = f", and left alone {kept} already there" if kept else ""
    print(f"Copied {counted(copied, 'notebook')} to {folder}{note}.", flush=True)
    if options.copy_only:
        return Exit.DONE

    # A "python3" kernel in the user's own Jupyter folder would not have the package.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    # labconfig/ in this folder keeps JupyterLab from asking whether to fetch its news.
    folders = (os.environ.get("JUPYTER_CONFIG_PATH"), str(Path(__file__).parent))
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, folders))
    from jupyterlab.labapp import LabApp

    flags = [
        f"--ServerApp.root_dir={folder}",
        "--LabApp.default_url=/lab/tree/play.ipynb",
        "--ip=127.0.0.1",
        "--allow-root",
        # Each of these would otherwise ask a server on the internet.
        "--LabApp.news_url=None",
        "--LabApp.extension_manager=readonly",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    if options.port is not None:
        flags += [f"--port={options.port}", "--ServerApp.port_retries=0"]
    LabApp.launch_instance(flags + ["--no-browser"] * options.no_browser)
    return Exit.DONE
