"""A game: a start, and the tree of every move played from it."""

import copy
from collections.abc import Mapping, Sequence
from contextlib import suppress
from os import PathLike
from types import MappingProxyType
from typing import Self

from ..errors import IllegalMoveError, OptionError, brief
from ..rules import deals
from ..rules.cards import Card
from ..rules.moves import Line, LineLike, Move, as_line, read_moves
from ..rules.observations import Observation
from ..rules.partly_known import PartlyKnown
from ..rules.positions import Position, follow
from ..rules.refusals import refusal
from ..rules.variants import SPIDERETTE, Rules, check_same_game, rules_for
from ..wording import counted
from . import following, levels
from .history import History, Node
from .lock import LOCK
from .notes import Note, checked_note
from .studies import Study
from .walks import Walk, check_step


class Game(Walk):
    """A game from a `deal` number, a `level` or a `position`; by default an easy one.

    `variant` is "spiderette", the default, "spider" or "scorpion".
    `suits` is 1, 2 or 4: by default 2, or 4 in Scorpion.
    `level` is "easy", "medium", "hard" or "any", and a `seed` repeats its choice of deal.
    From an `Observation` it follows a real game, whose cards are named as they show.
    `game[n]` is the position after n of `game.moves`.
    """

    def __init__(
        self,
        *,
        deal: int | str | None = None,
        level: str | None = None,
        position: Position | Observation | str | None = None,
        suits: int | None = None,
        relaxed: bool | None = None,
        seed: int | None = None,
        variant: str | None = None,
    ) -> None:
        if sum(source is not None for source in (deal, level, position)) > 1:
            raise OptionError("give one of deal, level and position, not several")
        if seed is not None and (deal is not None or position is not None):
            raise OptionError("seed picks the deal of a level, so it cannot go with a given start")
        self._level = self._deal = self._suits = None
        if position is not None:
            start = _given_start(position, suits, relaxed, variant)
        else:
            rules = rules_for(SPIDERETTE.name if variant is None else variant)
            self._suits = deals.suits_for(rules, suits)
            if deal is None:
                self._level = levels.check_level("easy" if level is None else level)
                deal = levels.pick(self._level, self._suits, rules.name, seed=seed)
            self._deal = deals.check_deal(deal)
            relaxed = False if relaxed is None else relaxed
            start = deals.deal(self._deal, suits=self._suits, relaxed=relaxed, variant=rules.name)
        self.history = History(start)
        self._study = Study()

    @property
    def deal(self) -> int | None:
        """The deal number, or None for a game that began at a given position."""
        return self._deal

    @property
    def suits(self) -> int | None:
        """1, 2 or 4, or None for a game that began at a given position."""
        return self._suits

    @property
    def level(self) -> str | None:
        """The level that the deal was drawn from, if it was drawn from one."""
        return self._level

    @property
    def followed(self) -> bool:
        """Whether this follows a real game, whose cards are named as they show."""
        return self.history.entered is not None

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def variant(self) -> str:
        return self.start.variant

    @property
    def relaxed(self) -> bool:
        return self.start.relaxed

    @property
    def start(self) -> Position:
        return self.history.nodes[0].position

    @property
    def position(self) -> Position:
        return self.history.current.position

    @property
    def moves(self) -> Line:
        """The moves from the start to the current position."""
        return self.history.walk()[1]

    @property
    def is_won(self) -> bool:
        return self.position.is_won

    @property
    def can_undo(self) -> bool:
        return self.history.current.parent is not None

    @property
    def can_redo(self) -> bool:
        return self.history.current.redo is not None

    @property
    def notes(self) -> Mapping[int, Note]:
        """The notes along `moves`, by step. Each has `text`, `mark` and `arrows`."""
        with LOCK:
            return MappingProxyType(self._notes_along(self.moves))

    def _notes_along(self, line: Line) -> dict[int, Note]:
        return self._study.notes_along(self.history.nodes[0], line)

    def annotate(
        self, step: int, text: str = "", *, mark: str | None = None, arrows: LineLike = ()
    ) -> None:
        """Replace the note on `game[step]`, or remove it if nothing is given.

        `mark`, such as "!" or "?!", judges the move that led there. `arrows` are written as moves.
        """
        with LOCK:
            step = check_step(step, len(self))
            self._note(self.moves, {step: checked_note(self[step], text, mark, arrows)})

    def _note(self, line: Line, notes: Mapping[int, Note]) -> None:
        def act() -> None:
            self._study.write(self.history.nodes[0], line, notes)
            self.history.edits += 1

        if notes:
            self.history.change(act)

    def _read(self, node: Node, line: LineLike) -> tuple[Line, dict[int, Note]]:
        """A line from `node`, and by step the notes that its comments and marks would make."""
        if not isinstance(line, str):
            return as_line(line), {}
        read = read_moves(line, node.position)
        moves = Line(move for move, _ in read)
        said = {n: (t.comment, t.mark) for n, (_, t) in enumerate(read, node.depth + 1)}
        said[node.depth] = "".join(typed.preface for _, typed in read[:1]), ""
        said = {step: words for step, words in said.items() if any(words)}
        if not said:
            return moves, {}
        # Only a followed game can have a line that is legal once its cards have been named.
        known: list[Move] = []
        with suppress(IllegalMoveError):
            position = node.position
            for move in moves:
                move, position = position.apply(move)
                known.append(move)
        start, whole = self.history.nodes[0], node.line() + known
        before, notes = self._notes_along(whole), {}
        for step, (text, mark) in said.items():
            note = before.get(step, Note()).joined(Note(text, mark))
            notes[step] = checked_note(node.position, note.text, note.mark, note.arrows)
        self._study.check_room(start, whole, notes)
        return moves, notes

    def play(self, line: LineLike, *, shows: following.Cards | None = None) -> None:
        """Play a move or a line of moves: all of it or, if one is illegal, none.

        In a followed game, `shows` names the cards that it deals or turns up, from left to right.
        A typed line's marks and `# comments` become notes.
        """

        def act() -> None:
            moves, notes = self._read(self.history.current, line)
            if shows:
                self._recast(following.learn(self.history, moves, shows))
            elif self.followed and any(p.is_waiting for _, p in follow(self.position, moves)):
                raise refusal("shows_needed")
            self._play_from(self.history.current, moves, notes)

        self.history.change(act)

    def _make(self, move: Move) -> None:
        """Play a move at a table, which asks afterwards for any unknown card that it shows."""
        self.history.change(lambda: self._play_from(self.history.current, Line([move])))

    def correct(self, wrong: Card | str, right: Card | str, *, column: int | None = None) -> None:
        """Put right a card of a followed game that shows as `wrong`, perhaps in a given column.

        The moves to here must stay legal. Those of other branches that do not are dropped.
        """
        with LOCK:
            self._correct(following.id_of(self.history.current, self._card(wrong), column), right)

    def _correct(self, id: int, right: Card | str) -> None:
        history = self.history
        history.change(lambda: self._recast(following.corrected(history, id, self._card(right))))

    def _card(self, card: Card | str) -> Card:
        cards = following.as_cards(card, following.entered_in(self.history).deck)
        if len(cards) != 1:
            raise OptionError(f"expected one card, not {brief(card)}")
        return cards[0]

    def _recast(self, entered: PartlyKnown) -> None:
        self._study.renumber(self.history.recast(entered))

    def go_to(self, line: LineLike) -> None:
        """Make current the position that `line` reaches from the start. Other lines are kept."""
        start = self.history.nodes[0]
        self.history.change(lambda: self._play_from(start, *self._read(start, line)))

    def _play_from(self, node: Node, moves: Line, notes: Mapping[int, Note] | None = None) -> None:
        start = node.position
        steps = [start.apply(moves[0])] if len(moves) == 1 else follow(start, moves)
        self.history.visit(self.history.extend(node, steps))
        if notes:
            self._study.write(self.history.nodes[0], self.moves, notes)
            self.history.edits += 1

    def undo(self) -> None:
        """Take back the last move. It stays in the history."""
        self.history.change(lambda: self._step_to(self.history.current.parent, "nothing_to_undo"))

    def redo(self) -> None:
        """Play again the move that was last taken back from here."""
        self.history.change(lambda: self._step_to(self.history.current.redo, "nothing_to_redo"))

    def _step_to(self, node: Node | None, reason: str) -> None:
        if not node:
            raise refusal(reason)
        self.history.visit(node)

    def restart(self) -> None:
        """Go back to the start. Every move stays in the history."""
        self.go_to(())

    def branches(self) -> tuple[Line, ...]:
        """Every line played, each from the start to its end, oldest first."""
        with LOCK:
            return tuple(node.line() for node in self.history.nodes[1:] if not node.children)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game, with all its branches, to a JSON file."""
        from ..storage.saves import save

        save(self, path)

    @staticmethod
    def load(path: str | PathLike[str]) -> "Game":
        """Read a saved game. Every move is replayed, and a file that fails says why."""
        from ..storage.saves import load

        return load(path)

    def to_code(self) -> str:
        """A short, URL-safe text of the start, hidden cards and all, and of `moves`."""
        from . import codes

        with LOCK:
            return codes.write(self)

    @staticmethod
    def from_code(code: str) -> "Game":
        """The game of a code, or of a link with one. An observation's gives a followed game."""
        from . import codes

        return codes.read(code)

    def __copy__(self) -> Self:
        # A copy that shared the history would move whenever the original did.
        with LOCK:
            return copy.deepcopy(self)

    def __len__(self) -> int:
        return self.history.current.depth + 1

    def _caption(self) -> str:
        game = " ".join([*self.rules.mention, "game"]).capitalize()
        facts = [f"{game} from a position" if self.deal is None else f"{game} of deal {self.deal}"]
        if self.followed:
            facts = [f"Followed {' '.join([*self.rules.mention, 'game'])}"]
        if self.suits:
            facts.append(counted(self.suits, "suit"))
        if self.relaxed:
            facts.append("relaxed")
        facts.append(counted(self.history.current.depth, "move"))
        return ", ".join(facts + ["won"] * self.is_won)

    def _notes(self) -> Mapping[int, Note]:
        return self.notes

    def _walk(self) -> tuple[Sequence[Position], Line]:
        return self.history.walk()


