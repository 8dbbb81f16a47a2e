"""What each sentence of the coach claims, checked on plain lists of the names of cards.

Nothing here uses the coach's own measures. A face-down card is "?".
"""

from collections import Counter
from copy import copy
from functools import cache
from itertools import combinations, pairwise

from spiderette_widget import Move

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]


def rank(card):
    return RANKS.index(card[:-1]) + 1


def follows(under, card):
    return "?" not in (under, card) and rank(under) == rank(card) + 1


@cache
def suited(under, card):
    return follows(under, card) and under[-1] == card[-1]


def is_run(cards):
    return bool(cards) and "?" not in cards and all(suited(*pair) for pair in pairwise(cards))


def spelt(run):
    first, last = run.split("–")[0], run.split("–")[-1]
    return [RANKS[n - 1] + first[-1] for n in range(rank(first), rank(last) - 1, -1)]


def holds(column, cards):
    return any(column[n : n + len(cards)] == cards for n in range(len(column)))


def pieces(column):
    cards = [card for card in column if card != "?"]
    return bool(cards) + sum(not suited(*pair) for pair in pairwise(cards))


def top_run(column):
    size = 0
    while size < len(column) and is_run(column[-size - 1 :]):
        size += 1
    return column[len(column) - size :]


class Table:
    """The columns after some moves. Nothing turns up, and a deal is only noted."""

    def __init__(self, seen, moves=()):
        self.seen, self.moves, self.deals, self.home, self.log = seen, list(moves), False, 0, []
        self.columns = [[card.name for card in column] for column in seen.columns]
        for move in moves:
            self.deals = move.is_deal
            if not move.is_deal:
                self._carry(move.source, move.target, move.count)

    def _carry(self, source, target, count):
        cards, onto = self[source][-count:], self[target][-1] if self[target] else None
        self.log.append((cards, onto, source, target))
        del self[source][-count:]
        self[target].extend(cards)
        for column in self.columns:
            while len(top_run(column)) == 13:
                del column[-13:]
                self.home += 1

    def __getitem__(self, number):
        return self.columns[number - 1]

    @property
    def spaces(self):
        return self.columns.count([])

    @property
    def tops(self):
        return [column[-1] for column in self.columns if column and column[-1] != "?"]

    def dealt_on(self, column):
        return self.deals and column <= self.seen.stock

    def fills_by_deal(self):
        return self.deals and [] in self.columns[: self.seen.stock]

    def turns(self):
        return {n for n, column in enumerate(self.columns, 1) if column[-1:] == ["?"]}

    def fits(self, card, onto):
        in_suit = self.seen.variant == "scorpion"
        if onto is None:
            return not in_suit or rank(card) == 13
        return suited(onto, card) if in_suit else follows(onto, card)

    def options(self):
        for source, column in enumerate(self.columns, 1):
            is_free = self.seen.variant == "scorpion"
            for count in range(
                1, 1 + (len(column) - column.count("?") if is_free else len(top_run(column)))
            ):
                for target, other in enumerate(self.columns, 1):
                    if target != source and self.fits(column[-count], other[-1] if other else None):
                        yield Move(source, target, count)

    def after(self, move):
        later = copy(self)
        later.columns, later.log = [list(each) for each in self.columns], list(self.log)
        later.moves = [*self.moves, move]
        later._carry(move.source, move.target, move.count)
        return later

    def soon_turns(self):
        """The columns whose last face-up card can leave within two moves."""

        def bared(table):
            return {m.source for m in table.options() if table[m.source][: -m.count][-1:] == ["?"]}

        quiet = [t for t in map(self.after, self.options()) if t.turns() == self.turns()]
        has_room = self.spaces and self.seen.variant != "scorpion"
        by_space = {n for n in self.turns() if has_room and len(self[n]) > 1}
        return bared(self).union(by_space, *map(bared, quiet))

    def can_turn_up(self):
        """Whether any line from here uncovers a face-down card."""
        waiting, reached = [self], {str(sorted(self.columns))}
        while waiting:
            table = waiting.pop()
            for later in map(table.after, table.options()):
                if later.turns():
                    return True
                if (key := str(sorted(later.columns))) not in reached:
                    reached.add(key)
                    waiting.append(later)
        return False

    def emptying(self):
        return {
            (self[m.source][0], self[m.target][-1], m.source)
            for m in self.options()
            if m.count == len(self[m.source]) and self[m.target]
        }

    def fitting(self, beyond=0):
        tops = [each[-1] for each in self.columns[beyond:] if each and each[-1] != "?"]
        return sum(any(self.fits(c.name, top) for top in tops) for c in self.seen.unseen)

    def links(self):
        return Counter(pair for column in self.columns for pair in pairwise(column))

    def put(self, run, onto):
        """The columns from which the line takes these cards to that one, or to an empty column."""
        return [entry[2] for entry in self.log if is_move(entry, run, onto)]


