"""The picture that a saved notebook shows in place of a widget.

JupyterLab prefers a widget's view to any picture in the same output, even when the widget is gone.
So the picture is an output of its own, just before the view, and a view that is drawn hides it
(`js/loader/still.js`).
"""

import os
import sys
from base64 import b64encode
from collections.abc import Iterator
from functools import cache
from html import escape
from typing import TYPE_CHECKING, Any

import ipywidgets
from IPython import display, get_ipython

from ..game.jobs import Job
from ..game.lock import LOCK

if TYPE_CHECKING:
    from .base import Widget

_REDRAW_SECONDS = 1
_CAPTIONS = {
    "en": "A saved picture. Run the cell again to use it.",
    "ru": "Это сохранённая картинка. Чтобы продолжить, выполните ячейку снова.",
}
# The first hides JupyterLab's "model not found", and the second the still of a box that was closed.
# An untrusted notebook drops the style, but shows no view either.
_ROW = ".jp-OutputArea-child"
_STYLE = (
    f"<style>{_ROW}:has(.spiderette-still)+{_ROW}>.jp-OutputArea-output:not(:has(*)),"
    f"{_ROW}:has(.spiderette-still):has(+{_ROW}>.jp-OutputArea-output.lm-mod-hidden)"
    "{display:none}</style>"
)


class Still:
    """One output that pictures some widgets, and follows them until they close."""

    def __init__(self, widgets: list["Widget"]) -> None:
        self._widgets = widgets
        self._redraw = Job()
        with LOCK:
            self._shown = _bundle(widgets)
            self._output = display.display(self._shown, raw=True, display_id=True)  # type: ignore[no-untyped-call]
            for widget in widgets:
                widget._stills.append(self)

    def outdate(self) -> None:
        if not self._redraw.is_running:
            self._redraw.after(_REDRAW_SECONDS, self._draw)

    def drop(self, widget: "Widget") -> None:
        self._widgets = [other for other in self._widgets if other is not widget]
        self._redraw.cancel()
        if not sys.is_finalizing():  # A kernel's end closes every widget.
            self._draw()

    def _draw(self) -> None:
        if (bundle := _bundle(self._widgets)) != self._shown:
            self._shown = bundle
            self._output.update(bundle, raw=True)


def _bundle(widgets: list["Widget"]) -> dict[str, str]:
    if not widgets:
        return {"text/html": _STYLE + '<div class="spiderette-still"></div>', "text/plain": ""}
    pictures = [widget._static_svg() for widget in widgets]
    texts = [widget._static_text() for widget in widgets]
    # An untrusted notebook shows no SVG, except as the source of an image.
    images = "".join(
        f'<img src="data:image/svg+xml;base64,{b64encode(picture.encode()).decode()}" '
        f'alt="{escape(text.splitlines()[0])}" '
        'style="max-width:100%;height:auto;margin:0 0 6px;vertical-align:top"> '
        for picture, text in zip(pictures, texts, strict=True)
    )
    names = " ".join(widget._still for widget in widgets)
    caption = _CAPTIONS.get(widgets[0]._language(), _CAPTIONS["en"])
    html = f'{_STYLE}<div class="spiderette-still {names}">{images}<p>{caption}</p></div>'
    bundle = {"text/html": html, "text/plain": "\n\n".join(texts)}
    return bundle | {"image/svg+xml": pictures[0]} if len(pictures) == 1 else bundle


@cache
def publish_stills(kind: type["Widget"]) -> None:
    """From now on, show a still before each widget of this kind, and each box that holds one."""
    shell = get_ipython()
    # Neither a terminal nor Voila saves a notebook.
    if not hasattr(shell, "kernel") or os.environ.get("SERVER_SOFTWARE", "").startswith("voila"):
        return

    def within(widget: Any) -> Iterator["Widget"]:
        if isinstance(widget, kind) and widget.comm is not None:
            yield widget
        elif isinstance(widget, ipywidgets.Box):
            for child in widget.children:
                yield from within(child)

    def format_with_still(widget: Any) -> Any:
        bundle = widget._repr_mimebundle_()
        if not (widgets := list(within(widget))):
            return bundle
        Still(widgets)
        data, metadata = bundle if isinstance(bundle, tuple) else (bundle, {})
        # Where the view cannot show, its stand-ins would repeat the still.
        data.pop("image/svg+xml", None)
        return data | {"text/plain": ""}, metadata

    def display_with_still(widget: Any) -> None:
        if widgets := list(within(widget)):
            Still(widgets)
        if widget.comm is not None:
            widget._ipython_display_()

    formatters = shell.display_formatter
    for shown in (kind, ipywidgets.Box):
        if hasattr(shown, "_ipython_display_"):  # ipywidgets 7
            formatters.ipython_display_formatter.for_type(shown, display_with_still)
        else:
            formatters.mimebundle_formatter.for_type(shown, format_with_still)
