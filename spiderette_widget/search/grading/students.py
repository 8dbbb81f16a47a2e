"""Whose notebook this is."""

import os
import unicodedata
from pathlib import Path

from ...errors import OptionError, brief

MARKED_STUDENT = "SPIDERETTE_STUDENT"
"""The variable in which our step of `nbgrader autograde` names the student."""

_FOLDER_AT_IMPORT = Path().absolute() if os.environ.get("NBGRADER_EXECUTION") else Path()


def student(name: object = ...) -> str:
    """A seed for a student's own variant: `name`, or during marking the one that nbgrader has.

    Letter case and spaces around the name make no difference. While it is `...`, the seed is "".
    """
    if os.environ.get("NBGRADER_EXECUTION") != "autograde":
        if name is not ... and not isinstance(name, str | int):
            raise TypeError(f"a student's name is a text or a number, not {brief(name)}")
        return _plain(name)
    marked = _plain(os.environ.get(MARKED_STUDENT) or _from_folder())
    if _plain(name) not in ("", marked):
        print(f"This notebook names {brief(name)}, but is marked on the variant of {marked!r}.")
    return marked


def _plain(name: object) -> str:
    return "" if name is ... else unicodedata.normalize("NFKC", str(name)).strip().casefold()


def _from_folder() -> str:
    """By itself, nbgrader only shows it by running a notebook in autograded/STUDENT/ASSIGNMENT."""
    if _FOLDER_AT_IMPORT.parent.parent.name != "autograded":
        raise OptionError(
            "nbgrader's folders do not tell whose notebook this is: "
            "mark with the nbgrader_config.py of `spiderette lab --answers`"
        )
    return _FOLDER_AT_IMPORT.parent.name
