"""`spiderette play`: Voila serves a notebook of one cell, which holds only the table."""

import json
import logging
import os
import secrets
import sys
import threading
import webbrowser
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import OptionError
from ..game.game import Game
from . import loading_page
from .exits import Exit
from .scratch import scratch_folder
from .sources import read_game

if TYPE_CHECKING:
    from nbformat import NotebookNode
    from tornado.web import RequestHandler

    from ..widgets.play import Play

_HOST = "127.0.0.1"
_USUAL_PORT = 8866
_ABANDONED_SECONDS = 120
_KERNEL = "spiderette"
_FIRST_GAME = "game.json"
# Voila's pages link to fonts on the internet. This makes the browser leave them alone.
_POLICY = (
    f"default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data: ws://{_HOST}:*; "
    "frame-ancestors 'none'"
)


def play(options: Namespace) -> Exit:
    game = None
    if options.source is not None:
        game = read_game(options.source, options)
    elif options.suits or options.relaxed or options.variant:
        raise OptionError(
            "--variant, --suits and --relaxed need a deal number; or choose them in New game"
        )
    with scratch_folder() as folder:
        if game is not None:
            game.save(folder / _FIRST_GAME)
        _add_kernel(folder)
        _serve(_write_notebook(folder), options.port, open_browser=not options.no_browser)
    return Exit.DONE


def table(folder: str, working_folder: str) -> "Play":
    """Runs in a new kernel at every load of the page.

    The game that the command named is offered until it is played. From then on it is the latest
    autosave, so a reload goes on with it.
    """
    from ..widgets.play import Play

    os.chdir(working_folder)  # SPIDERETTE_HOME may be relative
    first = Path(folder, _FIRST_GAME)
    widget = Play(Game.load(first) if first.exists() else None, full_window=True)
    widget._facts["command"] = True
    widget._publish()
    widget.observe(lambda change: first.unlink(missing_ok=True), ["game", "position"])
    return widget


def _add_kernel(folder: Path) -> None:
    """The user's own "python3" kernel may belong to an environment without the package."""
    command = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    command += ["--log-level=ERROR", "--HistoryManager.enabled=False"]
    spec = {"argv": command, "display_name": "Spiderette", "language": "python"}
    path = folder / "kernels" / _KERNEL / "kernel.json"
    path.parent.mkdir(parents=True)
    path.write_text(json.dumps(spec), encoding="utf-8")
    paths = (str(folder), os.environ.get("JUPYTER_PATH"))
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))


def _write_notebook(folder: Path) -> Path:
    from nbformat import v4

    code = f"from {__name__} import table\ntable({str(folder)!r}, {str(Path.cwd())!r})"
    kernel = {"name": _KERNEL, "display_name": "Spiderette", "language": "python"}
    notebook = v4.new_notebook(cells=[v4.new_code_cell(code)], metadata={"kernelspec": kernel})
    path = folder / "Spiderette.ipynb"
    path.write_text(json.dumps(notebook), encoding="utf-8")
    return path


def _prepare(request: "RequestHandler", notebook: "NotebookNode", **_: object) -> None:
    request.xsrf_token  # noqa: B018 (reading it sets the cookie)
    notebook.metadata |= loading_page.words(request.request.headers.get("Accept-Language", ""))


def _write_redirect(folder: Path, address: str) -> str:
    """Any user of the machine can read a browser's command line, so the token goes in a file."""
    path, title = folder / "open.html", loading_page.words("")["title"]
    path.write_text(
        '<!doctype html><meta charset="utf-8">'
        f'<meta http-equiv="refresh" content="0; url={address}">'
        f'<title>{title}</title><a href="{address}">{title}</a>',
        encoding="utf-8",
    )
    return path.as_uri()


def _serve(notebook: Path, port: int | None, *, open_browser: bool) -> None:
    from tornado.web import RequestHandler
    from voila.app import Voila

    class NoLogin(RequestHandler):
        """A tab from an earlier run is sent here, and there is no password to ask it for."""

        def get(self) -> None:
            self.write(Path(__file__).with_name("stopped.html").read_bytes())

    token = secrets.token_hex(24)

    def announce() -> None:
        address = f"http://{_HOST}:{server.port}/?token={token}"
        print(
            f"The table is at {address}\nPress Ctrl+C to stop. Games save themselves.", flush=True
        )
        if open_browser:
            page = _write_redirect(notebook.parent, address)
            threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()

    # With no files of settings, a voila.json in this folder cannot open the server to others.
    server = Voila(config_file_paths=[], token=token, ip=_HOST, open_browser=True)
    server.launch_browser = announce
    handlers = server.init_handlers
    server.init_handlers = lambda: [("/login", NoLogin), *handlers()]
    server.connection_dir_root = str(notebook.parent)
    server.port = port or _USUAL_PORT
    server.port_retries = 0 if port else 50
    server.tornado_settings = {
        "headers": {"Content-Security-Policy": _POLICY},
        "allow_remote_access": False,
        # No proxy lies between, so pings could only drop the socket of a page that is busy.
        "ws_ping_interval": 0,
    }
    # Extensions made for JupyterLab slow the page down, and some fail in it.
    needed = ["anywidget", "@jupyter-widgets/jupyterlab-manager"]
    needed += ["@voila-dashboards/widgets-manager7", "@voila-dashboards/widgets-manager8"]
    server.config.VoilaConfiguration.extension_allowlist = needed
    server.config.VoilaConfiguration.template = loading_page.add_template(notebook.parent)
    # Every load of the page has a kernel. A page that leaves asks for its end, which needs the
    # XSRF cookie, and one that vanishes is noticed by its closed connection.
    server.config.VoilaConfiguration.prelaunch_hook = _prepare
    server.config.MappingKernelManager.cull_idle_timeout = _ABANDONED_SECONDS
    server.config.MappingKernelManager.cull_interval = 60
    server.initialize([str(notebook), "--Voila.log_level=ERROR"])
    # Otherwise the terminal lists each request that is refused to a tab of an earlier run.
    logging.getLogger("tornado").setLevel(logging.ERROR)
    server.start()
