"""A real JupyterLab in a real Chromium, for tests and for screenshots.

From a script, run in the root of the project:

    from tests.browser.lab import start_lab

    with start_lab() as lab, lab.open(["import spiderette_widget as sp; sp.Play()"]) as notebook:
        notebook.output(0).screenshot(path="table.png")
"""

import itertools
import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
import urllib.request
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import nbformat
import psutil
from playwright.sync_api import expect, sync_playwright

from scripts.dev import HEADLESS_SHELL, find_chromium, find_program

from ..support import eventually
from .notebook import PATIENCE, Notebook

EXAMPLES = Path(__file__).parents[2] / "examples"

_FOLDERS = (
    "JUPYTER_CONFIG_DIR",
    "JUPYTER_DATA_DIR",
    "JUPYTER_RUNTIME_DIR",
    "IPYTHONDIR",
    "JUPYTERLAB_SETTINGS_DIR",
    "JUPYTERLAB_WORKSPACES_DIR",
    "SPIDERETTE_HOME",
)
_SETTINGS = {
    # Settings belong to the server, so each page picks its theme through the colour scheme.
    "apputils-extension/themes": {"adaptive-theme": True},
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "docmanager-extension/plugin": {"autosave": False},
}
# These come with the development tools. A user has none, and each slows every page load.
_UNUSED = ("@jupyter/nbgrader", "@voila-dashboards/jupyterlab-preview")
_UNUSED_IN_SERVER = [
    f"nbgrader.server_extensions.{name}"
    for name in ("assignment_list", "course_list", "formgrader", "validate_assignment")
]
_notebook_numbers = itertools.count(1)
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@dataclass
class Server:
    url: str
    token: str
    folder: Path

    def call(self, path, method="GET"):
        headers = {"Authorization": f"token {self.token}"}
        request = urllib.request.Request(f"{self.url}/api/{path}", headers=headers, method=method)
        with _direct.open(request, timeout=PATIENCE) as reply:
            return json.loads(reply.read() or "null")


@contextmanager
def start_server(**variables):
    """JupyterLab on a free port of this machine, with all its files in a temporary folder."""
    with tempfile.TemporaryDirectory(prefix="spiderette-lab-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / "root").mkdir()
        for plugin, values in _SETTINGS.items():
            path = folder / "JUPYTERLAB_SETTINGS_DIR/@jupyterlab" / f"{plugin}.jupyterlab-settings"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(values))
        config = folder / "JUPYTER_CONFIG_DIR/labconfig/page_config.json"
        config.parent.mkdir(parents=True)
        config.write_text(json.dumps({"disabledExtensions": dict.fromkeys(_UNUSED, True)}))
        extensions = {"ServerApp": {"jpserver_extensions": dict.fromkeys(_UNUSED_IN_SERVER, False)}}
        (config.parents[1] / "jupyter_server_config.json").write_text(json.dumps(extensions))
        port = free_port()
        server = Server(f"http://127.0.0.1:{port}", secrets.token_hex(16), folder)
        command = [
            *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"),
            *("--ip=127.0.0.1", f"--port={port}", "--ServerApp.port_retries=0"),
            f"--ServerApp.root_dir={folder / 'root'}",
            "--LabApp.expose_app_in_browser=True",
            "--JupyterNotebookApp.expose_app_in_browser=True",
            "--LabApp.news_url=None",
            # It would start Node.js and npm, in search of language servers.
            "--LanguageServerManager.autodetect=False",
            "--LabApp.extension_manager=readonly",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        ]
        with serving(command, port, folder, JUPYTER_TOKEN=server.token, **variables):
            server.call("status")
            yield server


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def serving(command, port, folder, **variables):
    """The process of a server that listens on `port`. Its files and `server.log` go in `folder`."""
    env = os.environ | {variable: str(folder / variable) for variable in _FOLDERS} | variables
    with (folder / "server.log").open("w") as log:
        process = psutil.Popen(command, cwd=folder, env=env, stdout=log, stderr=subprocess.STDOUT)
    try:
        wait_until(lambda: process.poll() is not None or _listens(port))
        assert process.poll() is None, (folder / "server.log").read_text()
        yield process
    finally:
        _stop(process)


def wait_until(condition):
    return eventually(condition, seconds=PATIENCE, pause=0.1)


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _stop(process):
    if process.poll() is None:
        family = [process, *process.children(recursive=True)]
        process.terminate()
        for survivor in psutil.wait_procs(family, timeout=5)[1]:
            survivor.kill()