def numbered_game(deal: int, suits: int, level: str | None, rules: Rules) -> Game:
    """A game of a deal that has already been drawn from `level`."""
    game = Game(deal=deal, suits=suits, relaxed=rules.relaxed, variant=rules.name)
    game._level = level
    return game


def _given_start(
    position: Position | Observation | str,
    suits: int | None = None,
    relaxed: bool | None = None,
    variant: str | None = None,
) -> Position:
    if suits is not None:
        raise OptionError("a position has its own cards, so suits cannot go with it")
    start = Position.parse(position) if isinstance(position, str) else position
    start = PartlyKnown.seen(start) if isinstance(start, Observation) else start
    if not isinstance(start, Position):
        raise TypeError(
            f"position must be a Position, its notation or an Observation, not {brief(start)}"
        )
    check_same_game("the position", start.rules, variant)
    rules = start.rules if relaxed is None else rules_for(start.variant, relaxed)
    if isinstance(start, PartlyKnown):
        return PartlyKnown.of(start.columns, start.stock, start.deck, rules)
    # Always a plain Position: a search's merged one equals others whose moves are not its own.
    return Position.unchecked(start.columns, start.stock, rules)


def position_of(source: Position | Game | str) -> Position:
    """The position that a user means by a position, its notation or a game."""
    if isinstance(source, Game | Position | str):
        position = source.position if isinstance(source, Game) else _given_start(source)
        position.check_known()
        return position
    raise TypeError(
        f"expected a Position, its notation or a Game, not {brief(source)}; "
        "deal(42) gives the position of a deal number, and Game.load opens a saved game"
    )


def origin_of(source: Position | Game | str) -> tuple[int, int, int] | None:
    """The deal that a user's position comes from, its suits and the moves since, if known."""
    if isinstance(source, Game) and source.deal and source.suits:
        return source.deal, source.suits, len(source) - 1
    dealt = deals.number_of(source) if isinstance(source, Position) else None
    return (*dealt, 0) if dealt else None
