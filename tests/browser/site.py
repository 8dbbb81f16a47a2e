"""A built site on a plain web server, and its pages as a visitor meets them."""

import threading
import zipfile
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect

from spiderette_widget.cli import main

from .lab import wait_until
from .table import Table

PATIENCE_MS = 240_000
# The browser asks no other host, and tells the server if a page or a worker tried to.
_POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:; report-uri /refused"
_IS_IDLE = """() => {
  const kernel = window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
  return kernel?.status === "idle" && kernel.connectionStatus === "connected";
}"""
_RUN = """async (code) => {
  const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
  const future = kernel.requestExecute({ code });
  let printed = "";
  future.onIOPub = ({ content }) => { printed += content.text ?? content.traceback ?? ""; };
  await future.done;
  return printed.trim();
}"""
_ADD_CELL = """(source) => {
  const { content } = jupyterapp.shell.currentWidget;
  content.model.sharedModel.insertCell(0, { cell_type: "code", source });
  content.activeCellIndex = 0;
}"""


def build(folder, *options):
    """Without plots, whose packages neither pip nor npm has."""
    assert main(["site", str(folder), "--no-plots", *map(str, options)]) == 0


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Content-Security-Policy", _POLICY)
        super().end_headers()

    def guess_type(self, path):
        return self.server.types.get(Path(path).suffix) or super().guess_type(path)

    def copyfile(self, source, output):
        super().copyfile(source, output)
        self.server.sent += source.tell()

    def do_POST(self):
        self.server.refused.append(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_error(405)

    def log_message(self, *_):
        pass


@contextmanager
def serve(folder):
    """Gives the server, with its `address`, the bytes `sent`, and the requests `refused`.

    Its `types` are media types by suffix, in the place of the right ones.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        server.address = f"http://127.0.0.1:{server.server_port}/"
        server.sent, server.refused, server.types = 0, [], {}
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def download_everything(page):
    with page.expect_download() as started:
        page.get_by_role("button", name="Download everything").click()
    with zipfile.ZipFile(started.value.path()) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


class FirstPage:
    def __init__(self, context, address):
        self.page = context.new_page()
        self.page.goto(address)
        self.table = Table(self)
        self.wait()

    def output(self, cell):
        return self.page.locator("main")

    def wait(self):
        cards, failure = self.page.locator(".card[data-face]"), self.page.locator("#cause:visible")
        cards.or_(failure).first.wait_for(timeout=PATIENCE_MS)
        assert not failure.all_inner_texts()
        self.table.felt.focus()

    def open(self, game, folder):
        """Upload a game that the native package has saved."""
        game.save(folder / "upload.json")
        self.table.press("n")
        self.table.dialog.locator("[type=file]").set_input_files(folder / "upload.json")
        expect(self.table.root).to_contain_text(f"Deal {game.deal}")
        self.table.expect_position(game.position)
        self.table.settle()
        self.table.felt.focus()

    def reload(self):
        self.page.reload()
        self.wait()


class NotebookPage:
    def __init__(self, context, address, name):
        self.page = context.new_page()
        self.page.goto(f"{address}jupyter/notebooks/index.html?path={name}")
        # With no GPU, a spinner takes more of the machine than Python does.
        self.page.add_style_tag(content="*, ::before, ::after { animation: none !important; }")
        self.page.wait_for_function(_IS_IDLE, timeout=PATIENCE_MS, polling=250)

    def run(self, code):
        """What the code prints, outside any cell."""
        return self.page.evaluate(_RUN, code)

    def wait_for(self, condition):
        wait_until(lambda: self.run(f"print({condition})") == "True")

    def cells(self):
        return self.page.evaluate("jupyterapp.shell.currentWidget.model.toJSON().cells")

    def command(self, name):
        self.page.evaluate("name => void jupyterapp.commands.execute(name)", name)

    def start_cell(self, code):
        """Put the code in a new first cell, run it, and give the cell's output."""
        self.page.evaluate(_ADD_CELL, code)
        self.command("notebook:run-cell")
        return self.output(0)

    def output(self, cell):
        return self.page.locator(f".jp-Cell[data-windowed-list-index='{cell}'] .jp-OutputArea")

    def expect(self, output, text):
        expect(output).to_contain_text(text, timeout=PATIENCE_MS)