@contextmanager
def start_browser(*, light=False):
    """The system's Chromium, headless.

    With `light` it is Chromium's headless shell, where there is one: the same engine with no
    browser round it, at half the cost. SPIDERETTE_CHROMIUM overrules that.
    """
    shell = light and not os.environ.get("SPIDERETTE_CHROMIUM") and find_program(HEADLESS_SHELL)
    path = shell or find_chromium()
    if not path:
        raise RuntimeError("no Chromium on PATH: install it, or name one in SPIDERETTE_CHROMIUM")
    expect.set_options(timeout=PATIENCE * 1000 / 3)
    flags = ["--disable-background-networking", "--disable-component-update", "--no-first-run"]
    flags += ["--disable-quic", "--disable-sync"]
    flags += ["--disable-gpu", "--disable-software-rasterizer"] * light
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=flags)
        try:
            yield browser
        finally:
            browser.close()


class Lab:
    def __init__(self, server, browser, **variables):
        """`variables` go into the environment of each kernel."""
        self.variables = variables
        self.server = server
        self.browser = browser
        self.notebooks = []
        self._spare = None

    @contextmanager
    def open(
        self,
        cells=(),
        *,
        example=None,
        run=True,
        home=None,
        viewport=(1280, 900),
        scale=1,
        touch=False,
        locale="en-US",
        reduced_motion=False,
        dark=False,
        notebook7=False,
        reuse=False,
    ):
        """A notebook on a kernel of its own: `examples/<example>.ipynb`, then the code `cells`.

        Its SPIDERETTE_HOME is new, unless `home` names one. An error in our JavaScript fails the
        `with` block at its end. With `notebook7`, the page is Notebook 7's and not JupyterLab's.
        To load JupyterLab takes longer than most tests, so with `reuse` the page is kept for the
        next notebook that asks for it. A page with another screen or language is never kept.
        """
        path, home = self.create(cells, example=example, home=home)
        reuse = reuse and (scale, touch, locale, notebook7) == (1, False, "en-US", False)
        with ExitStack() as ending:
            ending.callback(self.shut_down, path)
            if reuse and self._spare:
                notebook, self._spare = self._spare, None
                ending.callback(self._let_go, notebook)
                notebook.set_viewport(*viewport)
                notebook.set_reduced_motion(reduced_motion)
                notebook.set_dark(dark)
                notebook.turn_to(path, home)
            else:
                context = self.browser.new_context(
                    viewport={"width": viewport[0], "height": viewport[1]},
                    device_scale_factor=scale,
                    has_touch=touch,
                    locale=locale,
                    reduced_motion="reduce" if reduced_motion else "no-preference",
                    color_scheme="dark" if dark else "light",
                    permissions=["clipboard-read", "clipboard-write"],
                )
                context.set_default_timeout(PATIENCE * 1000)
                notebook = Notebook(context.new_page(), self.server, path, home)
                ending.callback(self._let_go, notebook)
                notebook.load(notebook7=notebook7)
            self.notebooks.append(notebook)
            ending.callback(self.notebooks.remove, notebook)
            if run:
                notebook.run_all()
            yield notebook
            notebook.check_errors()
            if reuse and not self._spare:
                notebook.close()
                self._spare = notebook

    def _let_go(self, notebook):
        if notebook is not self._spare:
            notebook.page.context.close()

    def create(self, cells, *, example=None, home=None):
        """Write a notebook. Returns its path on the server, and its SPIDERETTE_HOME."""
        name = f"notebook-{next(_notebook_numbers)}"
        folder = self.server.folder / "root" / name
        folder.mkdir()
        home = Path(home or self.server.folder / "homes" / name)
        self._write_kernel(name, home)
        _write_notebook(folder / f"{name}.ipynb", name, example, cells)
        return f"{name}/{name}.ipynb", home

    def shut_down(self, path):
        for session in self.server.call("sessions"):
            if session["path"] == path:
                self.server.call(f"sessions/{session['id']}", "DELETE")

    def _write_kernel(self, name, home):
        """A kernel spec carries the data folder, so that it outlives a restart of the kernel."""
        spec = {
            "argv": [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"],
            "display_name": "Python 3",
            "language": "python",
            "env": {"SPIDERETTE_HOME": str(home), "SPIDERETTE_QUICK": "1"} | self.variables,
        }
        path = self.server.folder / "JUPYTER_DATA_DIR" / "kernels" / name / "kernel.json"
        path.parent.mkdir(parents=True)
        path.write_text(json.dumps(spec))


def _write_notebook(path, kernel, example, cells):
    if example:
        document = nbformat.read(EXAMPLES / f"{example}.ipynb", as_version=4)
    else:
        document = nbformat.v4.new_notebook()
    sources = [cells] if isinstance(cells, str) else cells
    document.cells += [nbformat.v4.new_code_cell(source) for source in sources]
    document.metadata.kernelspec = {"name": kernel, "display_name": "Python 3"}
    nbformat.write(document, path)


@contextmanager
def start_lab():
    with start_server() as server, start_browser() as browser:
        yield Lab(server, browser)
