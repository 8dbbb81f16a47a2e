"""JupyterLite, around the notebooks of a site."""

import json
import os
import shutil
import sys
from pathlib import Path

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
    # This offers "Open JupyterLab", which is not among the apps.
    "disabledExtensions": ["@jupyter-notebook/application-extension:pages"],
    "exposeAppInBrowser": True,
    "faviconUrl": "./tree/favicon.ico",
    "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": _KERNEL_SETTINGS},
    # There is one kernel, so a notebook that names none need not ask which.
    "settingsOverrides": {
        "@jupyterlab/notebook-extension:tracker": {"autoStartDefaultKernel": True}
    },
}
_SCRIPT = '<script type="module" src="../../page/{}.js"></script>'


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
    for app in _APPS:
        scripts = ["notebook_page", *["interrupt_button"] * (app in ("notebooks", "consoles"))]
        page, tags = folder / app / "index.html", "".join(map(_SCRIPT.format, scripts))
        page.write_text(page.read_text("utf-8").replace("<head>", f"<head>{tags}", 1), "utf-8")