def first(run):
    return run.split("–")[0].split("+")[0]


def parks(table, run):
    """Whether these cards go to an empty column, and the first of them leaves it again."""
    return any(
        (cards[0], onto) == (first(run), None)
        and (
            table[target][:1] != cards[:1]
            or any(m[2] == target and m[0][0] == cards[0] for m in table.log[n + 1 :])
        )
        for n, (cards, onto, _, target) in enumerate(table.log)
    )


def bared(table):
    """Each move of a line, the card that it leaves on top if any, and the moves after it."""
    for n, entry in enumerate(table.log):
        column = Table(table.seen, table.moves[:n])[entry[2]]
        yield entry, column[: -len(entry[0])][-1:], table.log[n + 1 :]


def in_suit(table):
    return sum(count for pair, count in table.links().items() if suited(*pair))


def is_move(entry, run, onto):
    """Cards that are no run are named by the first and a count, such as "7♠+6"."""
    cards, (_, plus, more) = entry[0], run.partition("+")
    is_whole = len(cards) == int(more) + 1 if plus else cards[-1] == run.split("–")[-1]
    return (cards[0], entry[1]) == (first(run), onto) and is_whole


def leaving(table, run, source):
    """What each move of these cards off a column leaves on top, and the moves after it."""
    return [
        (left, rest) for m, left, rest in bared(table) if is_move(m, run, m[1]) and m[2] == source
    ]


def waits(y, c, card, onto):
    moves = [(c[m.source][-m.count], c[m.target][-1:]) for m in c.options()]
    return y.put(card, onto) and c.turns() and (first(card), [onto]) in moves


def pins(y, c, card, onto, run, column):
    is_moved = any(onto in m[0] and is_move(m, run, m[1]) and m[3] == column for m in c.log)
    return y.put(card, onto) and first(card)[-1] != onto[-1] and is_moved


def gives(c, other, onto, column):
    """Whether the line puts on `onto` a card that starts in, or comes from, this column."""
    sources = [m[2] for m in c.log if (m[0][0], m[1]) == (other, onto)]
    return sources and (column in sources or other in Table(c.seen)[column])


def blocks(y, c, card, under, column):
    is_apart = not c.links()[under, card]
    return holds(y[column], [under, card]) and not follows(under, card) and is_apart


def piles(y, c, column, yours, coachs):
    own, theirs = (sum(pieces(each) for each in t.columns if "?" in each) for t in (y, c))
    is_lighter = pieces(y[column]) == yours > coachs == pieces(c[column]) > 0
    return y[column][0] == "?" and is_lighter and own > theirs


