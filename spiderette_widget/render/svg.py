"""Pictures of positions, as SVG.

A picture brings its own felt, so it reads on any page. It has no ids and no style sheet, so any
number of them can share one.
"""

import textwrap
from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from ..errors import brief, check_bool
from ..game.notes import checked_arrows, drawn
from ..rules.cards import Card, Pile
from ..rules.moves import LineLike, Move
from ..rules.positions import Position
from ..rules.variants import Rules

FELT, CHALK, GOLD = "#1c5545", "#eaf4ee", "#ffc94d"
LILAC = "#cfaaff"  # the coach's, as at the table
SKY = "#5fd0ff"  # a note's
CARD_FONT = 'font-size="16" font-weight="700"'

_CARD_WIDTH, _CARD_HEIGHT, _PITCH = 56, 76, 64
_FACE_STEP, _BACK_STEP = 21, 8
_MARGIN = 14
WIDTH = 440
"""Of a picture that holds no table."""

_INKS = {"C": "#17683a", "D": "#1857b8", "H": "#c4202f", "S": "#1b2028"}
# Each shape fills a square of 20 units about the origin.
_PIPS = {
    "C": "M-4 10L-1 4A4.6 4.6 0 1 1-3.7-2.6A4.6 4.6 0 1 1 3.7-2.6A4.6 4.6 0 1 1 1 4L4 10Z",
    "D": "M0-10Q3-4 8 0Q3 4 0 10Q-3 4-8 0Q-3-4 0-10Z",
    "H": "M0 9C-4 4-9 1-9-4C-9-10-2-11 0-5C2-11 9-10 9-4C9 1 4 4 0 9Z",
    "S": "M0-10C4-5 9-2 9 2C9 7 3 8 1 4L4 10H-4L-1 4C-3 8-9 7-9 2C-9-2-4-5 0-10Z",
}


class Drawing(NamedTuple):
    """SVG elements, and the box that they fill from the origin."""

    width: int
    height: int
    body: str

    def at(self, x: int, y: int) -> str:
        return f'<g transform="translate({x} {y})">{self.body}</g>'


class Piece(NamedTuple):
    """SVG elements, and a box that holds them but for the width of a stroke."""

    x: int
    y: int
    width: int
    height: int
    body: str
    at_origin: str = ""
    """A card's elements as they would be at the origin, which are the same wherever it lies."""


def position_svg(
    position: Position, *, xray: bool = False, arrows: LineLike = (), along: Iterable[Position] = ()
) -> str:
    """A picture of a position. Only with `xray` does it hold a face-down or stock face."""
    drawing = table(
        position, xray=check_bool("xray", xray), arrows=checked_arrows(position, arrows)
    )
    others = list(along) if isinstance(along, Iterable) else [along]
    if not all(isinstance(other, Position) for other in others):
        raise TypeError(f"along must be a game, a result or some positions, not {brief(along)}")
    height = max(_height(each, xray) for each in (position, *others))
    return document(drawing._replace(height=height), f"A {position.rules.title} position")


def width_of(rules: Rules) -> int:
    """Of a game's table, and so of what is drawn above or below it."""
    return _PITCH * (rules.columns - 1) + _CARD_WIDTH


def document(drawing: Drawing, title: str, *, scale: float = 1) -> str:
    """A whole SVG file: the drawing on felt."""
    width, height = drawing.width + 2 * _MARGIN, drawing.height + 2 * _MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width * scale:.0f}" height="{height * scale:.0f}" role="img" '
        'style="max-width:100%;height:auto" font-family="system-ui,Arial,sans-serif">'
        f'<title>{escape(title)}</title><rect width="{width}" height="{height}" rx="10" '
        f'fill="{FELT}"/>{drawing.at(_MARGIN, _MARGIN)}</svg>'
    )


def stacked(*drawings: Drawing, gap: int = 10) -> Drawing:
    """Drawings one below another."""
    parts, y = [], 0
    for drawing in drawings:
        if drawing.height:
            parts.append(drawing.at(0, y))
            y += drawing.height + gap
    return Drawing(max(drawing.width for drawing in drawings), max(y - gap, 0), "".join(parts))


def beside(drawings: Sequence[Drawing], gap: int) -> Drawing:
    """Drawings from left to right."""
    parts, x = [], 0
    for drawing in drawings:
        parts.append(drawing.at(x, 0))
        x += drawing.width + gap
    return Drawing(x - gap, max(drawing.height for drawing in drawings), "".join(parts))


def paragraph(words: str, *, size: int = 13, bold: bool = False, width: int = WIDTH) -> Drawing:
    """Plain text, wrapped on a guess at the width of a letter that suits wide fonts too."""
    lines = textwrap.wrap(words, int(width / size / (0.68 if bold else 0.63)))
    pitch = size * 7 // 5
    rows = (f'<text y="{size + n * pitch}">{escape(line)}</text>' for n, line in enumerate(lines))
    style = f'fill="{CHALK}" font-size="{size}" font-weight="{600 if bold else 400}"'
    return Drawing(width, len(lines) * pitch, f"<g {style}>{''.join(rows)}</g>")


