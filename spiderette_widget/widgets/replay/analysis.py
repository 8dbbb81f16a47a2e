"""A Replay's own copy of its source: the tree of moves, and what is known of each position."""

import copy
import os
from collections.abc import Sequence
from contextlib import suppress
from typing import cast

from ...analysis.assessments import Assessment
from ...analysis.losing_moves import TurningPoint
from ...analysis.reviews import Review
from ...analysis.stories import Story
from ...analysis.verdict_store import Conclusions
from ...errors import OptionError, SpideretteError, brief
from ...game.game import Game, numbered_game
from ...game.history import Node
from ...game.lock import LOCK
from ...game.notes import Note
from ...rules.moves import Line, LineLike, Move
from ...rules.positions import Position, follow
from ...rules.table_parser import is_meant_as_table
from ...solver import Bounded, Result
from ...solver.verdicts import Verdict

Source = Result | Story | Game | Review | Assessment | Position | str | os.PathLike[str]


class Analysis:
    """`main` is the end of the source's line. Every other line in the tree is a variation.

    Searches add to it from the background, so it changes only under the lock.
    """

    def __init__(self, sources: Source | Sequence[Source]) -> None:
        source, *others = _one_or_two(sources)
        self.result = source if isinstance(source, Result) else None
        self.story = source if isinstance(source, Story) else None
        self.game = _own_game(source)
        self.title = (self.result or self.game)._caption()
        self.nodes = self.game.history.nodes
        self.main = self.game.history.current
        self.main_line = self.game.history.path
        self.verdicts: list[Verdict] = []
        self.checked: dict[Node, dict[Move, Verdict]] = {}
        """The verdicts after a position's legal moves, whether or not they are in the tree."""
        self.wins: dict[Node, Node] = {}
        """The end of the line that the solver gave from a position."""
        self.unlucky: set[Node] = set()
        """The nodes whose move threw the win away, although the coach finds no better."""
        self.assessments = {self.main: source} if isinstance(source, Assessment) else {}
        """By the end of the line that was assessed."""
        self.win_starts: dict[Node, Node] = {}
        """The reverse, which also keeps the lines that a shorter one has replaced."""
        self.shortest: dict[Node, tuple[Bounded, int]] = {}
        """The best line from a position, and the most effort that was spent on it."""
        self.conclusions = Conclusions()
        """Shared by the questions, so that one asked again goes on from where it was stopped."""
        self._numbers = {node: node.index for node in self.nodes}
        self._take_variations()
        self.catch_up()
        if isinstance(source, Result | Story):
            self.note(self.nodes[0], source.verdict)
        elif isinstance(source, Review):
            self.note_review(self.main, source)
        self.second = self._add_second(others[0]) if others else None
        """The end of the line that is shown beside the main one."""

    def _add_second(self, source: Source) -> Node:
        game, root = _own_game(source), self.nodes[0]
        if game.start != self.game.start:
            raise OptionError("the two lines must begin at the same position")
        is_found = isinstance(source, Result | Story) and game.is_won
        end = (self.add_win if is_found else self.add)(root, game.moves)
        own = self.game._notes_along(game.moves)
        notes = {n: own.get(n, Note()).joined(note).clipped() for n, note in game.notes.items()}
        self.game._note(game.moves, notes)
        return end

    def is_solvers(self, end: Node) -> bool:
        """Whether the solver gave the line that ends there."""
        return end in self.win_starts or (end is self.main and bool(self.result or self.story))

    def _take_variations(self) -> None:
        """Those that were kept with the game join the tree, for as long as it has room."""
        study, nodes = self.game._study, dict(enumerate(self.nodes))
        tried, study.variations = study.variations, {}
        with suppress(SpideretteError):
            for (parent, move), number in tried.items():
                step = nodes[parent].position.apply(move)
                nodes[number] = self.game.history.extend(nodes[parent], [step])
                self._numbers.setdefault(nodes[number], number)
        study.notes = {nodes[at].index: note for at, note in study.notes.items() if at in nodes}

    def keep_variations(self, source: Game) -> bool:
        """Add what is new in the tree to the study of the source, and say whether anything was."""
        if source.history.entered != self.game.history.entered:
            return False  # The cards of a followed game have changed since this copy was made.
        new = self.nodes[len(self._numbers) :]
        for node in new:
            if node.parent and node.move:
                self._numbers[node] = source._study.vary(self._numbers[node.parent], node.move)
        return bool(new)

    def add(self, node: Node, line: Line) -> Node:
        """Play a line from `node`, all of it or none, and return its last node."""
        steps = follow(node.position, line)
        with LOCK:
            end = self.game.history.extend(node, steps)
            self.catch_up()
            return end

    def add_typed(self, node: Node, line: LineLike) -> Node:
        """The same for a user's line, whose comments and marks become notes."""
        with LOCK:
            moves, notes = self.game._read(node, line)
            end = self.add(node, moves)
            self.game._note(end.line(), notes)
            return end

    def add_win(self, node: Node, line: Line) -> Node:
        with LOCK:
            known = len(self.nodes)
            self.wins[node] = self.add(node, line)
            for new in self.nodes[known:]:
                self.game._study.note_hint(new)
            self.win_starts[self.wins[node]] = node
            return self.wins[node]

    def catch_up(self) -> None:
        """Give each new node the verdict that needs no search."""
        for node in self.nodes[len(self.verdicts) :]:
            self.verdicts.append(Verdict.UNKNOWN)
            position = node.position
            if position.is_won:
                self.note(node, Verdict.WINNABLE)
            elif position.is_waiting:
                continue
            elif position.is_dead_end or not (node.children or position.legal_moves()):
                self.note(node, Verdict.LOST)
            elif node.parent and node.move:
                self.note(node, self.verdict_after(node.parent, node.move))

    def verdict_after(self, node: Node, move: Move) -> Verdict:
        """What is known of the position that a legal move leads to."""
        if self.verdicts[node.index] is Verdict.LOST:
            return Verdict.LOST
        known = [self._verdict(child) for child in node.children if child.move == move]
        known.append(self.checked.get(node, {}).get(move, Verdict.UNKNOWN))
        return next((verdict for verdict in known if verdict is not Verdict.UNKNOWN), known[-1])

    def _verdict(self, node: Node) -> Verdict:
        return self.verdicts[node.index] if node.index < len(self.verdicts) else Verdict.UNKNOWN

    def note(self, node: Node, verdict: Verdict) -> None:
        """Record a verdict. A win holds for every earlier position, and a loss for every later."""
        with LOCK:
            waiting = [] if verdict is Verdict.UNKNOWN else [node]
            while waiting:
                node = waiting.pop()
                # `catch_up` passes a loss on to the nodes that it has not reached yet.
                if node.index < len(self.verdicts) and self._verdict(node) is Verdict.UNKNOWN:
                    self.verdicts[node.index] = verdict
                    if verdict is Verdict.LOST:
                        waiting += node.children
                    elif node.parent:
                        waiting.append(node.parent)

    def note_move(self, node: Node, move: Move, verdict: Verdict) -> None:
        """Record the verdict after one legal move, and what follows from it."""
        with LOCK:
            self.checked.setdefault(node, {})[move] = verdict
            for child in node.children:
                if child.move == move:
                    self.note(child, verdict)
            after = {self.verdict_after(node, legal) for legal in node.position.legal_moves()}
            if verdict is Verdict.WINNABLE or after == {Verdict.LOST}:
                self.note(node, verdict)

    def note_bounds(self, line: list[Node], bounds: Review | TurningPoint) -> None:
        if bounds.last_winnable is not None:
            self.note(line[bounds.last_winnable], Verdict.WINNABLE)
        if bounds.first_lost is not None:
            self.note(line[bounds.first_lost], Verdict.LOST)

    def note_review(self, end: Node, review: Review) -> None:
        line = line_to(end)
        self.note_bounds(line, review)
        if review.losing_move and review._bad_luck:
            with LOCK:
                self.unlucky.add(line[review.losing_move])
        if review.last_winnable is not None and review.winning_line:
            self.add_win(line[review.last_winnable], review.winning_line)

    def is_main(self, node: Node) -> bool:
        return node.depth <= self.main.depth and self.main_line[node.depth] is node

    def end_of(self, node: Node) -> Node:
        """Where the line through `node` ends: the main line, or else the oldest."""
        if self.is_main(node):
            return self.main
        while node.children:
            node = node.children[0]
        return node

    def game_at(self, node: Node) -> Game:
        """A copy of the whole tree, with `node` current."""
        game = copy.copy(self.game)
        history = game.history
        # By way of the main line, so that Redo leads along it.
        for index in (0, self.main.index, node.index):
            history.visit(history.nodes[index])
        return game


