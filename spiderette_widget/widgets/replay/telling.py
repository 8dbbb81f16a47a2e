"""The solver's explanations on a board. `js/replay/story/told.js` describes the same shapes."""

from collections.abc import Callable, Sequence
from functools import partial

from ... import solver
from ...analysis.reviews import QUICK_STATES
from ...analysis.stories import Story
from ...analysis.stories.alignment import align
from ...analysis.stories.key_moves import KeyMove
from ...analysis.stories.losses import Loss, explain_loss
from ...errors import OptionError
from ...game.history import Node
from ...game.jobs import Job, Post
from ...game.scheduler import Slices, complete
from ...rules.moves import Line
from ...solver.verdicts import Verdict
from ..losses import loss_message
from ..outbox import Message
from .analysis import Analysis

_MOST_MOVES = 1_000
"""A longer win gets no chapters, which are found before the line shows."""
_MOST_LOSSES = 20
# Scrubbing, or a loop in a cell, moves on sooner than this, and so starts no search.
_DELAY_SECONDS = 0.15


class Telling:
    """Explains the wins and the losses that come on show. Use it under the lock."""

    def __init__(
        self,
        analysis: Analysis,
        on_change: Callable[[], None],
        on_error: Callable[[Exception], None],
    ) -> None:
        self._analysis, self._on_change, self._on_error = analysis, on_change, on_error
        self._stories: dict[Node, Story] = {}
        self._wins: dict[Node, Message] = {}
        self._losses: dict[Node, Loss] = {}
        self._keyed: Node | None = None
        self._wanted: list[Node] = []
        self.keying, self.explaining = Job(), Job()
        if analysis.story and analysis.story.loss:
            self._losses[analysis.nodes[0]] = analysis.story.loss

    def wins(self) -> Message:
        return {str(end.index): told for end, told in self._wins.items()}

    def losses(self) -> Message:
        return {str(node.index): loss_message(loss) for node, loss in self._losses.items()}

    def look(self, line: Sequence[Node], node: Node) -> None:
        """`node` of `line` is on show. Chapters come at once, and all else in the background."""
        if self._analysis.game.start.unknown_cards:
            return
        if line[-1] is not self._keyed:
            self._keyed = line[-1]
            self.keying.cancel()
            self._tell_win(line)
        wanted = [
            lost
            for lost in dict.fromkeys([node, self._first_lost(line)])
            if lost and self._is_lost(lost) and lost not in self._losses
        ]
        if wanted and wanted != self._wanted:
            self._wanted = wanted
            self.explaining.start(partial(self._explain, wanted), lambda _: None, self._on_error)

    def finish(self, line: Sequence[Node]) -> None:
        """Explain now where `line` is lost, for a page that will have no kernel."""
        lost = self._first_lost(line)
        if lost and lost not in self._losses and not lost.position.unknown_cards:
            self._keep_loss(lost, complete(self._loss_of(lost)))

    def furthest(self, node: Node) -> Line:
        if node not in self._losses:
            raise OptionError("that position has not been explained")
        return self._losses[node].furthest

    def _is_lost(self, node: Node) -> bool:
        return self._analysis.verdicts[node.index] is Verdict.LOST

    def _first_lost(self, line: Sequence[Node]) -> Node | None:
        return next(filter(self._is_lost, line)) if self._is_lost(line[-1]) else None

    def _loss_of(self, node: Node) -> Slices[Loss]:
        """What the source's own search proved may take as many states to explain."""
        result = self._analysis.result
        proof = max(result.max_states, solver.DEFAULT_STATES) if result else solver.DEFAULT_STATES
        is_inferred = node.parent and self._is_lost(node.parent)
        return explain_loss(node.position, QUICK_STATES if is_inferred else proof)

    def _explain(self, nodes: list[Node], post: Post) -> Slices[None]:
        yield _DELAY_SECONDS
        for node in nodes:
            post(partial(self._keep_loss, node), (yield from self._loss_of(node)))

    def _keep_loss(self, node: Node, loss: Loss) -> None:
        self._losses[node], self._wanted = loss, [n for n in self._wanted if n is not node]
        if len(self._losses) > _MOST_LOSSES:
            del self._losses[next(n for n in self._losses if n.parent and n is not node)]
        self._on_change()

    def _tell_win(self, line: Sequence[Node]) -> None:
        """A win that the solver gave from some step is told from there."""
        analysis, end = self._analysis, line[-1]
        start = analysis.win_starts.get(end, line[0])
        if not (end.position.is_won and 0 < end.depth - start.depth <= _MOST_MOVES):
            return
        if end not in self._wins:
            story = Story(start.position, Verdict.WINNABLE, end.line()[start.depth :])
            self._stories[end] = story
            self._wins[end] = _win(story, start.depth, analysis.is_solvers(end))
            self._on_change()
        if self._wins[end]["is_settled"]:
            return

        def update(news: Message) -> None:
            self._wins[end] = self._wins[end] | news
            self._on_change()

        def add(found: KeyMove | None) -> None:
            if found:
                counts = {str(start.depth + found.number): [len(found.losing), found.choices]}
                update({"keys": self._wins[end]["keys"] | counts})

        def work(post: Post) -> Slices[Message]:
            yield _DELAY_SECONDS
            yield from self._stories[end].find_key_moves(lambda _, key: post(add, key))
            return {"is_settled": True}

        self.keying.start(work, update, self._on_error)


def _win(story: Story, offset: int, foresees: bool) -> Message:
    """Only the solver `foresees`: nobody else makes a move for a card that does not show."""
    sentences = [one for one in story.sentences if foresees or one.key != "foresees"]
    purposes = {n: why for chapter in story.chapters for n, why in chapter.purposes.items()}
    return {
        # The others count moves from the start, and speak of the first space of the game.
        "sentences": sentences[:1] if offset else sentences,
        "chapters": [
            {"first": offset + one.first, "last": offset + one.last, "clauses": one.clauses}
            for one in story.chapters
        ],
        "purposes": {str(offset + n): why for n, why in purposes.items() if foresees},
        "keys": {},
        "is_settled": False,
    }


def pair(analysis: Analysis) -> Message | None:
    """How the main line and the second one are shown side by side."""
    if not analysis.second:
        return None
    ends = analysis.main, analysis.second
    found = align(*map(analysis.game_at, ends))
    return {
        "ends": [end.index for end in ends],
        "solvers": [analysis.is_solvers(end) for end in ends],
        "pairs": found.pairs,
        "shared": found.shared,
        "parting": found.parting,
        "stretches": [stretch._asdict() for stretch in found.stretches],
    }
