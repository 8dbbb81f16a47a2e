"""The notebooks of a site, and JupyterLite around them."""

import json
import os
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from ...errors import OptionError
from ...storage.textfiles import as_path, decode, reading
from ..examples import copy_examples
from .fetching import pip, run
from .python import KERNEL

# The pages in pages/ lean on these, so a change needs the browser test.
_TOOLS = ("jupyterlite-core==0.8.8", "jupyterlite-pyodide-kernel==0.8.8")
# One notebook to a page, as in Jupyter Notebook, so that Interrupt has one kernel to mean.
_APPS = ("tree", "notebooks", "edit", "consoles")
_KERNEL_SETTINGS = {
    "pyodideUrl": "./../page/notebook_python.js",
    "disablePyPIFallback": True,
    "loadPyodideOptions": {"packages": ["micropip", "comm", "jedi", "ipython", *KERNEL]},
}
_SETTINGS = {
    "appName": "Spiderette",
    "appUrl": "./tree",
    "exposeAppInBrowser": True,
    "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": _KERNEL_SETTINGS},
    # There is one kernel, so a notebook that names none need not ask which.
    "settingsOverrides": {
        "@jupyterlab/notebook-extension:tracker": {"autoStartDefaultKernel": True}
    },
}
# nbgrader's marks, as in the lessons' sources. Whatever is in a site, every visitor can read.
_SOLUTION = re.compile(rb"BEGIN (SOLUTION|HIDDEN TESTS|MARK SCHEME)")
_INTERRUPT = '<script type="module" src="../../page/interrupt_button.js"></script>'


def gather_notebooks(work: Path, own: Sequence[str], site: Path) -> Path:
    """The examples, and the user's own files, which take the place of any of the same name."""
    folder = work / "files"
    copy_examples(folder, answers=False)
    sources: dict[Path, Path] = {}
    for given in map(as_path, own):
        for source, name in _files_in(given, site):
            if sources.setdefault(name, source).resolve() != source.resolve():
                raise OptionError(f"{sources[name]} and {source} would both be {name} in the site")
            with reading(source):
                data = source.read_bytes()
                if source.suffix == ".ipynb":
                    data = _checked_notebook(decode(data, limit=len(data)), source).encode()
            if _SOLUTION.search(data):
                print(f"Left out {source}, which holds worked answers.", file=sys.stderr)
                continue
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
    return folder


def _files_in(given: Path, site: Path) -> Iterator[tuple[Path, Path]]:
    """Each file with its name in the site. A folder keeps its name. Hidden files stay home."""
    if not given.is_dir():
        yield given, Path(given.name)
        return
    for file in sorted(given.rglob("*")):
        name = file.relative_to(given)
        hidden = any(part.startswith((".", "__pycache__")) for part in name.parts)
        if file.is_file() and not hidden and not file.resolve().is_relative_to(site.resolve()):
            yield file, given.resolve().name / name


def _checked_notebook(text: str, source: Path) -> str:
    try:
        cells = json.loads(text)["cells"]
    except (ValueError, KeyError, TypeError):
        cells = None
    if not isinstance(cells, list):
        raise OptionError(f"{source} is not a notebook that Jupyter could open")
    return text


def install_jupyterlite(work: Path) -> Path:
    """Into a folder of its own, since its extension would disturb the user's JupyterLab."""
    tools = work / "tools"
    pip("install JupyterLite with pip", "install", "--no-compile", "--target", tools, *_TOOLS)
    return tools


def add_jupyterlite(folder: Path, tools: Path, notebooks: Path) -> None:
    source = tools.with_name("lite")
    source.mkdir()
    shutil.move(notebooks, source / "files")
    python = folder.with_name("python")
    extensions = [*python.glob("anywidget-*.whl"), *python.glob("jupyterlab_widgets-*.whl")]
    extensions += tools.glob("share/jupyter/labextensions/@jupyterlite/*")
    build = {
        "apps": _APPS,
        "output_dir": str(folder),
        "federated_extensions": list(map(str, extensions)),
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
    }
    (source / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": build}))
    settings = {"jupyter-lite-schema-version": 0, "jupyter-config-data": _SETTINGS}
    (source / "jupyter-lite.json").write_text(json.dumps(settings))
    paths = filter(None, (str(tools), os.environ.get("PYTHONPATH")))
    env = os.environ | {"PYTHONPATH": os.pathsep.join(paths), "PYTHONUTF8": "1"}
    command = (sys.executable, "-m", "jupyterlite_core", "build")
    run("build JupyterLite", *command, cwd=source, env=env)
    for app in ("notebooks", "consoles"):
        page = folder / app / "index.html"
        text = page.read_text("utf-8").replace("<head>", f"<head>{_INTERRUPT}", 1)
        page.write_text(text, "utf-8")