class Shown(Game):
    """A game at the position that a board showed. Until it moves, it is saved as the board is."""

    def __init__(self, analysis: Analysis, node: Node) -> None:
        vars(self).update(vars(analysis.game_at(node)))
        self._visit, self._main = (node.index, len(self.history.nodes)), analysis.main.index

    def save(self, path: str | os.PathLike[str]) -> None:
        saved = copy.copy(self)
        history = saved.history
        if self._visit == (history.current.index, len(history.nodes)):
            history.visit(history.nodes[self._main])
        Game.save(saved, path)


def line_to(end: Node) -> list[Node]:
    """The nodes from the start to `end`."""
    line = [end]
    while parent := line[-1].parent:
        line.append(parent)
    return line[::-1]


def send_line(end: Node, step: int, game: Game) -> None:
    """Add the line to `end` to a game of the same start, and make one of its steps current.

    It is one change, so a table never sees the end of a winning line that nobody has played.
    """
    steps, history = follow(game.start, end.line()), game.history

    def send() -> None:
        history.visit(history.extend(history.nodes[0], steps))
        history.visit(history.path[step])

    history.change(send)


def _one_or_two(sources: Source | Sequence[Source]) -> Sequence[Source]:
    if type(sources) not in (list, tuple):
        return [cast(Source, sources)]
    sources = cast(Sequence[Source], sources)
    if len(sources) != 2:
        raise OptionError(f"Replay shows two lines side by side, not {len(sources):,}")
    return sources


def _own_game(source: Source) -> Game:
    if isinstance(source, Result | Story):
        deal, suits, played = source._origin or (None, None, 0)
        if deal and suits and not played:
            game = numbered_game(deal, suits, None, source.start.rules)
        else:
            game = Game(position=source.start)
        game.play(source.moves)
        return game
    if isinstance(source, Position) or (isinstance(source, str) and is_meant_as_table(source)):
        return Game(position=source)
    if isinstance(source, Game | Review | Assessment):
        return copy.copy(source if isinstance(source, Game) else source._game)
    if isinstance(source, str | os.PathLike):
        return Game.load(source)
    raise TypeError(
        "Replay takes a solver result, a story, a game, a review, an assessment, a position, "
        f"the path of a saved game or a list of two, not {brief(source)}"
    )