def band(parts: Sequence[tuple[str, int]], width: int) -> Drawing:
    """A bar of colours, each as wide as its share of the whole."""
    unit, x, boxes = width / sum(size for _, size in parts), 0.0, []
    for colour, size in parts:
        boxes.append(f'<rect x="{x:.1f}" width="{size * unit:.1f}" height="14" fill="{colour}"/>')
        x += size * unit
    return Drawing(width, 14, "".join(boxes))


def curve(shares: Sequence[float], marks: Sequence[int], whole: int) -> Drawing:
    """Two or more shares from 0 to 1 along the moves of a game, with a dot at each of `marks`."""
    left, top, height, last = 36, 6, 90, len(shares) - 1
    width = whole - left - 8
    points = [(left + width * n / last, top + height * (1 - s)) for n, s in enumerate(shares)]
    parts = [
        f'<path d="M{left} {top + height * n // 2}h{width}" stroke="#5b8d7d"/>'
        + _label(15, top + height * n // 2 + 4, f"{100 - 50 * n}%")
        for n in range(3)
    ]
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    parts.append(f'<polyline points="{line}" fill="none" stroke="#7cc0f5" stroke-width="2"/>')
    for x, y in (points[step] for step in marks):
        parts.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="4" fill="{GOLD}"/>')
    name = "moves made" + "; a dot follows each mistake" * bool(marks)
    for x, words in ((left, "0"), (left + width // 2, name), (left + width, f"{last:,}")):
        parts.append(_label(x, top + height + 17, words))
    return Drawing(whole, top + height + 20, "".join(parts))


def table(
    position: Position,
    *,
    xray: bool = False,
    move: Move | None = None,
    colour: str = GOLD,
    marks: Sequence[tuple[int, int]] = (),
    arrows: Sequence[Move] = (),
) -> Drawing:
    """The stock, the homes and the columns, with an arrow for a legal `move` that has its count.

    Each of `marks` is a column from 1 and a card's height in it from 0. It is tinted in `colour`.
    `arrows` are a note's.
    """
    pieces = table_pieces(position, xray, [(move, colour)], arrows, marks, colour)
    body = f"<g {CARD_FONT}>{''.join(piece.body for piece in pieces)}</g>"
    return Drawing(width_of(position.rules), _height(position, xray), body)


def table_pieces(
    position: Position,
    xray: bool,
    moves: Sequence[tuple[Move | None, str]],
    arrows: Sequence[Move],
    marks: Sequence[tuple[int, int]] = (),
    colour: str = GOLD,
) -> list[Piece]:
    """A table in parts, of which a move changes only a few. Each of `moves` has its colour."""
    rules, top, width = position.rules, _CARD_HEIGHT + 26, width_of(position.rules)
    pieces: list[Piece] = []

    def add(box: tuple[int, int, int, int], parts: Iterable[str]) -> None:
        pieces.append(Piece(*box, "".join(parts)))

    first = rules.columns - rules.homes
    homes = (_home(first + n, n < position.runs_home) for n in range(rules.homes))
    add((0, 0, width, _CARD_HEIGHT), [_stock(position), *homes])
    offsets = [_offsets(column, top, xray) for column in position.columns]
    for index, (column, ys) in enumerate(zip(position.columns, offsets, strict=True)):
        x = index * _PITCH
        add((x, top - 18, _CARD_WIDTH, 14), [_label(x + _CARD_WIDTH // 2, top - 6, str(index + 1))])
        for place, y in enumerate(ys):
            box, covered = (x, y, _CARD_WIDTH, _CARD_HEIGHT), place < len(column) - 1
            if not column:
                add(box, [_slot(x, y)])
            elif (card := column[place]).face_up or xray:
                pieces.append(Piece(*box, _face(card, x, y, covered), _face(card, 0, 0, covered)))
            else:
                pieces.append(Piece(*box, _back(x, y), _back(0, 0)))
            if (index + 1, place) in marks:
                add(box, [_mark(x, y, colour)])
    height = max(ys[-1] for ys in offsets) + _CARD_HEIGHT
    if xray and position.stock:
        parts = [_label(width // 2, height + 20, "Deals to come, the next one first")]
        for place, card in enumerate(position.stock):
            row, index = divmod(place, rules.columns)
            parts.append(_face(card, index * _PITCH, height + 28 + row * 26, True, height=23))
        add((0, height, width, _height(position, xray) - height), parts)
    for move, ink in [*moves, *((drawn(position, arrow), SKY) for arrow in arrows)]:
        if move:
            pieces.append(_arrow(move, position, offsets, ink))
    return pieces


def _height(position: Position, xray: bool) -> int:
    lowest = max(_offsets(column, _CARD_HEIGHT + 26, xray)[-1] for column in position.columns)
    return lowest + _CARD_HEIGHT + (25 + position.deals_left * 26) * bool(xray and position.stock)


def card_boxes(position: Position) -> list[list[tuple[int, int, int, int]]]:
    """For each card of a `table` with `xray`, the x, y, width and height of what shows of it."""
    top = _CARD_HEIGHT + 26
    return [
        [
            (index * _PITCH, y, _CARD_WIDTH, _FACE_STEP if place < len(column) else _CARD_HEIGHT)
            for place, y in enumerate(_offsets(column, top, xray=True), 1)
        ]
        for index, column in enumerate(position.columns)
    ]


def _offsets(column: Pile, top: int, xray: bool) -> list[int]:
    """The y of each card, or of the slot of an empty column."""
    ys = [top]
    for card in column[:-1]:
        ys.append(ys[-1] + (_FACE_STEP if card.face_up or xray else _BACK_STEP))
    return ys


def _box(x: int, y: int, style: str, height: int = _CARD_HEIGHT) -> str:
    return f'<rect x="{x}" y="{y}" width="{_CARD_WIDTH}" height="{height}" rx="5" {style}/>'


def _slot(x: int, y: int) -> str:
    return _box(x, y, 'fill="#17483a" stroke="#5b8d7d"')


def _mark(x: int, y: int, colour: str) -> str:
    return _box(x, y, f'fill="{colour}" fill-opacity=".3" stroke="{colour}" stroke-width="4"')


def _back(x: int, y: int, height: int = _CARD_HEIGHT) -> str:
    return _box(x, y, 'fill="#35569b" stroke="#dfe6f5"', height)


def _label(x: int, y: int, words: str) -> str:
    style = f'text-anchor="middle" font-size="11" font-weight="400" fill="{CHALK}"'
    return f'<text x="{x}" y="{y}" {style}>{words}</text>'


def _face(card: Card, x: int, y: int, covered: bool, height: int = _CARD_HEIGHT) -> str:
    if not card.rank:
        return _back(x, y, height) + _label(x + 10, y + 15, "?")
    paper = "#fffdf8" if card.face_up else "#c2cfea"
    pips = [(45, 11, 0.68)] if covered else [(45, 11, 0.68), (28, 47, 1.8)]
    return (
        _box(x, y, f'fill="{paper}" stroke="#66706c"', height)
        + f'<g fill="{_INKS[card.suit]}"><text x="{x + 4}" y="{y + 17}">{card.name[:-1]}</text>'
        + "".join(
            f'<path transform="translate({x + dx} {y + dy})scale({size})" d="{_PIPS[card.suit]}"/>'
            for dx, dy, size in pips
        )
        + "</g>"
    )


def _stock(position: Position) -> str:
    deals = position.deals_left
    if not deals:
        return _slot(0, 0) + _label(_CARD_WIDTH // 2, 42, "no stock")
    middle = 9 * (deals - 1) + _CARD_WIDTH // 2
    return (
        "".join(_back(9 * n, 0) for n in range(deals))
        + f'<text x="{middle}" y="40" text-anchor="middle" font-size="22" fill="{CHALK}">{deals}'
        + "</text>"
        + _label(middle, 55, "deal" if deals == 1 else "deals")
    )


def _home(index: int, filled: bool) -> str:
    """A position does not record the suits at home, so a finished run shows none."""
    x = index * _PITCH
    if not filled:
        return _slot(x, 0)
    return (
        _box(x, 0, 'fill="#fffdf8" stroke="#66706c"')
        + f'<path d="M{x + 14} 44l-3-22 10 9 7-14 7 14 10-9-3 22z" fill="#d99a16"/>'
        + f'<text x="{x + 28}" y="63" text-anchor="middle" font-size="14" fill="#1b2028">K–A</text>'
    )


def _arrow(move: Move, position: Position, offsets: Sequence[Sequence[int]], colour: str) -> Piece:
    if not move.is_deal:
        start = complex((move.source - 1) * _PITCH + 28, offsets[move.source - 1][-move.count] + 24)
        end = complex((move.target - 1) * _PITCH + 28, offsets[move.target - 1][-1] + 48)
    else:
        # It points at the stock, from the gap between the stock and the homes.
        homes = (position.rules.columns - position.rules.homes) * _PITCH
        stock = 9 * (position.rules.deals - 1) + _CARD_WIDTH
        start, end = complex(min(150, homes - 2), 38), complex(stock + 5, 38)
    along = (end - start) / abs(end - start)
    neck = end - 17 * along
    half = [start + 3j * along, neck + 3j * along, neck + 10j * along]
    other = [neck - 10j * along, neck - 3j * along, start - 3j * along]
    points = " ".join(f"{point.real:.1f},{point.imag:.1f}" for point in [*half, end, *other])
    body = f'<polygon points="{points}" fill="{colour}" stroke="#5c4300" opacity=".92"/>'
    x, y, span = min(start.real, end.real), min(start.imag, end.imag), end - start
    return Piece(int(x) - 10, int(y) - 10, int(abs(span.real)) + 20, int(abs(span.imag)) + 20, body)
