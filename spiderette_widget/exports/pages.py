"""The widget that shows a source, as a page."""

from contextlib import closing

from ..analysis.assessments import Assessment
from ..search.tracing.traces import Trace
from ..widgets import standalone
from ..widgets.explore import Explore
from ..widgets.replay import Replay
from . import Cards, unfit


def page(source: object, *, xray: bool) -> str:
    if isinstance(source, Replay | Explore):
        return standalone.page(source)
    with closing(_widget(source, xray)) as widget:
        return standalone.page(widget)


def _widget(source: object, xray: bool) -> Replay | Explore:
    if isinstance(source, Trace):
        return Explore(source)
    if not isinstance(source, Cards):
        raise unfit(source)
    board = Replay(source, xray=xray)
    if isinstance(source, Assessment):
        # A reader cannot ask for the coach's lines, so they are there from the start.
        for number in source.mistakes:
            board._coaching.add_better({"end": board._analysis.main.index, "number": number})
        board._publish()
    return board
