"""The parts of a typed position or observation: its labels, its stock and its columns."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ..errors import NotationError
from .card_notation import card_of, card_tokens, read_card
from .cards import Pile
from .shape import COLUMNS
from .typed import DASHES, TextLine, misread, text_lines
from .validity import Flaw

MAX_POSITION_CHARACTERS = 100_000

_LABELS = {
    "relaxed": re.compile(r"(?:rules? ?:? ?)?relaxed(?: rules?)?$", re.I),
    "deck": re.compile(r"deck ?(?:[:=]|(?= |$))", re.I),
    "stock": re.compile(r"(?:stock|talon|колода) ?(?:[:=]|(?= |$))", re.I),
}
_COLUMN_LABEL = re.compile(r"(?:column|col\.?|столбец) ?(\d) ?[:.)]?|(\d)(?: ?[:.)]|(?= |$))", re.I)
_EMPTY = re.compile(rf"[{DASHES}]{{1,3}}|\(?(?:empty|пусто)\)?", re.I)


class Part(NamedTuple):
    line: int
    text: str

    @property
    def tokens(self) -> list[str]:
        if not self.text:
            raise NotationError(f"line {self.line}: a part holds nothing; write an empty one as -")
        return [] if _EMPTY.fullmatch(self.text) else card_tokens(self.text)

    def cards(self) -> Pile:
        return tuple(read_card(token, self.line) for token in self.tokens)


class Layout(NamedTuple):
    """The parts without their labels. Those that have a label are None if it is missing."""

    relaxed: bool
    deck: Part | None
    stock: Part | None
    columns: list[Part]

    def read_columns(self) -> tuple[Pile, ...]:
        piles = tuple(part.cards() for part in self.columns)
        if len(piles) != COLUMNS:
            part = [self.stock, *self.columns][min(COLUMNS + 1, len(piles))] or Part(1, "")
            cause = f"a position has {COLUMNS} columns, not {len(piles)}; write an empty one as -"
            raise misread(part.line, part.text, cause)
        return piles

    def refusal(self, flaw: Flaw) -> NotationError:
        """The error for a flaw, at the card that shows it."""
        part = None if flaw.pile is None else [self.stock, *self.columns][flaw.pile]
        if part is None:
            return NotationError(flaw.cause)
        return misread(part.line, (part.tokens or ["-"])[flaw.place], flaw.cause)


def is_meant_as_layout(text: str) -> bool:
    """Whether text is a position or an observation, perhaps a mistyped one, rather than a path."""
    lines = list(text_lines(text[:MAX_POSITION_CHARACTERS], "a position", MAX_POSITION_CHARACTERS))
    parts = _split(lines, "[/|;]")
    labels = filter(None, (_LABELS["stock"].match(part.text) for part in parts))
    # A folder may be called "stock", but no path has a colon after it, or a card as well.
    has_card = any(card_of(word) for part in parts for word in card_tokens(part.text))
    return any(":" in label[0] or (has_card and len(parts) > COLUMNS) for label in labels)


@contextmanager
def layout_of(text: str) -> Iterator[Layout]:
    """The parts of a text. If they cannot be read because `#` stood for a card, it says so."""
    lines = list(text_lines(text, "a position", MAX_POSITION_CHARACTERS))
    try:
        yield _arrange(lines)
    except NotationError:
        for number, words, comment in lines:
            signs, *rest = card_tokens(re.sub(r"[\s/|;]", " ", comment)) or [""]
            cards = [token for token in rest if token.strip("<#>-")]
            if signs and not signs.strip("#>") and cards and all(map(card_of, cards)):
                token = "<" * words.endswith("<") + signs
                raise misread(
                    number, token, "# starts a comment; write a hidden card as ?"
                ) from None
        raise


def _arrange(lines: list[TextLine]) -> Layout:
    parts = _split(lines, "[/|]")
    # Semicolons stand between cards, unless they are all that stands between the columns.
    if len(parts) <= COLUMNS and len(finer := _split(lines, "[/|;]")) > COLUMNS:
        parts = finer
    labelled: dict[str, Part] = {}
    columns: list[Part] = []
    for part in parts:
        for name, label in _LABELS.items():
            if name not in labelled and (found := label.match(part.text)):
                labelled[name] = Part(part.line, part.text[found.end() :].strip())
                break
        else:
            if labelled or columns or not _is_title(part.text):
                columns.append(_unnumbered(part, len(columns) + 1))
    return Layout("relaxed" in labelled, labelled.get("deck"), labelled.get("stock"), columns)


def _split(lines: list[TextLine], separator: str) -> list[Part]:
    parts = []
    for number, words, _ in lines:
        # A separator beside a line break is one separator, so a long line may be wrapped there.
        if words.strip("; "):
            pieces = re.split(separator, re.sub(f"^{separator}|{separator}$", "", words))
            parts += [Part(number, " ".join(p.replace(";", " ").split())) for p in pieces]
    return parts


def _is_title(text: str) -> bool:
    """Words above the first label that could not be a column, and say nothing of the rule."""
    tokens = card_tokens(text)
    return (
        re.search(r"[^\W\d]{3}", text) is not None
        and 2 * sum(card_of(token) is not None for token in tokens) < len(tokens)
        and not (_EMPTY.fullmatch(text) or _COLUMN_LABEL.match(text) or "relax" in text.lower())
    )


def _unnumbered(part: Part, column: int) -> Part:
    """A column without the number that it starts with, which must be its own."""
    label = _COLUMN_LABEL.match(part.text)
    if not label or card_of(card_tokens(part.text)[0]):
        return part
    if (number := int(label[1] or label[2])) != column:
        raise misread(part.line, label[0], f"this is column {column} in order, not column {number}")
    return Part(part.line, part.text[label.end() :].strip() or "-")
