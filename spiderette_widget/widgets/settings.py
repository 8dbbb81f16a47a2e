"""The player's choices on the table, and what each may be."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from ..errors import OptionError, brief
from ..game.levels import LEVELS
from ..rules.variants import VARIANTS

CHOICES: dict[str, tuple[str | bool | int, ...]] = {
    "felt": ("green", "blue", "wine", "slate"),
    "back": ("blue", "red", "teal", "plum"),
    "four_colours": (False, True),
    "language": ("auto", "en", "ru"),
    "live_verdict": (False, True),
    "chance_meter": (False, True),
    "variant": tuple(VARIANTS),
    "suits": (2, 1, 4),
    "level": LEVELS,
    "relaxed": (False, True),
}
"""The first of each is the default."""

Follower = Callable[[dict[str, Any]], None]

_followers: dict[Follower, Path] = {}


def follow(folder: Path, follower: Follower) -> Callable[[], object]:
    """Hear what the player of this data folder chooses at any table. Returns the way to stop."""
    _followers[follower] = folder
    return partial(_followers.pop, follower)


def spread(folder: Path, changes: dict[str, Any]) -> None:
    for follower in [each for each, own in _followers.items() if own == folder]:
        follower(changes)


def check_language(language: object) -> str | None:
    if language is None or (isinstance(language, str) and language in ("en", "ru")):
        return language
    raise OptionError(f"language must be 'en', 'ru' or None, not {brief(language)}")


def _allows(name: str, value: object) -> bool:
    return any(type(value) is type(choice) and value == choice for choice in CHOICES.get(name, ()))


def checked(name: str, value: Any) -> dict[str, Any]:
    """One setting as a dict, if it is among the choices."""
    if not _allows(name, value):
        raise OptionError(f"the setting {brief(name)} cannot be {brief(value)}")
    return {name: value}


def allowed(stored: Mapping[str, object]) -> dict[str, Any]:
    return {name: value for name, value in stored.items() if _allows(name, value)}


def completed(stored: Mapping[str, object]) -> dict[str, Any]:
    """Every setting: as it is stored if that is among the choices, and else its default."""
    return {name: choices[0] for name, choices in CHOICES.items()} | allowed(stored)
