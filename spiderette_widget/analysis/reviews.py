"""A verdict for each position of a played game, and the move that threw the win away."""

import textwrap
import time
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby
from typing import Literal

from .. import solver
from ..caching import cached_property
from ..errors import check_bool
from ..game.events import describe
from ..game.game import Game
from ..game.scheduler import Slices, complete
from ..render import svg
from ..render.displays import line_summary
from ..render.text import position_text, pretty
from ..rules.moves import Line
from ..solver.verdicts import Verdict
from ..wording import counted
from .assessments.grading import was_bad_luck
from .losing_moves import TurningPoint, find_turning_point
from .played import Played, played_game
from .progress import progress_bar
from .stories.losses import Loss, explain_loss
from .verdict_store import Conclusions

QUICK_STATES = 200_000
"""Enough for most positions. Only those left at the turning point get a larger budget."""

# A search that fails spends its whole budget, and after one the move is seldom named.
_HARD_POSITIONS = 2
_QUIET_SECONDS = 1.0
_BAD_LUCK = " That was bad luck: given what showed, the coach finds no better move."
_COLOURS = {Verdict.WINNABLE: "#7cc0f5", Verdict.UNKNOWN: "#c3c9c6", Verdict.LOST: "#e8792b"}

Outcome = Literal["winnable", "thrown", "never_winnable", "undecided"]


@dataclass(frozen=True, repr=False)
class Review:
    """`verdicts[n]` is the verdict on `game[n]`, as the game stood when it was reviewed.

    `last_winnable` and `first_lost` are indexes into the game, or None where nothing is proven.
    `winning_line` wins from `game[last_winnable]`.
    """

    verdicts: tuple[Verdict, ...]
    last_winnable: int | None
    first_lost: int | None
    winning_line: Line
    _game: Game = field(compare=False)
    _bad_luck: bool = False

    @property
    def outcome(self) -> Outcome:
        """Where the game stands. "thrown" means that it was winnable and is now lost."""
        if self.verdicts[-1] is Verdict.WINNABLE:
            return "winnable"
        if self.first_lost == 0:
            return "never_winnable"
        return "undecided" if None in (self.last_winnable, self.first_lost) else "thrown"

    @property
    def losing_move(self) -> int | None:
        """The move, counted from 1, that is proven to have thrown the win away."""
        proven = self.last_winnable is not None and self.first_lost == self.last_winnable + 1
        return self.first_lost if proven else None

    @property
    def locked_in(self) -> tuple[int, ...] | None:
        """For each column after the losing move, how many of its lowest cards no line moves."""
        return self._loss.stuck if self._loss else None

    @cached_property
    def _loss(self) -> Loss | None:
        move = self.losing_move
        return complete(explain_loss(self._game[move], QUICK_STATES)) if move else None

    @property
    def summary(self) -> str:
        """The finding, in a sentence or two."""
        won, lost = self.last_winnable, self.first_lost
        if self.outcome == "winnable":
            if self._game.is_won:
                return "The game is won."
            return f"The game can still be won, in {counted(len(self.winning_line), 'move')}."
        if self.outcome == "never_winnable":
            return "The game was lost from the start: no move is to blame."
        if won is not None and lost is not None:
            if self.losing_move:
                words = describe(self._game[won], self._game.moves[won]).words
                return f"Move {lost:,} ({words}) threw the win away." + _BAD_LUCK * self._bad_luck
            return (
                f"One of moves {won + 1:,} to {lost:,} threw the win away. "
                "The search left the positions between them undecided."
            )
        if won is not None:
            return f"The game was winnable at step {won:,}. What follows is undecided."
        if lost is not None:
            return (
                f"The game is lost from step {lost:,}. Whether it was ever winnable is undecided."
            )
        return "The search decided no position of this game."

    def __repr__(self) -> str:
        return f"<Review: {self.summary}>"

    def __str__(self) -> str:
        before, after = self._notes()
        table = position_text(self._game[self._pictured_step()])
        return "\n".join([self.summary, *before, table, *(textwrap.fill(a, 80) for a in after)])

    def _repr_pretty_(self, printer: object, cycle: bool) -> None:
        pretty(printer, self, str(self))

    def _repr_svg_(self) -> str:
        before, after = self._notes()
        step = self._pictured_step()
        width = svg.width_of(self._game.rules)
        paragraph = partial(svg.paragraph, width=width)
        drawing = svg.stacked(
            paragraph(self.summary, size=14, bold=True),
            svg.band(
                [(_COLOURS[verdict], len(steps)) for verdict, steps in self._stretches()], width
            ),
            *map(paragraph, before),
            svg.table(self._game[step], move=self._game.moves[step] if self.losing_move else None),
            *(paragraph(words, size=12) for words in after),
        )
        return svg.document(drawing, self.summary)

    def _pictured_step(self) -> int:
        return self.last_winnable or 0

    def _stretches(self) -> list[tuple[Verdict, list[int]]]:
        steps = groupby(range(len(self.verdicts)), self.verdicts.__getitem__)
        return [(verdict, list(stretch)) for verdict, stretch in steps]

    def _notes(self) -> tuple[list[str], list[str]]:
        """The text that goes above the pictured position, and below it."""
        spans = (
            f"{steps[0]:,}" + f"–{steps[-1]:,}" * (len(steps) > 1) + f" {verdict}"
            for verdict, steps in self._stretches()
        )
        place = ", before the losing move" if self.losing_move else ""
        before = [f"Steps {', '.join(spans)}.", f"Step {self._pictured_step():,}{place}:"]
        line = self.winning_line
        win = f"A win from here, in {counted(len(line), 'move')}: {line_summary(line)}"
        locked = self._loss.locked_in if self._loss else None
        return [str(locked)] * bool(locked) + before, [win] if line else []


