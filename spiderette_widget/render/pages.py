"""How states, lines and reports show in a notebook. Whatever a student wrote stays text."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from html import escape
from typing import Any, overload

from ..rules.moves import Move
from ..rules.positions import Position
from ..wording import counted
from . import svg
from .text import position_text, pretty

_MOST_CHARACTERS = 2_000
_MOST_SVG_CHARACTERS = 200_000
_MOST_PICTURES = 12
_MOST_MOVES = 60

# Jupyter reads dollar signs in HTML as mathematics, unless told not to.
_PLAIN = 'class="tex2jax_ignore mathjax_ignore"'


def state_text(state: object) -> str:
    """The `repr` of a state, cut short if it is huge."""
    try:
        words = position_text(state, xray=True) if isinstance(state, Position) else repr(state)
    except Exception as error:
        return f"<{type(state).__name__}, whose repr raised {type(error).__name__}>"
    return words if len(words) <= _MOST_CHARACTERS else words[: _MOST_CHARACTERS - 1] + "…"


def state_svg(state: Any) -> str | None:
    """A state's own picture, if it has one. Show it only as an image, where no script can run."""
    try:
        picture = state._repr_svg_()
    except Exception:
        return None
    if not isinstance(picture, str) or len(picture) > _MOST_SVG_CHARACTERS:
        return None
    if "xmlns=" not in picture:  # Inline SVG may do without, but an image may not.
        return picture.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
    return picture


def move_text(move: object) -> str:
    return str(move) if isinstance(move, Move | str) else state_text(move)


def line_text(moves: Sequence[object]) -> str:
    """Moves are parted by spaces, or by commas if a name has a space of its own."""
    names = [*map(move_text, moves[:_MOST_MOVES]), *"…" * (len(moves) > _MOST_MOVES)]
    return (", " if any(" " in name for name in names) else " ").join(names)


def number(value: float) -> str:
    """A cost or a count of any real type. A plain fraction stays one."""
    if isinstance(value, Fraction) and 1 < value.denominator < 100 and 100 % value.denominator:
        return str(value)
    return f"{float(value):,.10g}"


def rounded(value: float) -> str:
    """A figure to print: three decimals, or three digits of a small one."""
    if isinstance(value, Fraction):
        return number(value)
    return number(round(value, 3) if abs(value) >= 0.1 else float(f"{value:.3g}"))


def _state_html(state: object, move: object, scale: float) -> str:
    if isinstance(state, Position):
        arrow = move if isinstance(move, Move) and move in state.legal_moves() else None
        table = svg.table(state, xray=True, move=arrow)
        picture: str | None = svg.document(table, str(state), scale=scale)
    else:
        picture = state_svg(state)
    if picture is None:
        return f'<pre style="margin:0;white-space:pre-wrap">{escape(state_text(state))}</pre>'
    data = b64encode(picture.encode(errors="replace")).decode()
    alt = escape(state_text(state))
    return f'<img src="data:image/svg+xml;base64,{data}" alt="{alt}" style="max-width:100%">'


@dataclass(frozen=True)
class Panel:
    """A state under a caption. A card table shows `move` as an arrow."""

    caption: str
    state: object
    move: object = None


def panels(items: Sequence[Panel]) -> str:
    scale = 0.9 if len(items) == 1 else 0.6
    cells = "".join(
        f'<div style="max-width:100%"><div style="margin-bottom:3px">{escape(item.caption)}</div>'
        f"{_state_html(item.state, item.move, scale)}</div>"
        for item in items
    )
    return f'<div style="display:flex;flex-wrap:wrap;gap:12px;margin:6px 0">{cells}</div>'


def paragraph(words: str, *, bold: bool = False) -> str:
    weight = 600 if bold else 400
    return f'<div style="margin:4px 0;font-weight:{weight};max-width:60em">{escape(words)}</div>'


def table(header: Sequence[str], rows: Iterable[Sequence[str]], *, left: int = 1) -> str:
    """The first `left` columns hold words, and the others figures."""

    def row(cells: Sequence[str], tag: str) -> str:
        figure = "text-align:right" + ";white-space:nowrap" * (tag == "td")
        styles = ["text-align:left;max-width:40em"] * left + [figure] * len(cells)
        parts = (
            f'<{tag} style="{style}">{escape(cell)}</{tag}>'
            for cell, style in zip(cells, styles, strict=False)
        )
        return f"<tr>{''.join(parts)}</tr>"

    body = "".join(row(cells, "td") for cells in rows)
    return (
        '<div style="overflow-x:auto"><table style="margin:6px 0;table-layout:auto">'
        f"<thead>{row(header, 'th')}</thead><tbody>{body}</tbody></table></div>"
    )


def text_table(header: Sequence[str], rows: Iterable[Sequence[str]], *, left: int = 1) -> str:
    lines = [header, *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join(
        "  ".join(
            cell.ljust(width) if index < left else cell.rjust(width)
            for index, (cell, width) in enumerate(zip(line, widths, strict=True))
        ).rstrip()
        for line in lines
    )


def page(*parts: str) -> str:
    return f"<div {_PLAIN}>{''.join(parts)}</div>"


@dataclass(frozen=True, repr=False)
class Path(Sequence[Any]):
    """The states along a line, from its start. It shows as a row of pictures."""

    _states: tuple[Any, ...]
    _moves: tuple[Any, ...]

    def __len__(self) -> int:
        return len(self._states)

    @overload
    def __getitem__(self, step: int) -> Any: ...
    @overload
    def __getitem__(self, step: slice) -> tuple[Any, ...]: ...
    def __getitem__(self, step: int | slice) -> Any:
        return self._states[step]

    def __repr__(self) -> str:
        return f"<{self._caption()}>"

    def _caption(self) -> str:
        if not self._states:
            return "No line was found."
        return f"{counted(len(self._moves), 'move')}: {line_text(self._moves)}"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        pretty(printer, self, self._caption())

    def _repr_html_(self) -> str:
        last = len(self._moves)
        shown = [
            Panel(f"{step + 1}. {move_text(move)}", self._states[step], move)
            for step, move in enumerate(self._moves[: _MOST_PICTURES - 1])
        ]
        if self._states:
            skipped = last - len(shown)
            more = f", {counted(skipped, 'move')} later" if skipped else ""
            shown.append(Panel(f"The goal{more}", self._states[last]))
        return page(paragraph(self._caption()), panels(shown))
