"""What may move, and what follows by itself. All of it depends only on what shows."""

from functools import cache

from ..errors import IllegalMoveError
from .cards import ACE, FACES, KING, Card, Pile, run_length
from .moves import DEAL, Move, shift
from .refusals import refusal
from .variants import Rules

Columns = tuple[Pile, ...]

_NUMBERS = {top: number for number, top in enumerate((None, *FACES))}
_TURNED_UP = {card._replace(face_up=False): card for card in FACES}


def liftable(column: Pile, rules: Rules) -> int:
    """The most cards that may leave a column together. Any fewer may too."""
    return sum(card.face_up for card in column) if rules.lifts_any else run_length(column)


def may_deal(columns: Columns, rules: Rules) -> bool:
    """Whether the columns allow a deal, if there is stock."""
    return rules.deals_on_spaces or all(columns)


def is_dead_end(columns: Columns, rules: Rules) -> bool:
    """Whether the columns hold too few cards ever to allow a deal."""
    return not rules.deals_on_spaces and sum(map(len, columns)) < rules.columns


def legal_moves(columns: Columns, has_stock: bool, rules: Rules) -> tuple[Move, ...]:
    """Every legal move with its count, by source, count and target, and then the deal."""
    moves = []
    places = _places(rules)
    tops = [_NUMBERS.get(column[-1] if column else None) for column in columns]
    for source, column in enumerate(columns, 1):
        for count in range(1, liftable(column, rules) + 1):
            fitting = places.get(column[-count])
            if fitting and not fitting.isdisjoint(tops):
                for target, top in enumerate(tops, 1):
                    if top in fitting and target != source:
                        moves.append(shift(source, target, count))
    if has_stock and may_deal(columns, rules):
        moves.append(DEAL)
    return tuple(moves)


@cache
def _places(rules: Rules) -> dict[Card, set[int]]:
    """`Rules.fits` as a table: for each card, the numbers of what it may go on."""
    return {card: {n for on, n in _NUMBERS.items() if rules.fits(card, on)} for card in FACES}


def cards_taken(columns: Columns, move: Move, rules: Rules) -> int:
    """How many cards a move between columns takes. An illegal one raises an error that says why."""
    source, target = move.source, move.target
    count: int | None = move.count
    try:
        cards, under = columns[source - 1], columns[target - 1]
    except IndexError:
        column = max(source, target)
        raise refusal("no_column", game=rules.title, column=column, count=rules.columns) from None
    if not cards:
        raise refusal("empty_source", column=source)
    if source == target:
        raise refusal("same_column", column=source)
    onto = under[-1] if under else None
    if count is None:
        most = liftable(cards, rules)
        count = next((n for n in range(most, 0, -1) if rules.fits(cards[-n], onto)), most)
    elif count > 1 and liftable(cards[-count:], rules) < count:
        raise _too_many(cards, source, count)
    if not rules.fits(cards[-count], onto):
        raise _misfit(cards[-count], onto, rules)
    return count


def settled(column: Pile) -> Pile:
    """The column once complete runs have left for home and the top card has turned up.

    In an observation that card stays hidden, since nobody knows yet what it is.
    """
    while column:
        top = column[-1]
        if not top.face_up:
            return (*column[:-1], _TURNED_UP.get(top, top))
        if top.rank != ACE or len(column) < KING or run_length(column) < KING:
            break
        column = column[:-KING]
    return column


def refused_deal(columns: Columns, rules: Rules) -> IllegalMoveError:
    """Why these columns allow no deal."""
    if is_dead_end(columns, rules):
        return refusal("dead_end", columns=rules.columns, count=sum(map(len, columns)))
    empty = [str(number) for number, column in enumerate(columns, 1) if not column]
    return refusal("fill_column" if len(empty) == 1 else "fill_columns", columns=", ".join(empty))


def _too_many(cards: Pile, column: int, count: int) -> IllegalMoveError:
    if count > len(cards):
        return refusal("too_few_cards", column=column, count=count)
    card = cards[-count]
    return refusal("not_a_run", card=card.name) if card.face_up else refusal("face_down")


def _misfit(card: Card, onto: Card | None, rules: Rules) -> IllegalMoveError:
    if onto is None:
        return refusal("only_king")
    if card.rank == KING:
        return refusal("king")
    if onto.rank == ACE:
        return refusal("onto_ace")
    reason = "wrong_suit" if rules.builds_in_suit else "wrong_rank"
    return refusal(reason, card=card.name, onto=onto.name)
