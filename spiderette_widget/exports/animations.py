"""Frames to a GIF. resvg draws a table's SVG, Matplotlib a search, and Pillow joins them."""

import re
import sys
from collections.abc import Callable, Sequence
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

import matplotlib as mpl
from PIL import Image

from ..errors import OptionError
from ..render import plots, svg
from ..search.tracing.traces import Trace
from . import Cards, unfit
from .lines import Frame, frames_of

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_ZOOM, _MARGIN, _BLEED = 1.25, 16, 4
_SAMPLES = 8
_DPI, _LONGEST_SIDE = 100, 1_600
_SEARCH_STEP_MS, _SEARCH_MS, _END_MS = 800, 25_000, 3_000
_FONT = "DejaVu Sans"
_FONT_FILES = ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf")
_BEYOND_THE_FONT = re.compile("[^\0-\u052f\u2010-\u2044\u2190-\u22ff\u2660-\u2667]")


def animation(source: object, *, xray: bool) -> bytes:
    if isinstance(source, Trace):
        return _of_search(source)
    if not isinstance(source, Cards):
        raise unfit(source)
    if sys.platform == "emscripten":
        raise OptionError("a GIF of cards cannot be made in a browser's Python; export to .html")
    return _of_line(*frames_of(source, xray=xray))


def _of_line(size: tuple[int, int], frames: Sequence[Frame]) -> bytes:
    """Each card and each caption is drawn once, and then pasted."""
    width, height = (round(_ZOOM * (side + 2 * _MARGIN)) for side in size)
    drawn = lru_cache(maxsize=256)(_drawn)

    def draw(number: int) -> Image.Image:
        sheet = Image.new("RGB", (width, height), svg.FELT)
        for top, piece in frames[number].pieces:
            x, y = (round(_ZOOM * (_MARGIN + at - _BLEED)) for at in (piece.x, top + piece.y))
            if piece.at_origin:
                piece = svg.Piece(0, 0, piece.width, piece.height, piece.at_origin)
            sheet.paste(image := drawn(piece), (x, y), image)
        return sheet

    return _gif(draw, [frame.milliseconds for frame in frames])


def _drawn(piece: svg.Piece) -> Image.Image:
    """Matplotlib's font is the same on every machine, and the system's are slow to list."""
    import resvg_py

    width, height = piece.width + 2 * _BLEED, piece.height + 2 * _BLEED
    png = resvg_py.svg_to_bytes(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{piece.x - _BLEED} {piece.y - _BLEED} {width} {height}" {svg.CARD_FONT}>'
        f"{piece.body}</svg>",
        zoom=_ZOOM,
        skip_system_fonts=not _BEYOND_THE_FONT.search(piece.body),
        font_files=[str(Path(mpl.get_data_path(), "fonts", "ttf", name)) for name in _FONT_FILES],
        font_family=_FONT,
    )
    return Image.open(BytesIO(png))


def _of_search(run: Trace) -> bytes:
    from .searches import figures_of

    pictures = [_figure_png(figure) for figure in figures_of(run)]
    width, height = map(max, zip(*(Image.open(file).size for file in pictures), strict=True))

    def draw(number: int) -> Image.Image:
        sheet, image = Image.new("RGB", (width, height), plots.PAPER), Image.open(pictures[number])
        sheet.paste(image, ((width - image.width) // 2, 0))
        return sheet

    pace = min(_SEARCH_STEP_MS, _SEARCH_MS // len(pictures))
    return _gif(draw, [pace] * (len(pictures) - 1) + [_END_MS])


def _figure_png(figure: "Figure") -> BytesIO:
    file, dpi = BytesIO(), min(_DPI, _LONGEST_SIDE / max(figure.get_size_inches()))
    # A user's style may crop each figure to what is drawn on it.
    with mpl.rc_context({"savefig.bbox": "standard"}):
        figure.savefig(file, format="png", dpi=dpi, facecolor=plots.PAPER, transparent=False)
    return file


def _gif(draw: Callable[[int], Image.Image], milliseconds: list[int]) -> bytes:
    """With one palette, nothing flickers, and a frame need hold only what has changed."""
    last = len(milliseconds) - 1
    samples = [draw(n) for n in sorted({last * n // _SAMPLES for n in range(_SAMPLES + 1)})]
    width, height = samples[0].size
    # An arrow of some colour may be in none of the samples.
    samples += [Image.new("RGB", (width, 9), ink) for ink in (svg.GOLD, svg.LILAC, svg.SKY)]
    sheet = Image.new("RGB", (width, height * len(samples)), samples[0].getpixel((0, 0)))
    for number, sample in enumerate(samples):
        sheet.paste(sample, (0, height * number))
    palette = sheet.quantize(255, Image.Quantize.FASTOCTREE)
    frames = (draw(n).quantize(palette=palette, dither=Image.Dither.NONE) for n in range(last + 1))
    file = BytesIO()
    next(frames).save(
        file,
        "GIF",
        save_all=True,
        append_images=frames,
        duration=milliseconds,
        loop=0,
        optimize=False,
    )
    return file.getvalue()
