"""What a Replay can ask the solver and the coach. Each runs in slices, and adds to the analysis."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ... import solver
from ...analysis import reviews, verdict_store
from ...analysis.assessments import grading
from ...analysis.losing_moves import TurningPoint
from ...game.history import Node
from ...game.lock import LOCK
from ...game.scheduler import Slices
from ...solver.verdicts import Stats, Verdict
from ..outbox import Message
from .analysis import Analysis, line_to
from .messages import notice, offer, reviewed
from .shortening import best_known, keep_shortening

_MOVES_IN_A_REPORT = 10


@dataclass
class Question:
    """`longer` is set when the same question has been answered before. `tell` reports progress."""

    analysis: Analysis
    node: Node
    longer: bool
    tell: Callable[[Message], None]

    def solve(self) -> Slices[Message]:
        """Whether the node can be won, and how."""
        node, step = self.node, self.node.depth
        if node.position.is_won:
            return self._here("won")
        if self.analysis.verdicts[node.index] is Verdict.LOST:
            return self._here("lost", step=step)
        tell = partial(self._tell_states, "searching")
        result = yield from verdict_store.search(node.position, solver.DEFAULT_STATES, tell)
        said = partial(self._here, step=step, states=result.states)
        if result.verdict is Verdict.WINNABLE:
            line = yield from result.short_line()
            best, _ = best_known(self.analysis, node, solver.Bounded(line, result.lower_bound or 0))
            end = self.analysis.add_win(node, best.line)
            return said("winnable", moves=len(best.line), bound=best.lower_bound) | offer(node, end)
        self.analysis.note(node, result.verdict)
        if result.verdict is Verdict.LOST:
            return said("lost")
        is_winnable = self.analysis.verdicts[node.index] is Verdict.WINNABLE
        return said("no_new_line" if is_winnable else "undecided")

    def check(self) -> Slices[Message]:
        """The verdict after each legal move from the node."""
        analysis, node = self.analysis, self.node
        moves = node.position.legal_moves()
        budget = solver.DEFAULT_STATES if self.longer else reviews.QUICK_STATES
        for number, move in enumerate(moves, 1):
            if analysis.verdict_after(node, move) is Verdict.UNKNOWN:
                self.tell(notice("checking", number=number, total=len(moves)))
                tell = partial(self._tell_states, "checking", number=number, total=len(moves))
                search = analysis.conclusions.verdict(node.position.after(move), budget, tell)
                analysis.note_move(node, move, (yield from search))
        verdicts = [analysis.verdict_after(node, move) for move in moves]
        tally = {str(v): verdicts.count(v) for v in Verdict if v in verdicts}
        is_only = tally.get("winnable") == 1 and "unknown" not in tally
        key = "only_move" if is_only else "checked" if moves else "no_move"
        again = "unknown" in tally and not self.longer
        return self._here(key, step=node.depth, moves=len(moves), tally=tally, again=again)

    def review(self) -> Slices[Message]:
        """The coach's assessment of the line that ends at the node, then where the win went."""
        analysis, line = self.analysis, line_to(self.node)
        game, known = analysis.game_at(self.node), analysis.conclusions

        def count(done: int) -> None:
            if done % _MOVES_IN_A_REPORT == 0:
                self.tell(notice("assessing", done=done, total=self.node.depth))

        if self.node.depth and self.node not in analysis.assessments:
            count(0)
            assessment = yield from grading.in_slices(game, count)
            with LOCK:
                analysis.assessments[self.node] = assessment
            self.tell(notice("searching"))

        def report(point: TurningPoint) -> None:
            analysis.note_bounds(line, point)
            counts = {"decided": len(line) - point.unsettled, "total": len(line)}
            self.tell(notice("reviewing", states=point.states, step=point.probe, **counts))

        review = yield from reviews.in_slices(game, known, solver.DEFAULT_STATES, report)
        analysis.note_review(self.node, review)
        return reviewed(review, self.node)

    def shorten(self) -> Slices[Message]:
        """Ever shorter forms of the win that ends at the node, as variations."""
        return keep_shortening(self.analysis, self.node, self.tell)

    def _here(self, key: str, **details: object) -> Message:
        """A notice that is true only of the node, so the page shows it only there."""
        return notice(key, **details) | {"at": self.node.index}

    def _tell_states(self, key: str, stats: Stats, **details: int) -> None:
        self.tell(notice(key, states=stats.states, **details))


QUESTIONS: dict[str, Callable[[Question], Slices[Message]]] = {
    "solve": Question.solve,
    "check": Question.check,
    "review": Question.review,
    "shorten": Question.shorten,
}
