"""Runs in the first page's worker, and joins one `Play` to that page."""

import json
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

import comm
from comm.base_comm import BaseComm


class Absent(ModuleType):
    """ipywidgets imports IPython, which is larger than all the rest and has no use on this page."""

    def __getattr__(self, name: str) -> Callable[..., None]:
        if name.startswith("__"):
            raise AttributeError(name)
        return lambda *_, **__: None


def open_table(post: Callable[[str], None]) -> Callable[[str], None]:
    """`post` sends a message to the page. The function that is returned takes one from it."""
    for name in ("IPython", "IPython.display", "IPython.core", "IPython.core.interactiveshell"):
        sys.modules[name] = Absent(name)
    table = None

    class Comm(BaseComm):
        def publish_msg(self, msg_type: str, data: Any = None, *_: Any, **__: Any) -> None:
            if table and table.comm is self:
                post(json.dumps(data))

    comm.create_comm = Comm
    from spiderette_widget import Play

    table = Play(full_window=True)
    post(json.dumps({"method": "open", "state": table.get_state()}))

    def receive(text: str) -> None:
        table.comm.handle_msg({"content": {"data": json.loads(text)}, "buffers": []})

    return receive
