"""One run of the kernel's search, driven in short slices from Python."""

import time
from array import array
from collections.abc import Sequence
from functools import cache

from ..kernels.arrays import Array
from ..kernels.blocks import Block, Spares
from ..kernels.codes import encode_move
from ..rules.moves import Line, Move
from ..rules.positions import Position
from ..rules.variants import Rules
from . import free_memory, marks, weights
from . import memory as m
from .boards import encode, packed_size
from .course import Course, Lines
from .memory import Memory
from .verdicts import Stage, Stats

_SLICE = 20_000  # work for about a hundredth of a second
_ROOMS = (1 << 13, 1 << 16, 1 << 19)
_FIRST_PROOFS, _PROOFS_GROWTH = 1 << 13, 8
_FEW_STATES = 50_000  # until then, asking what memory is free would cost more than it could save
_RESERVE = 32_000_000 + 8 * m.MOST_PROOFS  # bytes left for the rest of the program, and for proofs
_NO_PROOFS = array("q", bytes(8 * _FIRST_PROOFS))
_NO_COUNTS = _NO_PROOFS[: m.COUNTERS]


@cache
def _spares(rules: Rules) -> Spares[Memory]:
    return Spares(lambda: m.allocate(rules, _ROOMS[0], _FIRST_PROOFS * _PROOFS_GROWTH))


def _block_for(start: Position, scores: Array) -> Block[Memory]:
    start.check_known()
    block = _spares(start.rules).take()
    block.arrays.weights[:] = scores
    block.arrays.board[:] = block.arrays.child[:] = memoryview(encode(start)).cast("b")
    return block


def score(position: Position) -> int:
    """The solver's score of a position, in points. Lower is better, and a win is 0."""
    if position.is_won:
        return 0
    block = _block_for(position, weights.load(position.rules.name, "solve"))
    points = block.call("score")
    _spares(position.rules).give_back(block)
    return points


