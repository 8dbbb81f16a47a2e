"""Positions as plain text, for a terminal or an untrusted notebook."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import Any

from ..errors import check_bool
from ..rules.cards import Card
from ..rules.positions import Position
from ..wording import counted


def position_text(position: Position, *, xray: bool = False) -> str:
    """A table of the columns. Only with `xray` does it hold a face-down or stock face."""
    check_bool("xray", xray)
    rules = position.rules
    stock = counted(position.deals_left, "deal") if position.stock else "empty"
    facts = [
        *rules.mention,
        f"Deck: {position.observed().deck or '-'}",
        f"Stock: {stock}",
        f"Home: {position.runs_home} of {rules.homes}",
    ]
    lines = ["   ".join(facts + ["Relaxed"] * position.relaxed + ["Won"] * position.is_won)]
    lines.append(_row(f"{number} " for number in range(1, rules.columns + 1)))
    cells = [[_cell(card, xray) for card in column] or ["- "] for column in position.columns]
    lines += map(_row, zip_longest(*cells, fillvalue=""))
    if xray and position.stock:
        lines.append("Deals to come, the next one first:")
        for first in range(0, len(position.stock), rules.columns):
            lines.append(
                _row(_cell(card, xray) for card in position.stock[first:][: rules.columns])
            )
    return "\n".join(lines)


def pretty(printer: Any, value: object, words: str) -> None:
    """Give IPython a table for a value on its own, and the one-line repr inside a list."""
    printer.text(words if len(printer.stack) <= 1 else repr(value))


def _cell(card: Card, xray: bool) -> str:
    if card.face_up:
        return f"{card.name} "
    return f"<{card.name}>" if xray else "## "


def _row(cells: Iterable[str]) -> str:
    return " ".join(cell.rjust(5) for cell in cells).rstrip()
