"""The things to explore. Each has steps, data for the browser, and a state at every step."""

from dataclasses import dataclass
from typing import Any

from ...caching import cached_property
from ...render.pages import move_text
from ...rules.moves import Move
from ...rules.positions import Position, follow
from ...search.tracing.records import SearchHistory
from ...search.tracing.traces import Trace
from ...solver import Result
from ...solver.plots import course_of
from ...solver.verdicts import Sample, Stats, Verdict
from .maps import pack_map
from .packing import Data, caption, heading, pack
from .states import picture_after, picture_of
from .trees import pack_tree, short


class Traced:
    """A step is one expansion. A `node` is numbered as drawn, or is -1 for the step's own."""

    def __init__(self, trace: Trace) -> None:
        self.result, self.stats, self.caption = trace, trace.stats, trace.summary
        self.start = trace.record.states[0]
        self.last_step = trace.record.steps
        self._drawn, tree = pack_tree(trace.record)
        self.nodes = len(self._drawn)
        states = map(trace.record.state_of, self._drawn)
        tree |= pack_map(trace.problem, states)
        if "note" in tree:
            tree["notes"].append(tree.pop("note"))
        tone = "fault" if trace.error else str(trace.verdict)
        badge = "failed" if trace.error else _badge(trace.verdict, trace.stopped_by)
        badge = "finished" if badge == "undecided" and trace.kind != "line" else badge
        ending = trace._ending or {"key": "diagnosis", "message": trace.summary}
        self.data = tree | heading(tone, badge, caption(**ending, name=trace.name), self.stats)

    def state(self, step: int, node: int) -> Any:
        state, arrival = self._reached(step, node)
        return arrival[0].after(arrival[1]) if arrival else state

    def picture(self, step: int, node: int) -> Data:
        state, arrival = self._reached(step, node)
        if arrival:
            return picture_after(*arrival, self.start)
        record, number = self.result.record, self._number(step, node)
        return picture_of(state, self.start, _origin(record, number), problem=self.result.problem)

    def _number(self, step: int, node: int) -> int:
        if node >= 0:
            return int(self._drawn[node])
        return int(self.result.record.order[step - 1]) if step else 0

    def _reached(self, step: int, node: int) -> tuple[Any, tuple[Position, Move] | None]:
        """A node's state, and the position and the move that led to it if it came by the rules.

        With columns merged, the recorded state may have them in another order than this move left.
        """
        record, number = self.result.record, self._number(step, node)
        state = record.state_of(number)
        if isinstance(state, Position) and record.parent[number] >= 0:
            before = record.state_of(int(record.parent[number]))
            move = record.moves[record.move[number]]
            is_legal = isinstance(before, Position) and move in before.legal_moves()
            if is_legal and before.after(move) == state:
                return state, (before, move)
        return state, None


def _origin(record: SearchHistory, node: int) -> Data | None:
    """How a node came about."""
    if record.move[node] >= 0:
        if record.kind == "local":
            return None
        key = "untried" if record.kind == "game" and record.dropped[node] else "after"
        move = short(move_text(record.moves[record.move[node]]))
        return caption("before" if record.backward[node] else key, move=move)
    if record.backward[node] or not record.state[node]:
        return caption("goal" if record.backward[node] else "start")
    return caption("restart") if record.kind == "local" else None


class Paired:
    """Two traces at one step. The shorter stays at its end. No state is pictured."""

    nodes = 0

    def __init__(self, first: Trace, second: Trace) -> None:
        self._sides = Traced(first), Traced(second)
        self.result, self.stats, self.start = (first, second), first.stats, self._sides[0].start
        self.caption = f"{first.summary} {second.summary} The figures are those of the first."
        self.last_step = max(side.last_step for side in self._sides)
        self.data = {"runs": [side.data for side in self._sides]}

    def state(self, step: int, node: int) -> tuple[Any, ...]:
        return tuple(side.state(min(step, side.last_step), -1) for side in self._sides)

    def picture(self, step: int, node: int) -> Data:
        return {}


@dataclass
class Solved:
    """A step is one sample of the solver's course. `result` is None until the solve has ended."""

    start: Position
    stats: Stats
    result: Result | None = None
    error: str = ""
    nodes = 0

    @classmethod
    def of(cls, result: Result) -> "Solved":
        return cls(result.start, result.stats, result)

    @property
    def caption(self) -> str:
        if self.result is not None:
            return self.result._caption()
        return f"The solver failed: {self.error}" if self.error else "The solver is searching."

    @cached_property
    def _course(self) -> tuple[Sample, ...]:
        return course_of(self.stats)

    @property
    def last_step(self) -> int:
        return len(self._course) - 1

    @property
    def data(self) -> Data:
        course = self._course
        names = ("seconds", "states", "expansions", "duplicates", "frontier", "depth", "best")
        columns = {name: [getattr(sample, name) for sample in course] for name in names}
        for left in range(self.start.rules.deals + 1):
            columns[f"stage{left}"] = [
                sum(each.states_by_stage[left : left + 1]) for each in course
            ]
        if self.result is not None:
            tone = str(self.result.verdict)
            badge = _badge(self.result.verdict, self.result.stopped_by)
            ending = _finding(self.result)
        elif self.error:
            tone, badge, ending = "fault", "failed", caption("solver_failed", message=self.error)
        else:
            tone, badge, ending = "running", "running", caption("searching")
        return heading(tone, badge, ending, self.stats) | {
            "course": pack("f8", **columns),
            "deals": self.start.rules.deals,
            "stages": {str(stage.deals_left): stage._asdict() for stage in self.stats.stages},
        }

    def state(self, step: int, node: int) -> Position:
        return self._positions(step)[0][-1]

    def picture(self, step: int, node: int) -> Data:
        positions, line = self._positions(step)
        if not line:
            return picture_of(self.start, self.start, caption("start"))
        said = caption("along", moves=len(line))
        return picture_after(positions[-2], line[-1], self.start) | {"caption": said}

    def _positions(self, step: int) -> tuple[list[Position], tuple[Move, ...]]:
        line = self._course[step].best_line
        return [self.start, *(position for _, position in follow(self.start, line))], line


def _finding(result: Result) -> Data:
    deal, suits, played = result._origin or (None, None, None)
    return caption(
        "finding",
        verdict=str(result.verdict),
        stopped_by=result.stopped_by,
        moves=len(result.moves),
        states=result.stats.states,
        seconds=result.stats.seconds,
        variant=result.start.variant,
        relaxed=result.start.relaxed,
        deal=None if deal is None else str(deal),  # A browser's numbers hold only 53 bits.
        suits=suits,
        played=played,
    )


def _badge(verdict: Verdict, stopped_by: str | None) -> str:
    if stopped_by:
        return {"cancel": "stopped", "memory": "memory"}.get(stopped_by, "budget")
    return {Verdict.WINNABLE: "solved", Verdict.LOST: "lost"}.get(verdict, "undecided")