# Each takes your table, the coach's, and the details.
CONTRASTS = {
    "dead_end": lambda y, c: not (y.deals or y.turns()) and any(y.columns),
    "misses_win": lambda y, c: any(y.columns) and not any(c.columns),
    "run_home": lambda y, c: (y.home, c.home) == (0, 1),
    "runs_home": lambda y, c, yours, coachs: y.home == yours < coachs == c.home > 1,
    "no_space": lambda y, c, column: not (y.spaces or c[column] or c.dealt_on(column)),
    "fewer_spaces": lambda y, c, yours, coachs: (
        y.spaces == yours < coachs == c.spaces > 1 and not (y.fills_by_deal() or c.fills_by_deal())
    ),
    "deals_first": lambda y, c, column: y.deals and not c.deals and column in c.turns(),
    "no_turn": lambda y, c, column: column in c.turns() and not y.played.can_turn_up(),
    "poor_turn": lambda y, c, column: y.deals and column in c.turns() and y.played.can_turn_up(),
    "run_apart": lambda y, c, run: (
        any(holds(each, spelt(run)) for each in c.columns)
        and not any(holds(each, spelt(run)) for each in y.columns)
    ),
    "blocked": lambda y, c, **d: blocks(y, c, **d) and not c.deals,
    "blocked_at_deal": lambda y, c, **d: blocks(y, c, **d) and c.deals,
    "fewer_places": lambda y, c, card, unseen, yours, coachs: (
        card in c.tops
        and card not in y.tops
        and bool(y.turns() and c.turns())
        and y.fitting() == yours < coachs == c.fitting() <= unseen == len(y.seen.unseen)
    ),
    "no_sequel": lambda y, c, column: column in c.soon_turns() and not y.soon_turns(),
    "no_emptying": lambda y, c, card, onto, column: (
        (first(card), onto, column) in c.emptying()
        and is_move((c[column], onto), card, onto)
        and not y.emptying()
    ),
    "nearly_empty": lambda y, c, run, column: (
        not c.dealt_on(column)
        and c[column] == spelt(run)
        and (pieces(y[column]) > 1 or rank(y[column][0]) == 13)
    ),
    "king_stays": lambda y, c, card, run, column: (
        y[column][0] == card and rank(card) == 13 > rank(first(run)) and c[column] == spelt(run)
    ),
    "piled_on": lambda y, c, column, **d: (
        piles(y, c, column, **d) and not (y.dealt_on(column) or c.dealt_on(column))
    ),
    "piled_at_deal": lambda y, c, **d: piles(y, c, **d) and (y.deals or c.deals),
    "fewer_suited": lambda y, c, yours, coachs: (
        in_suit(y) == yours < coachs == in_suit(c) and not (y.deals or c.deals)
    ),
    "suited_at_deal": lambda y, c, yours, coachs: (
        in_suit(y) == yours < coachs == in_suit(c) and (y.deals or c.deals)
    ),
    "mixes_suits": lambda y, c, card, under, column: (
        holds(y[column], [under, card]) and card[-1] != under[-1] and not c.links()[under, card]
    ),
    "tidied": lambda y, c, column, card, onto, own, other: (
        y.deals
        and c.dealt_on(column)
        and holds(c[column], [onto, card])
        and any((m[0][0], m[1]) == (card, onto) for m in c.log)
        and own != other
        and card in y[own]
        and onto in y[other]
    ),
    "buries_fewer": lambda y, c, column, yours, coachs: (
        y.dealt_on(column)
        and c.dealt_on(column)
        and "?" not in y[column]
        and pieces(y[column]) == yours > coachs == pieces(c[column])
    ),
    "takes_buried_twins_place": lambda y, c, card, onto, own, other, column, over: (
        own in y.put(card, onto)
        and gives(c, other, onto, column)
        and (other, over) in combinations(Table(c.seen)[column], 2)
        and any(over in m[0] for m in c.log)
    ),
    "covers_mover": lambda y, c, card, onto, column: (
        y.put(card, onto) and any((m[0][0], m[3]) == (onto, column) for m in c.log)
    ),
    "fills_later": lambda y, c, card, other: (
        any((m[0][0], m[1]) == (first(card), None) for m in y.log)
        and any(
            is_move(a, other, None) and is_move(b, card, None) for a, b in combinations(c.log, 2)
        )
    ),
    "more_turns": lambda y, c, yours, coachs: (
        len(y.soon_turns()) == yours < coachs == len(c.soon_turns())
    ),
    "deal_buries": lambda y, c, count, card, column: (
        y.deals
        and c.deals
        and count == y.seen.stock < column
        and any(card in each for each in y.columns[:count])
        and card in c[column]
        and any(m[0][0] == card for m in c.log)
    ),
    "deal_places": lambda y, c, count, card, yours, coachs: (
        y.deals
        and c.deals
        and count == y.seen.stock
        and [card] in [each[-1:] for each in c.columns[count:]]
        and y.fitting(count) == yours < coachs == c.fitting(count)
    ),
    "waits_for_deal": lambda y, c, card, onto: (
        y.put(card, onto)
        and c.deals
        and any(
            (c[m.source][-m.count], c[m.target][-1:]) == (first(card), [onto])
            and min(m.source, m.target) > c.seen.stock
            for m in c.options()
        )
    ),
    "to_open": lambda y, c, card, source, under: (
        under in c.tops
        and any(left == [under] for left, _ in leaving(c, card, source))
        and any(c.fits(new.name, under) for new in c.seen.unseen)
    ),
    "covers_place": lambda y, c, card, onto: (
        y.put(card, onto)
        and onto in c.tops
        and any(c.fits(new.name, onto) for new in c.seen.unseen)
    ),
    "turns_two": lambda y, c: (len(y.turns()), len(c.turns())) == (1, 2),
    "king_at_foot": lambda y, c, card, column, other: (
        (y[column][0], c[column][0]) == (card, other) and rank(card) == 13 > rank(other)
    ),
    "deal_top": lambda y, c, card, other, column, yours, coachs: (
        y.dealt_on(column)
        and c.dealt_on(column)
        and (y[column][-1], c[column][-1]) == (card, other)
        and yours < coachs
        and [yours, coachs]
        == [sum(y.fits(new.name, top) for new in y.seen.unseen) for top in (card, other)]
    ),
    "slight": lambda y, c: c.home <= y.home and c.spaces <= y.spaces,
    "played_on": lambda y, c, moves: (
        len(y.moves) > 1 and ("a deal" if y.moves[1].is_deal else y.log[1][0][0]) in moves
    ),
    "played_far": lambda y, c: len(y.moves) > 5,
    "both_turn_up": lambda y, c: y.turns() and c.turns(),
    "loads_shallow": lambda y, c, column, yours, other, coachs: (
        0 < y[column].count("?") == yours < coachs == c[other].count("?")
        and pieces(y[column]) > pieces(c[column])
        and pieces(y[other]) < pieces(c[other])
    ),
    "yours_turns_up": lambda y, c: y.turns() and not c.turns(),
    "yours_keeps_space": lambda y, c: y.spaces > c.spaces and not all(m[1] for m in c.log),
    "moves_later": lambda y, c, card, other: (
        any(m[0][0] == card for m in y.log)
        and any(
            m[0][0] == first(other) and any(card in later[0] for later in c.log[n + 1 :])
            for n, m in enumerate(c.log)
        )
    ),
    "moves_elsewhere": lambda y, c, card, column: (
        any(m[0][0] == card for m in y.log) and any(card in m[0] and m[3] == column for m in c.log)
    ),
    "leaves_card": lambda y, c, card, column: (
        any(m[0][0] == card for m in y.log)
        and (card, card) in zip(Table(c.seen)[column], c[column], strict=False)
    ),
    "tidies_first": lambda y, c: (
        y.deals and c.deals and not y.log and any(min(m[2:]) <= c.seen.stock for m in c.log)
    ),
    "to_turn_up": lambda y, c, card, source: (["?"], []) in leaving(c, card, source),
    "to_empty": lambda y, c, card, source: any(not left for left, _ in leaving(c, card, source)),
    "to_dig": lambda y, c, card, source: leaving(c, card, source) and source in c.turns(),
    "to_clear": lambda y, c, card, source: any(
        not Table(c.seen, c.moves[: len(c.log) - n])[source]
        for _, rest in leaving(c, card, source)
        for n in range(len(rest))
    ),
    "to_move_on": lambda y, c, card, source, under: any(
        left == [under] and any(under in m[0] and not m[1] for m in rest)
        for left, rest in leaving(c, card, source)
    ),
    "to_move_onto": lambda y, c, card, source, under, run, onto: any(
        left == [under] and any(under in m[0] and is_move(m, run, onto) for m in rest)
        for left, rest in leaving(c, card, source)
    ),
    "to_build_on": lambda y, c, card, source, under, other: any(
        left == [under] and any((m[0][0], m[1]) == (first(other), under) for m in rest)
        for left, rest in leaving(c, card, source)
    ),
    "subtle": lambda y, c: c.home <= y.home and c.spaces <= y.spaces,
    "borrows": lambda y, c, card, other: y.put(card, None) and parks(c, other),
    "needs_no_space": lambda y, c, card: (
        y.put(card, None) and all(m[1] for m in c.log) and not c.fills_by_deal()
    ),
    "other_guest": lambda y, c, card, other: y.put(card, None) and c.put(other, None),
    "twin_guest": lambda y, c, card, own, column: (
        own in y.put(card, None) and column in c.put(card, None)
    ),
    "passing_guest": lambda y, c, card, other, onto: (
        y.put(card, None)
        and c.put(other, None)
        and (first(other), onto) in {each[:2] for each in c.emptying()}
    ),
    "own_suit": lambda y, c, card, onto, other: (
        y.put(card, onto)
        and not suited(onto, first(card))
        and any((m[0][0], m[1]) == (first(card), other) for m in c.log)
        and suited(other, first(card))
    ),
    "takes_place": lambda y, c, card, onto, other, column: (
        y.put(card, onto) and gives(c, other, onto, column) and other in Table(c.seen)[column]
    ),
    "borrows_place": lambda y, c, card, onto, other, column: (
        y.put(card, onto)
        and any(
            (a[0][0], a[1], a[2], b[0][0], b[1]) == (other, onto, column, first(card), onto)
            for a, b in combinations(c.log, 2)
        )
    ),
    "takes_twins_place": lambda y, c, card, onto, own, other, column: (
        own in y.put(card, onto) and gives(c, other, onto, column)
    ),
    "can_wait": lambda y, c, card, onto: waits(y, c, card, onto) and y.turns() - c.turns(),
    "uses_place": lambda y, c, card, onto: (
        waits(y, c, card, onto)
        and any(is_move(m, card, onto) and left != ["?"] for m, left, _ in bared(y))
    ),
    "pins": pins,
    "pins_early": lambda y, c, card, onto, **d: (
        pins(y, c, card, onto, **d) and any((m[0][0], m[1]) == (first(card), onto) for m in c.log)
    ),
}


