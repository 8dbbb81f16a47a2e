"""One notebook that is open in a page of JupyterLab."""

import ast
import json
import re
import sqlite3
import textwrap
import time
from contextlib import closing

PATIENCE = 90
"""Seconds to wait for anything: long enough on a loaded machine."""

_PANEL = "window.jupyterapp.shell.currentWidget"
_KERNEL = f"{_PANEL}.sessionContext.session.kernel"
_READY = """path => {
  const panel = window.jupyterapp?.shell.currentWidget;
  const kernel = panel?.sessionContext?.session?.kernel;
  return panel?.context?.path === path && panel.context.isReady && panel.sessionContext.isReady
    && kernel?.connectionStatus === "connected" && kernel.status === "idle"
    && !document.querySelector("#jupyterlab-splash");
}"""
_EXECUTE = f"""async ([code, value]) => {{
  const request = {{ code, silent: true, stop_on_error: false, user_expressions: {{ value }} }};
  const {{ content }} = await {_KERNEL}.requestExecute(request).done;
  return content.status === "ok" ? content.user_expressions.value : content;
}}"""
_SWALLOW = """wanted => {
  const { send } = WebSocket.prototype;
  window.swallowed = false;
  WebSocket.prototype.send = function (data) {
    const text = typeof data === "string" ? data : new TextDecoder().decode(data);
    if (!text.includes(wanted)) return send.call(this, data);
    WebSocket.prototype.send = send;
    window.swallowed = true;
  };
}"""
_CELL_ERRORS = f"""() => {_PANEL}.content.widgets.flatMap(
  cell => (cell.model.toJSON().outputs ?? []).filter(output => output.output_type === "error"))"""
# anywidget imports a widget's code from a blob, and reports what that code throws under its name.
_OURS = re.compile(r"blob:|anywidget")
# A refused font quotes the page's policy, which mentions blobs. And on a busy page anywidget says
# that a script was slow to load, from which js/loader/reconnect.js recovers.
_HARMLESS = re.compile("Content Security Policy|Failed to initialize model")


def collect_errors(page, errors):
    """Add to the list `errors` whatever our JavaScript throws, or logs as an error."""

    def note(text):
        if _OURS.search(text) and not _HARMLESS.search(text):
            errors.append(text)

    def note_console(message):
        if message.type == "error":
            note(f"{message.text}\n{message.location['url']}")

    page.on("pageerror", lambda error: note(f"{error.message}\n{error.stack}"))
    page.on("console", note_console)


class KernelError(AssertionError):
    def __init__(self, content):
        lines = content.get("traceback") or [str(content)]
        super().__init__(re.sub(r"\x1b\[[0-9;]*m", "", "\n".join(lines)))