class Search:
    """With a `limit` it looks only for shorter wins, starting from every state along `guide`.

    Its memory starts small, and grows towards the budget.
    """

    def __init__(
        self,
        start: Position,
        scores: Array,
        max_states: int,
        *,
        seed: int = 0,
        guide: Sequence[Move] = (),
        limit: int = 0,
    ) -> None:
        self._rules = start.rules
        self._block = self._first = _block_for(start, scores)
        self._began = time.perf_counter()
        counters = self._counters
        counters[:] = _NO_COUNTS
        counters[m.BUDGET], counters[m.GUIDE_SIZE], counters[m.STRIDE] = max_states, len(guide), 1
        counters[m.SEED], counters[m.LIMIT] = seed, limit
        counters[m.ROOM] = min(max_states, _ROOMS[0])
        counters[m.SEEN_SIZE] = m.seen_size(counters[m.ROOM])
        self._block.arrays.guide[marks.IS_MARKED] = 0
        self._block.arrays.guide[: len(guide)] = array("h", map(encode_move, guide))
        self.proofs = _NO_PROOFS
        self._visits, self._seconds = [0], [0.0]
        self.is_short_of_memory = False

    def close(self) -> None:
        """Let the next search have this one's first memory. Ask nothing of it afterwards."""
        _spares(self._rules).give_back(self._first)
        del self._block, self._first

    @property
    def _counters(self) -> Array:
        return self._block.arrays.counters

    @property
    def seconds(self) -> float:
        return self._seconds[-1]

    @property
    def states(self) -> int:
        return int(self._counters[m.STATES])

    @property
    def marks(self) -> Array:
        """The notes of `marks.py`. Set them before the first step of a search with no guide."""
        return self._block.arrays.guide[: marks.SIZE]

    @property
    def proofs(self) -> Array:
        """A copy of the table of the easier game. Its size is a power of two."""
        table = array("q")
        table.frombytes(self._block.arrays.proofs[: self._counters[m.PROOFS_SIZE]].cast("B"))
        return table

    @proofs.setter
    def proofs(self, table: Array) -> None:
        if len(table) > len(self._block.arrays.proofs):
            self._move(self._counters[m.ROOM], len(table))
        self._block.arrays.proofs[: len(table)] = table
        self._counters[m.PROOFS_SIZE] = len(table)

    def step(self) -> int:
        """Search a little further, and return the kernel's status."""
        status = self._block.call("advance", _SLICE)
        self._visits.append(self._counters[m.VISITS])
        self._seconds.append(time.perf_counter() - self._began)
        if status not in (m.CRAMPED, m.FORGETFUL):
            return status
        try:
            self._add_room() if status == m.CRAMPED else self._add_proofs()
        except MemoryError:
            self.is_short_of_memory = True
            return m.SPENT
        return m.PAUSED

    def _add_room(self) -> None:
        """The last step goes straight to the budget: the system lends pages only as they are
        written, and a later copy would take too long for a prompt Ctrl+C.
        """
        counters = self._counters
        if self.states > _FEW_STATES:
            # A container kills a process that passes its cap, so the budget is cut to what is free.
            fits = (free_memory.for_this_process() - _RESERVE) // m.bytes_per_state(self._rules)
            if fits <= counters[m.ROOM]:
                raise MemoryError
            if fits < counters[m.BUDGET]:
                counters[m.BUDGET], self.is_short_of_memory = fits, True
        budget = counters[m.BUDGET]
        room = next((room for room in _ROOMS if counters[m.ROOM] < room <= budget // 2), budget)
        self._move(room, m.MOST_PROOFS if room > _ROOMS[1] else _FIRST_PROOFS * _PROOFS_GROWTH**2)

    def _add_proofs(self) -> None:
        """An entry's place is the low bits of a number, so one of its copies is in place."""
        size = self._counters[m.PROOFS_SIZE]
        if size * _PROOFS_GROWTH > len(self._block.arrays.proofs):
            self._move(self._counters[m.ROOM], size * _PROOFS_GROWTH)
        proofs = self._block.arrays.proofs
        for at in range(size, size * _PROOFS_GROWTH, size):
            proofs[at : at + size] = proofs[:size]
        self._counters[m.PROOFS_SIZE] *= _PROOFS_GROWTH

    def _move(self, room: int, proofs: int) -> None:
        """Go on in a new block, with room for so many states and proofs."""
        old, counters = self._block.arrays, self._counters
        seen = old.seen[: counters[m.SEEN_SIZE] if self.states else 0]
        block = m.allocate(self._rules, room, max(proofs, counters[m.PROOFS_SIZE]), len(seen))
        used = {
            "easier": 0,
            "proofs": counters[m.PROOFS_SIZE],
            "nodes": self.states * m.NODE_SIZE,
            "boards": counters[m.SLOTS] * packed_size(self._rules),
            "crowds": counters[m.SLOTS] * m.CROWD_ROW,
            "seen": 0,
            "old_seen": 0,
        }
        for name, source, target in zip(old._fields, old, block.arrays, strict=True):
            target[: used.get(name)] = source[: used.get(name)]
        block.arrays.old_seen[:] = seen
        block.arrays.counters[m.ROOM], block.arrays.counters[m.SEEN_SIZE] = room, m.seen_size(room)
        block.call("rehash", len(seen))
        self._block = block

    def winning_line(self) -> Line:
        """The moves to the win that has just been found, or else to the best state so far."""
        goal = self._counters[m.BEST_NODE]
        return Lines(self._block.arrays.nodes, [goal]).to(goal)

    def tighten(self, limit: int) -> None:
        self._counters[m.LIMIT] = limit

    def stats(self) -> Stats:
        now = self._counters.tolist()
        stages = tuple(
            Stage(left, now[m.MADE + left], now[m.EXPANDED + left], now[m.REPEATED + left])
            for left in range(self._rules.deals, -1, -1)
        )
        return Stats(
            states=now[m.STATES],
            expansions=sum(stage.expansions for stage in stages),
            duplicates=sum(stage.duplicates for stage in stages),
            peak_frontier=now[m.PEAK],
            depth=now[m.DEPTH],
            seconds=self.seconds,
            course=Course(self._block.arrays, len(stages), self._visits, self._seconds),
            stages=stages,
        )