def load(table, column):
    return len(table[column]) - table[column].count("?")


def last_source(table):
    return table[table.log[-1][2]]


# Each takes the table before a part, after it, at the end of the line, and the details.
AIMS = {
    "wins": lambda b, a, e: not any(a.columns),
    "deals": lambda b, a, e: a.deals,
    "turns_up": lambda b, a, e, column: a.turns() == {column},
    "turns_up_two": lambda b, a, e, column, other: a.turns() == {column, other},
    "completes_run": lambda b, a, e: a.home == b.home + 1,
    "completes_runs": lambda b, a, e, count: a.home == b.home + count,
    "empties": lambda b, a, e, column: b[column] and not a[column],
    "builds_run": lambda b, a, e, run: (
        any(holds(each, spelt(run)) for each in a.columns) and len(spelt(run)) > 1
    ),
    "makes_way": lambda b, a, e, card: any(m[0][0] == card for m in e.log[len(a.log) :]),
    "parks": lambda b, a, e, card: (
        any(card in m[0] for m in a.log[len(b.log) :])
        and any(m[0][0] == card for m in e.log[len(a.log) :])
    ),
    "frees_card": lambda b, a, e, under: (
        last_source(a)[-1] == under and any(under in m[0] for m in e.log[len(a.log) :])
    ),
    "clears_place": lambda b, a, e, under, card: (
        last_source(a)[-1] == under
        and any((m[0][0], m[1]) == (card, under) for m in e.log[len(a.log) :])
    ),
    "unblocks": lambda b, a, e, card, under: (
        a.log[-1][0][0] == card and last_source(a)[-1] == under and not a.fits(card, under)
    ),
    "opens_place": lambda b, a, e, card: (
        last_source(a)[-1] == card
        and card in e.tops
        and not e.dealt_on(a.log[-1][2])
        and any(a.fits(new.name, card) for new in a.seen.unseen)
    ),
    "opens_suit": lambda b, a, e, card: (
        last_source(a)[-1] == card and any(suited(card, new.name) for new in a.seen.unseen)
    ),
    "bares_for_deal": lambda b, a, e, card: (
        e.dealt_on(a.log[-1][2]) and e[a.log[-1][2]][-1] == card
    ),
    "lightens": lambda b, a, e, column: "?" in a[column] and load(a, column) < load(b, column),
    "fills_column": lambda b, a, e, column: (
        e.deals and e[column] and a.log[-1][1::2] == (None, column)
    ),
    "fills_columns": lambda b, a, e: e.deals and a.spaces < b.spaces,
    "dodges_deal": lambda b, a, e, card: (
        e.deals and a.log[-1][0][0] == card and a.log[-1][2] <= a.seen.stock < a.log[-1][3]
    ),
    "shortens": lambda b, a, e, column: (
        "?" not in e[column] and 0 < pieces(e[column]) < pieces(Table(e.seen)[column])
    ),
    "rated": lambda b, a, e, card, column, points: a[column][-1] == card and points > 1,
    "rated_slightly": lambda b, a, e, card, column: a[column][-1] == card,
    "uncovers": lambda b, a, e, card, column: a[column][-1] == card,
    "shifts": lambda b, a, e, card, column: (a.log[-1][0][0], a.log[-1][3]) == (card, column),
    "prepares": lambda b, a, e: a.columns != b.columns,
}


def false_aims(seen, parts):
    """The reasons among the parts of a line that the tables do not bear out."""
    line, done = [move for part in parts for move in part.moves], 0
    for part in parts:
        before, after = (
            Table(seen, line[:done]),
            Table(seen, line[: (done := done + len(part.moves))]),
        )
        tables = before, after, Table(seen, line)
        yield from (each for each in part.reasons if not AIMS[each.key](*tables, **each.details))


def sentences(contrast):
    differences = (each.reason for each in contrast.differences)
    return [*contrast.fault.reasons, *contrast._preamble, *differences]


def false_sentences(contrast):
    tables = [Table(contrast.seen, course.moves) for course in (contrast.yours, contrast.coachs)]
    tables[0].played = Table(contrast.seen, contrast.moves)
    told = sentences(contrast)
    false = [each for each in told if not CONTRASTS[each.key](*tables, **each.details)]
    return [*false, *false_aims(contrast.seen, contrast.parts)]