class Notebook:
    """`page` is Playwright's, `home` the kernel's SPIDERETTE_HOME, `folder` its working folder."""

    def __init__(self, page, server, path, home, errors=None):
        self.page = page
        self.path = path
        self.home = home
        self.errors = [] if errors is None else errors
        self._server = server
        self._workspace = f"{self.folder.name}-{len(page.context.pages)}"
        collect_errors(page, self.errors)
        page.on("dialog", lambda dialog: dialog.accept())

    @property
    def file(self):
        return self._server.folder / "root" / self.path

    @property
    def folder(self):
        return self.file.parent

    def check_errors(self):
        """Fail if our JavaScript has thrown or logged an error since the last check."""
        found, self.errors[:] = self.errors[:], []
        assert not found, "errors in the page:\n" + "\n\n".join(found)

    def load(self, *, notebook7=False):
        route = "notebooks" if notebook7 else f"lab/workspaces/{self._workspace}/tree"
        self.page.goto(f"{self._server.url}/{route}/{self.path}?token={self._server.token}")
        self._wait_until_ready()
        self.page.evaluate("window.jupyterapp.shell.collapseLeft()")

    def _wait_until_ready(self):
        self.page.wait_for_function(_READY, arg=self.path, polling=100)

    def close(self):
        """Shut the kernel down and close the notebook, unsaved. The page stays."""
        self.page.evaluate(f"{_PANEL}.sessionContext.shutdown()")
        self.page.evaluate(f"{_PANEL}.dispose()")

    def turn_to(self, path, home):
        """After `close`, become another notebook in the same page."""
        self.path, self.home = path, home
        self.page.evaluate("window.jupyterapp.serviceManager.kernelspecs.refreshSpecs()")
        self.command("docmanager:open", {"path": path})
        self._wait_until_ready()
        # A table that loses the keys as it closes writes to a kernel that has just gone.
        self.errors.clear()

    def reload(self):
        """Save, and load the page again. The kernel lives on."""
        self.save()
        self.load()

    def save(self):
        """Save the notebook, and return the file's contents."""
        self.page.evaluate(f"{_PANEL}.context.save()")
        return json.loads(self.file.read_text(encoding="utf-8"))

    def restart_kernel(self, *, run=True):
        self.page.evaluate(f"{_PANEL}.sessionContext.restartKernel()")
        self._wait_until_ready()
        if run:
            self.run_all()

    def reopen(self, *, trusted=True):
        """Save, shut the kernel down, close the notebook, and open it again in the same page."""
        self.save()
        self.page.evaluate(f"{_PANEL}.sessionContext.shutdown()")
        self.save()
        self.page.evaluate(f"{_PANEL}.dispose()")
        if not trusted:
            for signatures in self._server.folder.glob("JUPYTER_DATA_DIR/nbsignatures.db"):
                with closing(sqlite3.connect(signatures)) as database, database:
                    database.execute("DELETE FROM nbsignatures")
        self.command("docmanager:open", {"path": self.path})
        self._wait_until_ready()

    def interrupt_kernel(self):
        self.page.evaluate(f"{_KERNEL}.interrupt()")

    def command(self, name, arguments=None):
        """Run one of JupyterLab's commands, such as "notebook:clear-all-cell-outputs"."""
        script = "async ([name, args]) => { await window.jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, arguments or {}])

    def run_all(self):
        """Run every cell to its end. An exception in one of them is raised here."""
        self.command("notebook:run-all-cells")
        self._check_cells()

    def run_cell(self, index, *, wait=True):
        """Run one cell. With `wait=False`, return as soon as the kernel is busy with it."""
        self.page.evaluate(
            f"""index => {{
              const notebook = {_PANEL}.content;
              notebook.deselectAll();
              notebook.activeCellIndex = index < 0 ? notebook.widgets.length + index : index;
              window.cellRun = window.jupyterapp.commands.execute("notebook:run-cell");
            }}""",
            index,
        )
        if wait:
            self.wait_for_cell()
        else:
            self.page.wait_for_function(f"{_KERNEL}.status === 'busy'", polling=10)

    def wait_for_cell(self):
        self.page.evaluate("async () => { await window.cellRun }")
        self._check_cells()

    def add_cell(self, source, *, wait=True):
        """Add a code cell at the end, run it and return its index."""
        index = len(self.sources())
        script = f"cell => {{ {_PANEL}.model.sharedModel.addCell(cell) }}"
        cell = {"cell_type": "code", "source": source, "metadata": {"trusted": True}}
        self.page.evaluate(script, cell)
        self.run_cell(index, wait=wait)
        return index

    def _check_cells(self):
        for output in self.page.evaluate(_CELL_ERRORS):
            raise KernelError(output)

    def sources(self):
        """The text of each cell."""
        return self.page.evaluate(f"{_PANEL}.model.sharedModel.cells.map(cell => cell.source)")

    def output(self, index):
        """A locator of a cell's outputs. Locators under it reach into open shadow roots."""
        cell = self.page.locator(".jp-NotebookPanel:not(.lm-mod-hidden) .jp-Cell").nth(index)
        return cell.locator(".jp-Cell-outputArea")

    def eval(self, code):
        """Run Python in the kernel, and return the value of its last line by way of JSON.

        What JSON cannot hold, such as a position or a move, arrives as its `str()`.
        """
        body = ast.parse(textwrap.dedent(code)).body
        last = ast.unparse(body.pop()) if isinstance(body[-1], ast.Expr) else "None"
        expression = f"__import__('json').dumps(({last}), default=str)"
        reply = self.page.evaluate(_EXECUTE, ["\n".join(map(ast.unparse, body)), expression])
        if reply["status"] != "ok":
            raise KernelError(reply)
        return json.loads(ast.literal_eval(reply["data"]["text/plain"]))

    def wait_for(self, code, *, timeout=PATIENCE / 3):
        """Evaluate Python until its value is true, and return that value."""
        deadline = time.monotonic() + timeout
        while not (value := self.eval(code)):
            assert time.monotonic() < deadline, f"still {value!r} after {timeout} s: {code}"
            self.page.wait_for_timeout(25)
        return value

    def swallow(self, text):
        """Lose the next message to the kernel that holds `text`, as a broken connection would."""
        self.page.evaluate(_SWALLOW, text)

    def has_swallowed(self):
        return self.page.evaluate("window.swallowed")

    def set_viewport(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def set_reduced_motion(self, reduced):
        self.page.emulate_media(reduced_motion="reduce" if reduced else "no-preference")

    def set_dark(self, dark):
        """Switch JupyterLab's own theme."""
        self.page.emulate_media(color_scheme="dark" if dark else "light")
        light = json.dumps(not dark)
        self.page.wait_for_selector(f"body[data-jp-theme-light='{light}']", state="attached")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def touch_drag(self, start, end, *, steps=8):
        """Drag a finger between two (x, y) points of the page. Needs `touch=True`."""
        session = self.page.context.new_cdp_session(self.page)
        for step in range(steps + 1):
            x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
            event = {"type": "touchMove" if step else "touchStart"}
            session.send("Input.dispatchTouchEvent", event | {"touchPoints": [{"x": x, "y": y}]})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()
