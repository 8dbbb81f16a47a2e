"""What all typed text has in common: its lines, comments, titles and signs."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..errors import NotationError, brief

DASHES = "-‐‑‒–—−"
"""For a character class, where the plain dash must come first."""

INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"), "")
"""What copying from a page or a chat leaves in text, as a table for `str.translate`."""

QUOTES = "\"'“”‘’«»`"

_TEXT_LINE = re.compile(r"[^\s][^\n]*")
# A spreadsheet or a Python list puts these between the things that are meant.
_PUNCTUATION = re.compile(f"[,{QUOTES}]")
_INVISIBLE = re.compile(f"[{''.join(map(chr, INVISIBLE))}]")


class TextLine(NamedTuple):
    """A line's number from 1, its words with one space between them, and what follows a `#`."""

    number: int
    words: str
    comment: str


def text_lines(text: str, what: str, limit: int) -> Iterator[TextLine]:
    """The lines that are not blank. Commas and quotation marks count as spaces."""
    if not isinstance(text, str):
        raise TypeError(f"{what} is read from text, not from {brief(text)}")
    if len(text) > limit:
        raise NotationError(f"{what} is at most {limit:,} characters, not {len(text):,}")
    text = re.sub("\r\n?|[\x85\u2028\u2029]", "\n", _INVISIBLE.sub("", text))
    number, counted = 1, 0
    for match in _TEXT_LINE.finditer(text):
        number += text.count("\n", counted, match.start())
        counted = match.start()
        words, sign, comment = match[0].partition("#")
        words = _PUNCTUATION.sub(" ", words)
        yield TextLine(number, " ".join(words.split()), sign + comment)


def misread(line: int, token: str, cause: str) -> NotationError:
    """An error that names the line, the token and the cause."""
    place = {"line": line, "token": brief(token)}
    return NotationError(f"line {line}, {brief(token)}: {cause}", "misread", place)
