"""A widget as one HTML file that needs neither Python nor a network.

The file holds the widget's real script, its traits, and those that Python would send at each
place. `js/page/main.js` plays them back through a stand-in for the model.
"""

import gzip
import json
from base64 import b64encode
from html import escape

from ..game.lock import LOCK
from .base import Widget, bundle

_OF_THE_SESSION = ("_esm", "_script", "_anywidget_id", "_outbox", "_still", "layout")
_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data:"
)
_PAGE = """<!doctype html>
<html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>
:root {{ color-scheme: light dark; font-family: system-ui, sans-serif }}
body {{ max-width: 1100px; margin: 0 auto; padding: 6px }}
</style>
<main data-standalone></main>
<noscript>{title}. Stepping through it needs JavaScript.</noscript>
<script type="application/json" id="widget">{script}</script>
<script type="text/plain" id="recording">{recording}</script>
<script type="module">{player}</script>
</html>
"""


def page(widget: Widget) -> str:
    with LOCK:
        recording, state = widget._recording(), widget.get_state()
    traits = {name: value for name, value in state.items() if name not in _OF_THE_SESSION}
    traits |= {"_acks": {}} | recording.traits
    data = json.dumps(recording._asdict() | {"traits": traits}, default=_binary, allow_nan=False)
    return _PAGE.format(
        policy=_POLICY,
        title=escape(recording.title.encode(errors="replace").decode()),
        script=json.dumps(state["_script"], ensure_ascii=False).replace("<", "\\u003c"),
        recording=b64encode(gzip.compress(data.encode(), 6, mtime=0)).decode(),
        player=bundle("page"),
    )


def _binary(value: bytes) -> dict[str, str]:
    return {"$bytes": b64encode(value).decode()}
