"""Where two searches of one problem part."""

from dataclasses import dataclass, field
from itertools import zip_longest
from typing import TYPE_CHECKING, Any

from ...errors import OptionError, brief
from ...render import pages
from ...wording import counted

if TYPE_CHECKING:
    from .traces import Trace

_ENDED = object()


@dataclass(frozen=True, repr=False)
class Difference:
    """`step` counts expansions from 1. `states` holds what each expanded, or None if it ended."""

    step: int
    states: tuple[Any, Any]
    _panels: tuple[pages.Panel, ...] = field(compare=False)
    _words: str = field(compare=False)

    def __repr__(self) -> str:
        return f"<{self._words}>"

    def __str__(self) -> str:
        return self._words

    def _repr_html_(self) -> str:
        return pages.page(pages.paragraph(self._words, bold=True), pages.panels(self._panels))


def first_difference(one: "Trace", other: "Trace") -> Difference | None:
    if one.start != other.start:
        starts = f"{brief(one.start)} and {brief(other.start)}"
        raise OptionError(f"these traces are of different problems, which start at {starts}")
    pairs = enumerate(zip_longest(one.expanded, other.expanded, fillvalue=_ENDED), 1)
    for step, states in pairs:
        if states[0] is _ENDED or states[1] is _ENDED or states[0] != states[1]:
            sides = list(zip((one, other), states, strict=True))
            deeds = ", but ".join(_deed(run, state, step) for run, state in sides)
            shown = [pages.Panel(run.name, state) for run, state in sides if state is not _ENDED]
            first, second = (None if state is _ENDED else state for state in states)
            words = f"After {counted(step - 1, 'expansion')} in common, {deeds}."
            return Difference(step, (first, second), tuple(shown), words)
    return None


def _deed(run: "Trace", state: Any, step: int) -> str:
    if state is _ENDED:
        return f"{run.name} {'was stopped' if run.stopped_by else 'ended'}"
    record = run.record
    node = record.order[step - 1]
    values = f"g = {pages.number(record.g[node])}" + ", inferred" * bool(record.inferred[node])
    if record.informed:
        values += f"; h = {pages.number(record.h[node])}"
    return f"{run.name} expanded {brief(state)} ({values})"
