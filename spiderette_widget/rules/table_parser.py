"""Splitting a typed position or observation into its game, its stock and its columns."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ..errors import NotationError
from .card_notation import card_of, card_tokens, cards_of, read_token
from .cards import HIDDEN, Pile
from .grids import without_grid
from .typed import DASHES, TextLine, misread, text_lines
from .validity import Flaw, wrong_width
from .variants import SPIDERETTE, VARIANTS, Rules, rules_for

MAX_POSITION_CHARACTERS = 100_000

_FEWEST_COLUMNS = min(rules.columns for rules in VARIANTS.values())
_NAMES = {name: name for name in VARIANTS} | {"паук": "spider"}
_NAME = re.compile(rf"\b(?:{'|'.join(_NAMES)})\b", re.I)
_NAME_AND_RULE = re.compile(rf"({_NAME.pattern}) \(?relaxed\)?|relaxed ({_NAME.pattern})", re.I)
_LABELS = {
    "variant": re.compile(rf"(?:(?:game|variant|игра) ?[:=]? ?)?(?=(?:{_NAME.pattern}):?$)", re.I),
    "relaxed": re.compile(r"(?:rules? ?:? ?)?relaxed(?: rules?)?$", re.I),
    "deck": re.compile(r"(?:deck|suits|масти) ?(?:[:=]|(?= |$))", re.I),
    "stock": re.compile(r"(?:stock|talon|колода) ?(?:[:=]|(?= |$))", re.I),
}
_COLUMN_LABEL = re.compile(
    r"(?:column|col\.?|столбец) ?(10|\d) ?[:.)]?|(10|\d)(?: ?[:.)]|(?= |$))", re.I
)
STOCK_SIZE = re.compile(r"([0-9]{1,9})(?: (?:cards?|карт[аы]?|(deals?|сдач[аи]?)))?", re.I)
_EMPTY = re.compile(rf"[{DASHES}]{{1,3}}|\(?(?:empty|пусто)\)?", re.I)


class Part(NamedTuple):
    line: int
    text: str

    @property
    def tokens(self) -> list[str]:
        if not self.text:
            raise NotationError(f"line {self.line}: a part holds nothing; write an empty one as -")
        return [] if _EMPTY.fullmatch(self.text) else card_tokens(self.text)

    def cards(self, suit: str = "") -> Pile:
        return tuple(card for token in self.tokens for card in read_token(token, self.line, suit))

    def token_at(self, place: int) -> str:
        """The token that gave a card, since one may give several."""
        return ([token for token in self.tokens for _ in cards_of(token, "S") or "-"] or ["-"])[
            place
        ]


class Parts(NamedTuple):
    """The parts without their labels. Those that have a label are None if it is missing."""

    rules: Rules
    deck: Part | None
    stock: Part | None
    columns: list[Part]

    def read_columns(self, suit: str = "") -> tuple[Pile, ...]:
        piles = tuple(part.cards(suit) for part in self.columns)
        if len(piles) != self.rules.columns:
            place = min(self.rules.columns + 1, len(piles))
            part = [self.stock, *self.columns][place] or Part(1, "")
            cause = wrong_width("position", self.rules, len(piles)) + "; write an empty one as -"
            raise misread(part.line, part.text, cause)
        return piles

    def refusal(self, flaw: Flaw) -> NotationError:
        """The error for a flaw, at the card that shows it."""
        part = None if flaw.pile is None else [self.stock, *self.columns][flaw.pile]
        if part is None:
            return NotationError(flaw.cause)
        return misread(part.line, part.token_at(flaw.place), flaw.cause)


def is_meant_as_table(text: str) -> bool:
    """Whether text is a position or an observation, perhaps a mistyped one, rather than a path."""
    lines = list(text_lines(text[:MAX_POSITION_CHARACTERS], "a position", MAX_POSITION_CHARACTERS))
    parts = _split(lines, "[/|;]")
    labels = filter(None, (_LABELS["stock"].match(part.text) for part in parts))
    # A folder may be called "stock", but no path has a colon after it, or a card as well.
    has_card = any(card_of(word) for part in parts for word in card_tokens(part.text))
    return any(":" in label[0] or (has_card and len(parts) > _FEWEST_COLUMNS) for label in labels)


@contextmanager
def parts_of(text: str) -> Iterator[Parts]:
    """The parts of a text. If they cannot be read because `#` stood for a card, it says so."""
    lines = list(text_lines(without_grid(text), "a position", MAX_POSITION_CHARACTERS))
    try:
        yield _arrange(lines)
    except NotationError:
        for number, words, comment in lines:
            signs, *rest = card_tokens(re.sub(r"[\s/|;,\"']", " ", comment)) or [""]
            cards = [token for token in rest if token.strip("<#>-")]
            if signs and not signs.strip("#>") and cards and all(map(card_of, cards)):
                token = "<" * words.endswith("<") + signs
                raise misread(
                    number, token, "# starts a comment; write a hidden card as ?"
                ) from None
        raise


def _arrange(lines: list[TextLine]) -> Parts:
    parts = _split(lines, "[/|]")
    # Semicolons stand between cards, unless they are all that stands between the columns.
    if len(parts) <= _FEWEST_COLUMNS and len(finer := _split(lines, "[/|;]")) > _FEWEST_COLUMNS:
        parts = finer
    labelled: dict[str, Part] = {}
    columns: list[Part] = []
    title = ""
    for part in parts:
        if both := _NAME_AND_RULE.fullmatch(part.text):
            labelled.setdefault("relaxed", part)
            part = Part(part.line, both[1] or both[2])
        for name, label in _LABELS.items():
            if name not in labelled and (found := label.match(part.text)):
                labelled[name] = Part(part.line, part.text[found.end() :].strip())
                break
        else:
            if labelled or columns or not _is_title(part.text):
                columns.append(_unnumbered(part, len(columns) + 1))
            else:
                title += f" {part.text}"
    variant = _variant(labelled.get("variant"), title, len(columns))
    rules = rules_for(variant, "relaxed" in labelled)
    return Parts(rules, labelled.get("deck"), labelled.get("stock"), columns)


def _variant(label: Part | None, title: str, columns: int) -> str:
    """The game that is named, or else one with that many columns: the title's, or the first."""
    if label:
        return next(_NAMES[name] for name in _NAMES if re.match(rf"{name}\b", label.text, re.I))
    fitting = [name for name, rules in VARIANTS.items() if rules.columns == columns]
    titled = [_NAMES[name] for name in _NAME.findall(title.lower())]
    return [*(name for name in titled if name in fitting), *fitting, *titled, SPIDERETTE.name][0]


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
    # With no mark, a number before other cards without a suit is a rank.
    first, *rest = card_tokens(part.text) or [""]
    is_rank = cards_of(first, "S") and not any(
        (cards_of(token) or [HIDDEN])[0].rank for token in rest
    )
    if not label or cards_of(first) or (is_rank and not (rest and _EMPTY.fullmatch(rest[0]))):
        return part
    if (number := int(label[1] or label[2])) != column:
        raise misread(part.line, label[0], f"this is column {column} in order, not column {number}")
    return Part(part.line, part.text[label.end() :].strip() or "-")
