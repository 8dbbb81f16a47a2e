"""The text of a position. Reading is generous, and writing is exact."""

from ..errors import NotationError, brief
from .cards import HIDDEN, Pile
from .table_parser import STOCK_SIZE, parts_of
from .typed import misread
from .validity import find_flaw
from .variants import Rules

_NEEDS_FACES = "a position names every card; for one with hidden cards, ask the coach's advise"


def heading(rules: Rules) -> list[str]:
    """The parts that say which game a position or an observation is of."""
    return rules.mention + ["Relaxed"] * rules.relaxed


def write_position(columns: tuple[Pile, ...], stock: Pile, rules: Rules) -> str:
    """The one-line notation."""
    stock_text, *column_texts = (" ".join(map(str, pile)) or "-" for pile in (stock, *columns))
    return " / ".join([*heading(rules), f"Stock: {stock_text}", *column_texts])


def read_position(text: str) -> tuple[tuple[Pile, ...], Pile, Rules]:
    """The columns, the stock and the rules of a valid position."""
    with parts_of(text) as parts:
        if parts.stock is None:
            if text.lower().endswith(".json"):
                raise NotationError(
                    f"{brief(text)} is a file's name, not a position; Game.load opens a saved game"
                )
            if not parts.columns:
                raise NotationError(
                    f"no position: expected 'Stock:' and {parts.rules.columns} columns"
                )
            line, words = parts.columns[0]
            raise misread(line, words.partition(" ")[0], "a position starts with 'Stock:'")
        if STOCK_SIZE.fullmatch(parts.stock.text):
            raise misread(*parts.stock, _NEEDS_FACES)
        stock, columns = parts.stock.cards(), parts.read_columns()
        for part, pile in zip((parts.stock, *parts.columns), (stock, *columns), strict=True):
            if HIDDEN in pile:
                raise misread(part.line, part.token_at(pile.index(HIDDEN)), _NEEDS_FACES)
        if flaw := find_flaw(columns, stock, parts.rules):
            raise parts.refusal(flaw)
        return columns, stock, parts.rules
