"""The ways in which people write a number, a deal number and a list of deals."""

import re
from collections.abc import Iterator

from ..errors import OptionError, brief
from .typed import DASHES, INVISIBLE, QUOTES

FIRST_LONG_DEAL = 32_000
"""Deals below this come from the shuffle that PySolFC labels "ms", and the rest from Python's."""

_MAX_CHARACTERS = 100
_DIGITS = r"\d+|[1-9]\d{0,2}(?P<mark>[,_'’\s])\d{3}(?:(?P=mark)\d{3})*|[1-9]\d{0,2}(?:\.\d{3}){2,}"
_NUMBER = re.compile(rf"\+?(?P<digits>{_DIGITS}|\d+(?:_\d+)+)(?:\.0{{0,2}})?")
_DEAL_WORD = r"(?:deals?|games?|расклады?|сдач[аи])"
_LABEL = rf"(?:{_DEAL_WORD}\s*(?:number)?:?\s*)?(?:[#№]|no\.?)?\s*"
_DEAL = re.compile(rf"{_LABEL}(?P<ms>ms\s*)?(?P<number>.*)", re.I | re.S)
_RANGE = re.compile(rf" ?(?:[{DASHES}…]|\.{{2,3}}|\bto\b) ?", re.I)
_GROUPED = re.compile(r"\D*[1-9]\d{0,2}(?:,\d{3})+|[^,]+")
_AROUND = f"{QUOTES}[](),; \t\r\n"
"""What a number brings along when it is copied from JSON, a list or a sentence."""
# A quotation mark between two digits groups thousands.
_LIST_SIGNS = re.compile(rf"[\[\]()]|(?<!\d)[{QUOTES}]|[{QUOTES}](?!\d)|\band\b|\bfrom\b", re.I)
_SPACED_THOUSANDS = re.compile(r"(?<![\d,])[1-9]\d{0,2}(?: \d{3})* 0\d\d(?: \d{3})*(?!\d)")


def read_number(text: str, what: str = "whole number") -> int:
    """A number from zero up, whose digits may be grouped in threes."""
    text = text.translate(INVISIBLE).strip()
    if len(text) <= _MAX_CHARACTERS and (match := _NUMBER.fullmatch(text)):
        return int(re.sub(r"\D", "", match["digits"]))
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", text):
        whole = text.replace(".", "")
        raise OptionError(f"{text} could be a fraction or {whole}; write it in plain digits")
    raise OptionError(f"{brief(text)} is no {what}")


def is_meant_as_deal(text: str) -> bool:
    """Whether text is a deal number, perhaps a mistyped one, rather than a name."""
    match = _labelled(text)
    return bool(match and re.fullmatch(r"-?\d[\d\s,._'’]*", match["number"]))


def _labelled(text: str) -> re.Match[str] | None:
    return _DEAL.fullmatch(text[: 2 * _MAX_CHARACTERS].translate(INVISIBLE).strip().strip(_AROUND))


def read_deal(text: str) -> int:
    """The number in text such as "42", "#1,234" or PySolFC's "#ms24"."""
    match = _labelled(text)
    if not match or not match["number"][:1].isdecimal() or len(text) > 2 * _MAX_CHARACTERS:
        raise OptionError(f"{brief(text)} is no deal number")
    number = read_number(match["number"], "deal number")
    if match["ms"] and number >= FIRST_LONG_DEAL:
        raise OptionError(
            f"PySolFC's ms{number} is not deal {number}, and has no number here; "
            f"its ms labels are deal numbers only below {FIRST_LONG_DEAL}"
        )
    return number


def read_deals(text: str) -> Iterator[int]:
    """The deals in text such as "1-100 250" or "3,5,8", one at a time: a range may be huge."""
    text = re.sub(rf"\b{_DEAL_WORD}:?|[#№] ?", "", text.translate(INVISIBLE), flags=re.I)
    if spaced := _SPACED_THOUSANDS.search(text):
        raise OptionError(
            f"{brief(spaced[0])} could be one number or several, since a space stands between "
            f"deals; write {spaced[0].replace(' ', '')} for one, and no leading zero for several"
        )
    text = re.sub(r"[ \t\r\n;]+", " ", _LIST_SIGNS.sub(" ", text))
    # The spaces that no key types stand between the thousands of one number.
    for word in _RANGE.sub("-", text).split(" "):
        for span in _spans(word.strip(",")):
            yield from span


def _spans(word: str) -> list[range]:
    """The ranges of a word, in which commas stand between deals or between thousands."""
    pieces = [piece for piece in word.split(",") if piece]
    if len(pieces) < 2 or not all(map(_GROUPED.fullmatch, word.split("-"))):
        return list(map(_span, pieces))
    try:
        whole = _span(word)
    except OptionError:
        return list(map(_span, pieces))
    try:
        listed = list(map(_span, pieces))
    except OptionError:
        return [whole]
    if any(piece.startswith("0") for piece in pieces):
        return [whole]
    raise OptionError(
        f"{brief(word)} could mean {_in_words([whole])}, or {_in_words(listed)}; "
        f"write {word.replace(',', '')} or {' '.join(pieces)}"
    )


def _span(word: str) -> range:
    ends = word.split("-")
    if len(ends) > 2 or not all(re.match(r"(ms)?\d", end, re.I) for end in ends):
        raise OptionError(f"{brief(word)} is no deal number or range, such as 42 or 1-100")
    first, last = read_deal(ends[0]), read_deal(ends[-1])
    if last < first:
        raise OptionError(f"the range {word} runs backwards")
    return range(first, last + 1)


def _in_words(spans: list[range]) -> str:
    names = [str(s[0]) if s[0] == s[-1] else f"{s[0]} to {s[-1]}" for s in spans]
    return ("deal " if names[0].isdecimal() and len(names) == 1 else "deals ") + " and ".join(names)
