"""The coach's part of a board. `js/replay/coach/reports.js` describes the same shapes."""

from collections.abc import Callable

from ...analysis.assessments import Assessment, retries
from ...coach.reasons import reasons_for
from ...errors import OptionError
from ...game.history import Node
from ...game.scheduler import Job
from ...rules.moves import Line
from ..outbox import Gesture, Message, field
from .analysis import Analysis, line_to
from .messages import move_fields


class Coaching:
    """Words the assessments for the page, and judges second tries. Use it under the lock."""

    def __init__(
        self,
        analysis: Analysis,
        on_change: Callable[[], None],
        on_error: Callable[[Exception], None],
    ) -> None:
        self._analysis, self._on_change, self._on_error = analysis, on_change, on_error
        self._reports: dict[Node, Message] = {}
        self._tries: dict[str, Message] = {}
        self._lines: set[int] = set()
        self.job = Job()

    def message(self) -> Message:
        for end, report in self._analysis.assessments.items():
            if end not in self._reports:
                self._reports[end] = _report(end, report)
        reports = list(self._reports.values())
        return {"reports": reports, "tries": dict(self._tries), "lines": sorted(self._lines)}

    def add_better(self, gesture: Gesture) -> tuple[Node, Node]:
        """Add the coach's line for a mistake, and return the nodes at its two ends."""
        report, number, start = self._mistake(gesture)
        end = self._analysis.add(start, report.better[number])
        self._lines.add(end.index)
        return start, end

    def judge(self, node: Node, gesture: Gesture) -> None:
        """Compare the moves that lead to `node` with a mistake, in the background."""
        report, number, start = self._mistake(gesture)
        if start not in line_to(node)[:-1]:
            raise OptionError("a second try must start where the mistake was made")
        line, name = Line(node.line()[start.depth :]), f"{gesture['end']} {number} {node.index}"

        def deliver(retry: retries.Retry) -> None:
            self._tries[name] = retry._asdict()
            self._on_change()

        self.job.start(lambda _: retries.judge(report, number, line), deliver, self._on_error)

    def _mistake(self, gesture: Gesture) -> tuple[Assessment, int, Node]:
        """The assessment and the move that a gesture names, with the node before that move."""
        index, number = field(gesture, "end", int), field(gesture, "number", int)
        for end, report in self._analysis.assessments.items():
            if end.index == index and number in report.better:
                return report, number, line_to(end)[number - 1]
        raise OptionError("the coach has no better line for that move")


def _report(end: Node, report: Assessment) -> Message:
    line = line_to(end)

    def mistake(number: int) -> Message:
        better, seen = report.better[number], line[number - 1].position.observed()
        reasons = [list(reason) for reason in reasons_for(seen, better, is_complete=False)]
        move = dict(zip(("move", "source", "target", "count"), move_fields(better[0]), strict=True))
        return {"number": number, "better": move, "length": len(better), "reasons": reasons}

    return {
        "end": end.index,
        "chances": report.chances,
        "costs": report.costs,
        "luck": report.luck,
        "totals": dict(zip(("cost", "luck"), report._totals(), strict=True)),
        "mistakes": [mistake(number) for number in sorted(report.mistakes)],
    }
