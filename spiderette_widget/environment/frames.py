"""The table as pixels. Every frame of a game has the same size, so that they make a video."""

from functools import cache
from pathlib import Path

import matplotlib as mpl
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from ..render.svg import CHALK, FELT
from ..rules.cards import Card
from ..rules.observations import Observation

_WIDTH, _HEIGHT, _PITCH, _MARGIN = 56, 76, 64, 12
_TOP = _HEIGHT + 2 * _MARGIN
_FACE_STEP, _BACK_STEP = 21, 8
_SLOT, _BACK, _FACE = "#17483a", "#35569b", "#fffdf8"


def frame(seen: Observation) -> NDArray[np.uint8]:
    """Rows of red, green and blue. A column that is too long is drawn closer together."""
    columns, homes = seen.rules.columns, seen.rules.homes
    size = columns * _PITCH + 16, 448 + 192 * seen.rules.decks  # codecs want multiples of 16
    image = Image.new("RGB", size, FELT)
    pen = ImageDraw.Draw(image)

    def box(column: int, y: float, fill: str, words: str = "", ink: str = CHALK) -> None:
        x = _MARGIN + column * _PITCH
        pen.rounded_rectangle((x, int(y), x + _WIDTH, int(y) + _HEIGHT), 5, fill, "#7d948c")
        pen.text((x + 4, int(y) + 1), words, ink, _font())

    box(0, _MARGIN, _BACK if seen.stock else _SLOT, str(seen.stock or ""))
    for home in range(homes):
        is_home = home < homes - len(seen.deck)
        box(columns - homes + home, _MARGIN, _FACE if is_home else _SLOT, "K" * is_home, FELT)
    for column, cards in enumerate(seen.columns):
        box(column, _TOP, _SLOT)
        steps = [_FACE_STEP if card.face_up else _BACK_STEP for card in cards]
        squeeze = min(1, (size[1] - _TOP - _HEIGHT - _MARGIN) / (sum(steps[:-1]) or 1))
        for place, card in enumerate(cards):
            y = _TOP + squeeze * sum(steps[:place])
            box(column, y, *((_FACE, card.name, _ink(card)) if card.face_up else (_BACK,)))
    return np.array(image)


def _ink(card: Card) -> str:
    return "#c4202f" if card.suit in "DH" else "#1b2028"


@cache
def _font() -> ImageFont.FreeTypeFont:
    """Matplotlib's own font has the suits' signs, and is the same on every machine."""
    return ImageFont.truetype(Path(mpl.get_data_path(), "fonts/ttf/DejaVuSans-Bold.ttf"), 16)
