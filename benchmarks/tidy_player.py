"""A fair player that shares no code, weight or training with the coach or the solver.

It looks through the tables that it can reach before a card shows, tidiest first, and plays the line
to the tidiest one that turns a card up or deals. For speed a column is a string of bytes.
"""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush

import spiderette_widget as sp

TABLES = 60
LAST_TABLES = 1000
"""How many tables it expands before it chooses, and before it gives up."""

FACE_DOWN = 0xFF
SUIT = 16
"""A card's byte is its rank, plus a multiple of this."""

COLUMN, HIDDEN, OFF_SUIT, BREAK, UPHILL, DEALING = 8, 6, 4, 9, 2, 12

Table = tuple[bytes, ...]
Step = tuple[int, int, int]


def play(seen: sp.Observation) -> list[str]:
    start = tuple(
        bytes(c.rank + SUIT * "CDHS".index(c.suit) if c.face_up else FACE_DOWN for c in column)
        for column in seen.columns
    )
    waiting: list[tuple[int, int, tuple[Step, ...], Table]] = [(0, 0, (), start)]
    met, ways = {start}, list[tuple[int, int, tuple[Step, ...], bool]]()
    for expanded in range(LAST_TABLES):
        if not waiting or (ways and expanded >= TABLES):
            break
        score, length, line, table = heappop(waiting)
        if seen.stock and (all(table) or seen.relaxed):
            ways.append((score + DEALING, length, line, True))
        for step, change, after in moves(table):
            if after not in met:
                met.add(after)
                entry = score + change, length + 1, (*line, step)
                if not (seen.stock or any(after)):
                    return written(entry[2], deals=False)
                if turns_up(after[step[0]]) or turns_up(after[step[1]]):
                    ways.append((*entry, False))
                else:
                    heappush(waiting, (*entry, after))
    return written(min(ways)[2], deals=min(ways)[3]) if ways else []


def written(line: tuple[Step, ...], *, deals: bool) -> list[str]:
    return [f"{a + 1}>{b + 1}x{count}" for a, b, count in line] + ["deal"] * deals


def turns_up(column: bytes) -> bool:
    return bool(column) and column[-1] == FACE_DOWN


def moves(table: Table) -> Iterator[tuple[Step, int, Table]]:
    """Each move, what it adds to the mess, and the table after it. One empty column is enough."""
    places: dict[int, list[int]] = {}
    for index, column in enumerate(table):
        if column:
            places.setdefault(column[-1] % SUIT - 1, []).append(index)
    empty = [table.index(b"")] if b"" in table else []
    for source, column in enumerate(table):
        for count in range(1, top_run(column) + 1):
            for target in places.get(column[-count] % SUIT, []) + empty * (count < len(column)):
                left, grown = column[:-count], table[target] + column[-count:]
                if top_run(grown) == 13:
                    grown = grown[:-13]
                after = list(table)
                after[source], after[target] = left, grown
                change = mess(left) + mess(grown) - mess(column) - mess(table[target])
                yield (source, target, count), change, tuple(after)


@lru_cache(1 << 16)
def top_run(column: bytes) -> int:
    length = min(1, len(column))
    while length < len(column) and column[-length - 1] == column[-length] + 1:
        length += 1
    return length


@lru_cache(1 << 16)
def mess(column: bytes) -> int:
    if len(column) < 2:
        return COLUMN * len(column) + HIDDEN * turns_up(column)
    under, card = column[-2:]
    if under == FACE_DOWN:
        return mess(column[:-1]) + (HIDDEN if card == FACE_DOWN else BREAK)
    gap = under % SUIT - card % SUIT
    added = OFF_SUIT * (under != card + 1) if gap == 1 else BREAK + UPHILL * (gap < 0)
    return mess(column[:-1]) + added
