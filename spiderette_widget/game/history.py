"""The tree of moves behind a game. Saves and widgets work on this; users work on `Game`."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import pairwise

from ..errors import IllegalMoveError
from ..rules.moves import MAX_MOVES, Line, Move
from ..rules.partly_known import PartlyKnown
from ..rules.positions import Position
from ..rules.refusals import refusal
from .card_ids import CardIds
from .lock import LOCK

_State = tuple[Position, list[tuple[int, Move]], list[int], int]
_Walked = tuple["Node", tuple[Position, ...], Line]


@dataclass(eq=False, slots=True, repr=False)
class Node:
    """A position in the tree. `index` is its place in `History.nodes`, after its parent's."""

    index: int
    depth: int
    parent: "Node | None"
    move: Move | None
    position: Position
    card_ids: CardIds
    children: list["Node"] = field(default_factory=list)
    redo: "Node | None" = None

    def line(self) -> Line:
        """The moves from the start to here."""
        moves, node = [], self
        while node.parent and node.move:
            moves.append(node.move)
            node = node.parent
        return Line(reversed(moves))


@contextmanager
def building() -> Iterator[None]:
    """Pause the garbage collector, which would walk a growing tree again and again for nothing."""
    was_enabled = gc.isenabled()
    try:
        gc.disable()
        yield
    finally:
        if was_enabled:
            gc.enable()


class History:
    """Nodes are only ever added, so an index means the same node for the life of the game.
    The one exception is a card of a followed game that is corrected: see `recast`.

    JupyterLab can deliver a gesture on one thread while a cell plays on another, so every
    change is made through `change`.
    """

    lock = LOCK

    def __init__(self, start: Position) -> None:
        self.entered = start if isinstance(start, PartlyKnown) else None
        """The start of a followed game, with the cards that have been named and no others."""
        start = self.entered.counted() if self.entered else start
        self.nodes = [Node(0, 0, None, None, start, CardIds.first(start))]
        self._path = self.nodes[:]
        self._walked: _Walked = self.nodes[0], (start,), Line()
        self.edits = 0
        """Counts the changes beside the tree, such as to a note, that listeners must hear of."""
        self._listeners: list[Callable[[], None]] = []

    def __getstate__(self) -> _State:
        """Flat, since copy and pickle would recurse once for each move. Listeners stay behind."""
        with LOCK:
            moves = [
                (node.parent.index, node.move) for node in self.nodes if node.parent and node.move
            ]
            redos = [node.redo.index for node in self.nodes if node.redo]
            return self.entered or self.nodes[0].position, moves, redos, self.current.index

    def __setstate__(self, state: _State) -> None:
        start, moves, redos, current = state
        History.__init__(self, start)
        with building():
            for parent, move in moves:
                self.extend(self.nodes[parent], [self.nodes[parent].position.apply(move)])
        for node in map(self.nodes.__getitem__, redos):
            if node.parent:
                node.parent.redo = node
        self.visit(self.nodes[current])

    def __deepcopy__(self, memo: object) -> "History":
        twin = History.__new__(History)
        twin.__setstate__(self.__getstate__())
        return twin

    @property
    def path(self) -> list[Node]:
        """The nodes from the start to the current one, as they are now."""
        return self._path[:]

    @property
    def current(self) -> Node:
        return self._path[-1]

    def walk(self) -> tuple[tuple[Position, ...], Line]:
        """The positions and moves of `path`. They are kept, or indexing each would be quadratic."""
        walked = self._walked
        if walked[0] is not self.current:
            path = self.path
            moves = Line(node.move for node in path if node.move)
            walked = self._walked = path[-1], tuple(node.position for node in path), moves
        return walked[1:]

    def subscribe(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Call `listener` after each change. The function returned stops that."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def change(self, action: Callable[[], object]) -> None:
        """Act, and tell the listeners if anything changed. Under the lock, they hear it in order.

        Ctrl+C may fall anywhere in this. The listeners are then told once more, so each must
        bear hearing of a change twice. As a context manager, this would miss one in `__exit__`.
        """
        with LOCK:
            before = self._stamp()
            try:
                action()
                if before != self._stamp():
                    self._tell()
            except KeyboardInterrupt:
                self._mend()
                if before != self._stamp():
                    self._tell()
                raise

    def _stamp(self) -> object:
        return self.current, len(self.nodes), self.entered, self.edits

    def recast(self, entered: PartlyKnown) -> dict[int, Node]:
        """Give a followed game's cards other faces, under which the current line must be legal.

        Other moves that are no longer legal go. It returns the nodes that stay, by their old index.
        """
        found = {self.nodes[0]: (entered.counted(), self.nodes[0].card_ids)}
        for node in self.nodes:
            if node.parent in found and node.move:
                before, ids = found[node.parent]
                with suppress(IllegalMoveError):
                    after = before.after(node.move)
                    found[node] = after, ids.after(node.move, after)
        kept = {node.index: node for node in found}
        for index, node in enumerate(found):
            node.index, (node.position, node.card_ids) = index, found[node]
            node.children = [child for child in node.children if child in found]
            if node.redo not in found:
                node.redo = node.children[-1] if node.children else None
        self.nodes[:], self.entered = found, entered
        self._walked = self.nodes[0], (self.nodes[0].position,), Line()
        return kept

    def _tell(self) -> None:
        # Each is called even if an earlier one raises: autosave is among them.
        with ExitStack() as calls:
            for listener in reversed(self._listeners):
                calls.callback(listener)

    def _mend(self) -> None:
        """Make the links that an interrupted `extend` or `visit` may have left wrong."""
        last = self.nodes[-1]
        if last.parent and last not in last.parent.children:
            last.parent.children.append(last)
        if last.parent and not last.parent.redo:
            last.parent.redo = last
        for parent, child in pairwise(self._path):
            parent.redo = child

    def extend(self, node: Node, steps: Sequence[tuple[Move, Position]]) -> Node:
        """Add legal steps below `node`, reusing those already there, and return the last node."""
        shared = 0
        for move, _ in steps:
            child = next((child for child in node.children if child.move == move), None)
            if child is None:
                break
            node, shared = child, shared + 1
        if len(self.nodes) - 1 + len(steps) - shared > MAX_MOVES:
            raise refusal("history_full", count=MAX_MOVES)
        for move, position in steps[shared:]:
            card_ids = node.card_ids.after(move, position)
            child = Node(len(self.nodes), node.depth + 1, node, move, position, card_ids)
            # Listed first, so that Ctrl+C cannot leave a child whose index is another node's.
            self.nodes.append(child)
            node.children.append(child)
            node.redo = child
            node = child
        return node

    def visit(self, node: Node) -> None:
        """Make `node` current. Redo from any node above it then leads back to it."""
        below = []
        while node.parent and (node.depth >= len(self._path) or self._path[node.depth] is not node):
            below.append(node)
            node.parent.redo = node
            node = node.parent
        # One assignment, so that a reader on another thread sees the old path or the new one.
        self._path[node.depth + 1 :] = below[::-1]
