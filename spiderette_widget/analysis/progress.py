"""Waiting for long work, and a progress bar for it that leaves nothing behind."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from typing import TYPE_CHECKING, Any

from ..game import scheduler

if TYPE_CHECKING:
    from tqdm import tqdm

_QUIET_SECONDS = 1.0


@contextmanager
def progress_bar(**options: Any) -> Iterator["tqdm[Any]"]:
    """A tqdm bar with these options."""
    # tqdm takes JupyterLite for a terminal, and its line of text would leave an empty red band.
    tqdm = import_module("tqdm.notebook" if "pyodide_kernel" in sys.modules else "tqdm.auto").tqdm
    if not scheduler.HAS_THREADS:
        tqdm.monitor_interval = 0  # It would warn that its thread did not start.
    is_widget = any(base.__module__ == "tqdm.notebook" for base in tqdm.__mro__)
    if options.get("disable") or not is_widget:
        with tqdm(leave=False, **options) as bar:
            yield bar
        return

    from IPython.display import DisplayHandle

    # Left to itself, the widget stays in a saved notebook as a bar at 0%, or a missing model.
    output: Any = DisplayHandle()  # type: ignore[no-untyped-call]
    shown: Any = tqdm(leave=False, display=False, **options)
    try:
        with shown:
            output.display(shown.container)
            yield shown
    finally:
        output.update({"text/plain": ""}, raw=True)
        shown.container.close()


@contextmanager
def late_progress(**options: Any) -> Iterator[Callable[[int], None]]:
    """A function to tell how much is done. Its bar appears only if the work takes over a second."""
    quiet_until, bar = time.monotonic() + _QUIET_SECONDS, None

    def show(done: int) -> None:
        nonlocal bar
        if bar is not None:
            bar.update(done - bar.n)
        elif time.monotonic() >= quiet_until:
            bar = shown.enter_context(progress_bar(initial=done, **options))

    with ExitStack() as shown:
        yield show
