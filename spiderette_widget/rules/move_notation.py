"""The ways in which people write a line of moves."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .card_notation import FACE, card_of
from .typed import DASHES, QUOTES, TextLine, misread
from .variants import VARIANTS


class TypedMove(NamedTuple):
    """Each end of a move is a column's number or a card's name, and a deal has neither."""

    line: int
    token: str
    source: str | None
    target: str | None
    cards: str | None
    """How many, or the name of the last card of a run."""
    mark: str
    """Such as "!" or "?!"."""
    columns: tuple[str | None, str | None]
    """Where the two cards are said to lie."""
    comment: str = ""
    """What follows # on its line, if it is the last move there, and on lines of their own below."""
    preface: str = ""
    """The comments above the first move."""


_ARROW = rf"[{DASHES}=]{{0,3}}[>→⇒⇨⟶➔➜➝➞➡↦▶►›]|[{DASHES}]{{1,3}}|(?:on|in)?to|on|на|в"
_COLUMN_WORD = r"(?:col(?:umn|\.)?|столб[а-я]{2,3}|колонк[а-я]) ?"
_COLUMN = rf"(?:(?:empty |пуст[а-я]{{2}} )?{_COLUMN_WORD})?"
_SHIFT = (
    rf"{_COLUMN}(?P<source>\d{{1,3}}|{FACE})(?:(?<!\d)[{DASHES}](?P<last>{FACE}))?"
    rf"(?:(?<!\d)\+(?P<more>\d\d?))?(?: (?:from|in|из) {_COLUMN_WORD}(?P<origin>\d\d?))?"
    rf" ?(?:{_ARROW}) ?{_COLUMN}(?P<target>\d{{1,3}}|{FACE})"
    rf"(?: (?:in|в) {_COLUMN_WORD}(?P<place>\d\d?))?(?: ?[x×*х✕] ?(?P<count>\d{{1,3}}))?"
)
_DEAL = "deal|сдача|сдать"
_TOKEN = re.compile(
    rf"(?P<move>(?:from |из )?{_SHIFT}|{_DEAL})(?: ?(?P<sign>[!?]{{1,2}}))?\.?(?= |$)"
    r"|(?:(?:move|step|ход) ?)?(?P<number>\d{1,7})(?:(?P<mark>\.{1,3}(?!\d+(?: |$))|[):])|(?= |$))"
    r"|[^ ]+",
    re.I,
)
_FIELDS = ("source", "target", "count", "last", "sign")
_SEPARATORS = re.compile(r"[;|/\[\]]|\b(?:and|then|затем|потом)\b", re.I)
_NUMBERED_COMMENT = re.compile(rf"(#\d{{1,7}})[.:)]?\s+{_SHIFT}", re.I)
_BULLET = re.compile(rf"[{DASHES}*•](?: |$)")
_LABEL = re.compile(r"(?!(?:move|step|ход) ?\d)([^:]{1,100}):", re.I)
_HEADINGS = re.compile(r"(?:(?:no\.?|№|n|moves?|steps?|line|solution|ходы?|решение) ?){1,3}", re.I)
_DEAL_NAME = re.compile(r"\b(?:deal|сдача) ?[#№]? ?(\d+(?: \d{3})*)(?= |$)", re.I)
_VERDICT = re.compile(r"Winnable in \d+ moves? \(")
_SUIT_COUNT = re.compile(r"\b\w+[ -](?:suits?|маст[ьи])\b", re.I)
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?[. ]\d\d?[. ]\d{4}|\d\d?:\d\d")
# Prose may be a move if it has one word for an action, or two for cards, places or counts.
_ACTION = re.compile(
    rf"[>→⇒⇨⟶➔➜➝➞➡↦▶►›]|\b(?:{_DEAL}|(?:re)?deal(?:s|t|ing)|dael|draw|stock|talon|flip|turn|undo|redo"
    r"|put|place|drag|drop|take|click|shift|to|onto|into|on|under|over"
    r"|на|в|во|под|(?:раз|с)да\w+|колод\w+|(?:пере|по)(?:лож|нес|мест)\w+|отмен\w+)\b",
    re.I,
)
_THING = re.compile(
    r"[a-zа-я]{0,6}\d{1,2}|\d+(?:st|nd|rd|th)|(?:one|two|three|four|five|six|seven|eight|nine|ten"
    r"|ace|deuce|jack|queen|king|spade|heart|club|diamond|card|column|col|pile|row|run|move)s?"
    r"|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|last|left|right|empty"
    r"|times|twice|again|more|i{2,3}|iv|vi{0,3}|ix"
    r"|один|два|две|три|раза?|ходы?|(?:четыр|пят|шест|сем|перв|втор|трет|четв|седьм"
    r"|двойк|тройк|восьм|девят|десят|туз|валет|дам|корол|карт|столб|колонк|пуст)\w{0,5}",
    re.I,
)
_MOST_DEALS = max(rules.deals for rules in VARIANTS.values())
_NO_MOVE = "not a move; write deal, 3>4 or 3>4x2"


