"""A game, a line or a search as one file to publish: a page, or an animated picture."""

from pathlib import Path
from typing import TYPE_CHECKING

from ..analysis.assessments import Assessment
from ..analysis.reviews import Review
from ..analysis.stories import Story
from ..errors import OptionError, brief, check_bool
from ..game.game import Game
from ..rules.positions import Position
from ..search.tracing.traces import Trace
from ..solver import Result
from ..storage.textfiles import PathLike, as_path, write_text

if TYPE_CHECKING:
    from ..widgets.base import Widget

Cards = Game | Result | Story | Assessment | Review | Position
Source = Cards | Trace


def export(source: "Source | Widget", path: PathLike, *, xray: bool = False) -> Path:
    """Write a game, result, story, assessment, review or trace to a file, and return its path.

    A name that ends in .html gives a page that steps through it with no Python and no network.
    One that ends in .gif gives an animation. With `xray`, a line shows its face-down cards.
    """
    check_bool("xray", xray)
    if (file := checked_name(path)).suffix.lower() == ".gif":
        from .animations import animation

        write_text(file, animation(source, xray=xray))
    else:
        from .pages import page

        write_text(file, page(source, xray=xray))
    return file


def checked_name(path: PathLike) -> Path:
    file = as_path(path)
    if file.suffix.lower() not in (".html", ".htm", ".gif"):
        raise OptionError(f"the name must end in .html or .gif, and {brief(file.name)} does not")
    return file


def unfit(source: object) -> TypeError:
    return TypeError(
        "export takes a game, a solver's result, a story, an assessment, a review, a position "
        f"or a trace, not {brief(source)}"
    )
