"""One puzzle for as long as it lies on a table: the tries, the hints and the judgement."""

import itertools
from collections.abc import Callable

from ...analysis.practice.judging import Judgement, judge
from ...analysis.practice.puzzles import Puzzle
from ...analysis.practice.schedule import FAILED, HINTED, SOLVED
from ...coach.foresight import foresee, shows_cards, turning_columns
from ...coach.parts import parts_of
from ...coach.themes import THEMES
from ...errors import OptionError, brief
from ...game.card_ids import faces
from ...game.game import Game
from ...game.jobs import Job, Post
from ...game.scheduler import Slices
from ...rules.moves import Line
from .. import lessons
from ..gestures import CARD_GESTURES, Hand
from ..outbox import Gesture, Message
from ..views import View, build_view, last_moved

_IDEA, _CARD, _MOVE = 1, 2, 3
"""What each hint in turn gives away."""

_numbers = itertools.count(1)


class Sitting:
    """Its game is never saved or counted. `on_rated` hears of the first outcome only.

    Call it under the lock. It calls `on_news` when a try has been judged.
    """

    def __init__(
        self, puzzle: Puzzle, on_rated: Callable[[int], None], on_news: Callable[[], None]
    ) -> None:
        self.puzzle, self.number = puzzle, next(_numbers)
        self._on_rated, self._on_news = on_rated, on_news
        self._seen = puzzle.start.observed()
        self._game, self._hand, self._job = Game(position=puzzle.start), Hand(), Job()
        self._judgement = Judgement("open")
        self._rating: int | None = None
        self._hints, self._shows_solution = 0, False
        self._failure: str | None = None

    def act(self, gesture: Gesture) -> None:
        match gesture["type"]:
            case kind if kind in CARD_GESTURES:
                if self._takes_moves:
                    self._hand.play(
                        self._game, gesture, self._pointed[0] if self._pointed else None
                    )
                    self._hints = min(self._hints, _IDEA)  # Each move takes hints of its own.
                    self._judge()
            case "undo":
                self._go_back(max(len(self._game.moves) - 1, 0))
            case "restart":
                self._go_back(0)
            case "hint":
                self._hints = min(self._hints + 1, _MOVE)
                if self._hints > _IDEA:
                    self._rate(FAILED)
                    self._go_back(min(self._shared, len(self.puzzle.solution) - 1))
            case "solution":
                self._rate(FAILED)
                self._shows_solution = True
                self._go_back(0)
            case kind:
                raise OptionError(f"practice has no gesture {brief(kind)}")

    @property
    def _has_shown(self) -> bool:
        node = self._game.history.current
        if not (node.parent and node.move):
            return False
        return self._game.is_won or shows_cards(node.parent.position.observed(), node.move)

    @property
    def _takes_moves(self) -> bool:
        return self._judgement.outcome == "open" and not self._has_shown

    @property
    def _shared(self) -> int:
        """How many moves so far are those of the solution."""
        pairs = zip(self._game.moves, self.puzzle.solution, strict=False)
        return len(list(itertools.takewhile(lambda pair: pair[0] == pair[1], pairs)))

    @property
    def _pointed(self) -> Line:
        """The solution's next move, if the player has asked for as much as its card."""
        done = len(self._game.moves)
        is_asked = self._shows_solution or self._hints > _IDEA
        return Line(
            self.puzzle.solution[done : done + 1] if is_asked and self._shared == done else ()
        )

    def _go_back(self, moves: int) -> None:
        if len(self._game.moves) > moves:
            self._game.history.visit(self._game.history.path[moves])
            self._judge()

    def _judge(self) -> None:
        puzzle, line = self.puzzle, self._game.moves

        def search(_: Post) -> Slices[Judgement]:
            yield 0
            return judge(puzzle, line)

        self._job.cancel()
        self._judgement, self._failure = Judgement("open"), None
        if line:
            self._job.start(search, self._hear, self._fail)

    def _hear(self, judgement: Judgement) -> None:
        self._judgement = judgement
        if judgement.outcome != "open":
            self._rate(
                FAILED if judgement.outcome == "wrong" else HINTED if self._hints else SOLVED
            )
        self._on_news()

    def _fail(self, error: Exception) -> None:
        self._failure = str(error) or type(error).__name__
        self._on_news()

    def _rate(self, rating: int) -> None:
        if self._rating is None:
            self._rating = rating
            self._on_rated(rating)

    def _view(self) -> View:
        """No new card is ever shown, since a second try must not know more than the first."""
        node = self._game.history.current
        deck, turning = faces(self._game.start), list[int]()
        if node.parent and node.move and node.move.is_deal:
            return build_view(node.parent.position, node.parent.card_ids, deck)
        if node.parent and node.move:
            turning = turning_columns(foresee(node.parent.position.observed(), node.move))
        hint = self._pointed[0] if self._pointed else None
        targets = self._hand.targets(node, hint) if self._takes_moves else None
        view = build_view(
            node.position, node.card_ids, deck, last=last_moved(node), targets=targets
        )
        for column in turning:
            view["down"][column - 1] += 1
            view["faces"][view["columns"][column - 1][-1]] = ""
        return view

    def report(self) -> Message:
        puzzle, (outcome, contrast, reasons), seen = self.puzzle, self._judgement, self._seen
        is_told = (
            self._shows_solution or outcome == "right" or (outcome == "wrong" and not contrast)
        )
        step = self._pointed and lessons.steps(seen, puzzle.solution)[len(self._game.moves)]
        has_arrow = self._shows_solution or self._hints == _MOVE
        has_theme = puzzle.theme in THEMES and (self._hints or is_told)
        mistake = puzzle._mistake
        return {
            "sitting": self.number,
            "task": puzzle.task,
            "grade": puzzle.grade,
            "variant": puzzle.variant,
            "view": self._view(),
            "moves": len(self._game.moves),
            "outcome": "judging" if self._job.is_running and self._has_shown else outcome,
            "failure": self._failure,
            "comes_back": self._rating in (FAILED, HINTED),
            "length": len(puzzle.solution) if self._hints else None,
            "theme": lessons.diagram(puzzle.theme) if has_theme else None,
            "step": step or None,
            "has_arrow": has_arrow,
            "plan": lessons.plan(seen, parts_of(seen, puzzle.solution)) if is_told else None,
            "contrast": contrast and lessons.contrast(contrast),
            "reasons": lessons.reasons(reasons),
            "played": {
                "step": lessons.steps(seen, Line.parse(mistake.move))[0],
                "cost": mistake.cost,
            }
            if mistake and (is_told or outcome == "wrong")
            else None,
        }

    def close(self) -> None:
        self._job.cancel()