def review(
    game: Played,
    *,
    max_states: int = solver.DEFAULT_STATES,
    progress: bool = True,
) -> Review:
    """Review the moves of a game or a saved one, up to its current position, or of a result.

    No search has more than `max_states`. A review that takes over a second shows its `progress`.
    Ctrl+C ends it with what has been proven.
    """
    check_bool("progress", progress)
    played = played_game(game, "review")
    max_states = solver.check_budget(max_states, played.rules)
    total, quiet_until, bar = len(played), time.monotonic() + _QUIET_SECONDS, None
    latest = deque([TurningPoint(None, None, 0, total)], maxlen=1)

    def show_progress() -> None:
        nonlocal bar, quiet_until
        if progress and time.monotonic() >= quiet_until:
            quiet_until = time.monotonic() + 0.1
            if bar is None:
                options = {"desc": "Reviewing", "bar_format": "{bar}{elapsed} {desc}"}
                bar = shown.enter_context(progress_bar(total=total, **options))
            bar.n = total - latest[0].unsettled
            bar.set_description_str(progress_words(latest[0], total))

    known = Conclusions()
    with suppress(KeyboardInterrupt), ExitStack() as shown:
        return complete(in_slices(played, known, max_states, latest.append), show_progress)
    return complete(_proven_so_far(played, known))


def _proven_so_far(game: Game, known: Conclusions) -> Slices[Review]:
    """The review of one that was interrupted. With no patience, the hunt makes no search."""
    point = yield from find_turning_point(list(game), known, max_states=1, patience=0)
    won = point.last_winnable
    line = Line() if won is None else (yield from known.line(game[won]))
    verdicts = tuple(map(point.verdict_at, range(len(game))))
    return Review(verdicts, won, point.first_lost, line, game)


def in_slices(
    game: Game, known: Conclusions, max_states: int, on_progress: Callable[[TurningPoint], None]
) -> Slices[Review]:
    """`review` for the package's own use, of a game that nothing else will change."""
    game.start.check_known()
    positions = list(game)
    # Positions of one game have most of what follows them in common.
    hunt = partial(
        find_turning_point, positions, known, on_progress=on_progress, proofs=solver.Proofs()
    )
    point = yield from hunt(max_states=min(max_states, QUICK_STATES))
    if point.unsettled and max_states > QUICK_STATES:
        point = yield from hunt(max_states=max_states, patience=_HARD_POSITIONS)
    won = point.last_winnable
    line = Line() if won is None else (yield from known.line(positions[won]))
    verdicts = tuple(map(point.verdict_at, range(len(positions))))
    bad_luck = False
    if won is not None and point.first_lost == won + 1:
        bad_luck = was_bad_luck(positions[won].observed(), game.moves[won])
    return Review(verdicts, won, point.first_lost, line, game, bad_luck)


def progress_words(point: TurningPoint, total: int) -> str:
    """How far the review of `total` positions has come. The states move in a long search too."""
    words = f"Reviewing: {total - point.unsettled:,} of {total:,} positions decided"
    return f"{words}; {point.states:,} states at step {point.probe:,}" if point.states else words