def typed_moves(lines: Iterator[TextLine]) -> Iterator[TypedMove]:
    """Each move with its mark and its comment. Titles, labels and move numbers are passed over."""
    held: TypedMove | None = None
    remarks: list[str] = []
    title = waiting = None
    last, has_moves = 0, False
    for line, words, comment in lines:
        words = " ".join(_SEPARATORS.sub(" ", words).split())
        if not has_moves and (numbered := _NUMBERED_COMMENT.match(comment)):
            readings = "the number of a move, or the start of a comment; write 1. for #1"
            title = title or misread(line, numbered[1], f"this could be {readings}")
        if not has_moves and words and _is_title(words, comment, line):
            title = title or misread(line, words.split()[0], _NO_MOVE)
            continue
        for token in _TOKEN.finditer(_unlabelled(words, line, has_moves)):
            if move := token["move"]:
                if held:
                    yield held._replace(comment="\n".join(remarks)) if remarks else held
                source, target, count, end, sign = token.group(*_FIELDS)
                end = str(int(token["more"]) + 1) if token["more"] else end
                columns = token["origin"], token["place"]
                held = TypedMove(line, move, source, target, count or end, sign or "", columns)
                if remarks and not has_moves:
                    held = held._replace(preface="\n".join(remarks))
                remarks = []
                title = waiting = None
                has_moves = True
                continue
            if not token["number"]:
                raise misread(line, token[0], _NO_MOVE)
            number = int(token["number"])
            # With no mark, only a count that goes up from the first move is plainly a numbering.
            if waiting or not (token["mark"] or (number == last + 1 and bool(last) == has_moves)):
                raise waiting or misread(line, token[0], _NO_MOVE)
            if number < last:
                raise misread(line, token[0], f"move {number} cannot come after move {last}")
            last, waiting = number, misread(line, token[0], _NO_MOVE)
        remarks += filter(None, [comment.lstrip("#").strip()])
    if error := waiting or title:
        raise error
    if held:
        yield held._replace(comment="\n".join(remarks))


def _unlabelled(words: str, line: int, has_moves: bool) -> str:
    """A line without the bullet or the label, such as "Moves:", that it starts with."""
    if bullet := _BULLET.match(words):
        words = words[bullet.end() :]
    label = _LABEL.match(words)
    if not label or not _is_prose(name := label[1].strip() or ":"):
        return words
    # Below the first move, a label such as "After dealing:" or "Or:" changes what the rest means.
    if has_moves and not _HEADINGS.fullmatch(name):
        readings = "a remark, or a part of the line; write only moves, and a remark after #"
        raise misread(line, label[0], f"this could be {readings}")
    if deal := _DEAL_NAME.fullmatch(name):
        _check_deal_name(deal, line)
    return words[label.end() :]


def _number_in(name: re.Match[str]) -> int:
    return int(name[1].replace(" ", "")[:25])


def _check_deal_name(name: re.Match[str], line: int) -> None:
    """Refuse a name such as "Deal 2", which may also be the second deal from the stock."""
    if (number := _number_in(name)) <= _MOST_DEALS:
        readings = f"the name of deal {number}, or a move; start a title with #, or write deal"
        raise misread(line, name[0], f"this could be {readings}")


def _is_title(words: str, comment: str, line: int) -> bool:
    """Whether a line above the first move is plainly a title. One unknown word may be a slip."""
    if len(words) > 200:
        return False
    if _VERDICT.match(words):  # as the solver prints it above its line
        return True
    if name := _DEAL_NAME.fullmatch(f"{words} {comment}".strip(f" ,{QUOTES}")):
        if not comment:
            _check_deal_name(name, line)
        return _number_in(name) > _MOST_DEALS
    return bool(_HEADINGS.fullmatch(words)) or (" " in words and _is_prose(words))


def _is_prose(words: str) -> bool:
    """Whether words hold nothing that could be a move, even a mistyped one."""
    dateless = _DATE.sub("", words)
    # A small number after "deal" may be a count, as in "deal 2 times".
    rest = _DEAL_NAME.sub(
        lambda name: "1" * (_number_in(name) <= _MOST_DEALS), _SUIT_COUNT.sub("", dateless)
    )
    things = [
        word
        for word in re.findall(r"[\w♠♥♦♣♤♡♢♧]+", rest)
        if _THING.fullmatch(word) or (word != "as" and card_of(word) is not None)
    ]
    return (
        words[0].isalpha()
        and not re.search(_SHIFT, dateless, re.I)
        and not _ACTION.search(rest)
        and len(things) < 2
    )
