"""The coach's part of a board. `js/replay/coach/reports.js` describes the same shapes."""

from collections.abc import Callable
from functools import partial

from ...analysis.assessments import Assessment, retries
from ...analysis.endgames import advice_on
from ...coach.advice import chance_after
from ...errors import OptionError, check_int
from ...game.history import Node
from ...game.jobs import Job, Post
from ...game.scheduler import Slices
from ...rules.moves import Line
from ..outbox import Gesture, Message, field
from .analysis import Analysis, line_to
from .messages import move_fields
from .teaching import Teaching, contrast_of_try

# Scrubbing moves on sooner than this, and so starts no search.
_DELAY_SECONDS = 0.02


class Coaching:
    """Words the assessments for the page, and judges second tries. Use it under the lock."""

    def __init__(
        self,
        analysis: Analysis,
        teaching: Teaching,
        on_change: Callable[[], None],
        on_error: Callable[[Exception], None],
    ) -> None:
        self._analysis, self._on_change, self._on_error = analysis, on_change, on_error
        self._teaching = teaching
        self._reports: dict[Node, Message] = {}
        self._tries: dict[str, Message] = {}
        self._lines: set[int] = set()
        self._looked: Node | None = None
        self.job, self.looking = Job(), Job()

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

    def look(self, node: Node, deliver: Callable[[Message], None]) -> None:
        """Find the chance after each legal move, once the coach has judged a line of this board."""
        if node is self._looked or node.position.is_waiting or not self._analysis.assessments:
            return
        self._looked, seen = node, node.position.observed()

        def work(_: Post) -> Slices[Message]:
            yield _DELAY_SECONDS
            advice, chances = advice_on(seen), {}
            for move in sorted(seen.legal_moves(), key=lambda move: move not in advice.moves[:1]):
                yield 0
                chances[str(move)] = chance_after(advice, move)
            return {"node": node.index, "chances": chances}

        self.looking.start(work, deliver, self._on_error)

    def judge(self, node: Node, gesture: Gesture) -> None:
        """Compare the moves that lead to `node` with a mistake, in the background.

        The solver judges a try at a move that loses, where the coach sees no mistake in it.
        """
        report = None
        if gesture.get("loses") is True:
            loser = self._loser(gesture)
            number, start = loser.depth, line_to(loser)[-2]
            grade = partial(retries.prove, start.position, loser.line()[-1])
        else:
            report, number, start = self._mistake(gesture)
            grade = partial(retries.judge, report, number)
        if start not in line_to(node)[:-1]:
            raise OptionError("a second try must start where the mistake was made")
        line, name = Line(node.line()[start.depth :]), f"{gesture['end']} {number} {node.index}"

        def work(post: Post) -> Slices[retries.Retry]:
            retry = yield from grade(line)
            if report and retry.grade in ("better", "equal", "worse"):
                contrast = contrast_of_try(report, number, line, retry.chance)
                post(partial(self._teaching.keep, name), contrast)
            return retry

        def deliver(retry: retries.Retry) -> None:
            self._tries[name] = retry._asdict()
            self._on_change()

        self.job.start(work, deliver, self._on_error)

    def _loser(self, gesture: Gesture) -> Node:
        nodes = self._analysis.nodes
        end = nodes[check_int("a node", field(gesture, "end", int), 1, len(nodes) - 1)]
        return line_to(end)[check_int("a move", field(gesture, "number", int), 1, end.depth)]

    def _mistake(self, gesture: Gesture) -> tuple[Assessment, int, Node]:
        """The assessment and the move that a gesture names, with the node before that move."""
        index, number = field(gesture, "end", int), field(gesture, "number", int)
        for end, report in self._analysis.assessments.items():
            if end.index == index and number in report.better:
                return report, number, line_to(end)[number - 1]
        raise OptionError("the coach has no better line for that move")


def _report(end: Node, report: Assessment) -> Message:
    def mistake(number: int) -> Message:
        better = report.better[number]
        move = dict(zip(("move", "source", "target", "count"), move_fields(better[0]), strict=True))
        return {"number": number, "better": move}

    return {
        "end": end.index,
        "chances": report.chances,
        "costs": report.costs,
        "luck": report.luck,
        "hinted": sorted(report._hinted),
        "totals": dict(zip(("cost", "luck"), report._totals(), strict=True)),
        "mistakes": [mistake(number) for number in sorted(report.mistakes)],
    }
