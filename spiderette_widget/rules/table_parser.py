"""The grammar of a typed table: a title, labelled parts in any order, and the columns."""

import re
from typing import NamedTuple

from ..errors import NotationError
from .card_notation import card_tokens, cards_of
from .typed import DASHES, TextLine, misread, text_lines
from .variants import SPIDERETTE, VARIANTS, Rules, rules_for

MAX_POSITION_CHARACTERS = 100_000

_FEWEST_COLUMNS = min(rules.columns for rules in VARIANTS.values())
_NAMES = {name: name for name in VARIANTS} | {"паук": "spider", "скорпион": "scorpion"}
_NAME = rf"\b(?:{'|'.join(_NAMES)})\b"
_PART = re.compile(
    rf"(?:(?:game|variant|игра) ?[:=]? ?|relaxed )?(?P<variant>{_NAME})(?::| \(?relaxed\)?)?"
    r"|(?:rules? ?:? ?)?(?P<relaxed>relaxed)(?: rules?)?"
    r"|(?:deck|suits|масти)(?: ?[:=] ?| |$)(?P<deck>.*)"
    r"|(?:stock|talon|колода)(?: ?[:=] ?| |$)(?P<stock>.*)",
    re.I,
)
_EMPTY = re.compile(rf"[{DASHES}]{{1,3}}|\(?(?:empty|пусто)\)?", re.I)
# With no mark, a number is a rank unless a suit or an empty column's sign comes after it.
_NUMBERED = re.compile(
    r"(?:(?:column|col\.?|столбец) ?(10|\d) ?[:.)]?|(10|\d) ?[:.)](?!\.)"
    rf"|(1$|(?:10|\d)(?= (?![♣♦♥♠])(?:{_EMPTY.pattern}|.*[cdhs♣♦♥♠птчб])))) ?",
    re.I,
)
_GRID = re.compile(r"^(.*Stock:.*)\s*\n( *1 +2 +3[\d ]*)\r?\n", re.M)
_GRID_ROW = re.compile(r"(?:\s*(?:##|-|<?(?:\?|\w\w?[♣♦♥♠])>?)(?!\S))+\s*")


class Part(NamedTuple):
    line: int
    text: str

    @property
    def tokens(self) -> list[str]:
        if not self.text:
            raise NotationError(f"line {self.line}: a part holds nothing; write an empty one as -")
        return [] if _EMPTY.fullmatch(self.text) else card_tokens(self.text)


def table_lines(text: str) -> list[TextLine]:
    """The lines of a table. The grid that `to_text` prints becomes one, by where its cells lie."""
    lines = list(text_lines(text, "a position", MAX_POSITION_CHARACTERS))
    if len(text) > 20_000 or not (
        head := _GRID.search(text := re.sub(r"[^\S\r\n]", " ", text.expandtabs()))
    ):
        return lines
    columns = {number.end(): "" for number in re.finditer(r"\d+", head[2])}
    table, _, deals = text[head.end() :].partition("Deals to come")
    for row in filter(_GRID_ROW.fullmatch, table.splitlines()):
        for cell in re.finditer(r"\S+", row.replace("##", "??")):
            if not (near := columns.keys() & range(cell.end() - 1, cell.end() + 2)):
                raise NotationError(f"{cell[0]} is under no column's number; keep a table's spaces")
            columns[min(near)] += f" {cell[0]}"
    facts = re.findall(r"(?:Deck|Stock): [\w-]+(?: deals?)?|\b(?!Home|Won)[A-Z]\w+", head[1])
    if stock := " ".join(filter(_GRID_ROW.fullmatch, deals.splitlines())):
        facts = [f"Stock: {stock}" if fact.startswith("Stock") else fact for fact in facts]
    return [TextLine(1, " / ".join([*facts, *columns.values()]), "")]


def is_meant_as_table(text: str) -> bool:
    """Whether text is a position or an observation, perhaps a mistyped one, rather than a path."""
    parts = _split(table_lines(text[:MAX_POSITION_CHARACTERS]), "[/|;]")
    stocks = [p.text for p in parts if (m := _PART.fullmatch(p.text)) and m.lastgroup == "stock"]
    # A folder may be called "stock", but no path has a colon after it, or a card as well.
    has_card = any(cards_of(word) for part in parts for word in card_tokens(part.text))
    return any(":" in stock or (has_card and len(parts) > _FEWEST_COLUMNS) for stock in stocks)


def arrange(lines: list[TextLine]) -> tuple[Rules, dict[str, Part], list[Part]]:
    """The game, the parts that have a label, and the columns."""
    parts = _split(lines, "[/|]")
    # Semicolons stand between cards, unless they are all that stands between the columns.
    if len(parts) <= _FEWEST_COLUMNS and len(finer := _split(lines, "[/|;]")) > _FEWEST_COLUMNS:
        parts = finer
    labelled: dict[str, Part] = {}
    columns: list[Part] = []
    title, relaxed, label = "", False, None
    for line, text in parts:
        if (found := _PART.fullmatch(text)) and (name := str(found.lastgroup)) not in labelled:
            labelled[name] = Part(line, found[name])
            relaxed |= "relaxed" in text.lower()
        elif label := _NUMBERED.match(text + " -" * bool(label)):
            if (number := int(label[1] or label[2] or label[3])) != len(columns) + 1:
                cause = f"this is column {len(columns) + 1} in order, not column {number}"
                raise misread(line, label[0].strip(), cause)
            columns.append(Part(line, text[label.end() :] or "-"))
        elif labelled or columns or not _is_title(text):
            columns.append(Part(line, text))
        else:
            title += f" {text}"
    # The game that is named, or else one with that many columns: the title's, or the first.
    fitting = [name for name, rules in VARIANTS.items() if rules.columns == len(columns)]
    named, titled = (
        [_NAMES[name] for name in re.findall(_NAME, words.lower())]
        for words in (labelled.get("variant", Part(0, "")).text, title)
    )
    if not named and set(titled) & set(fitting[1:]) and not re.match(_NAME, title.strip().lower()):
        games = " or ".join(VARIANTS[name].title for name in fitting)
        raise NotationError(f"the title may or may not name the game; write {games} under it")
    names = [*named, *(name for name in titled if name in fitting), *fitting, *titled]
    return rules_for([*names, SPIDERETTE.name][0], relaxed), labelled, columns


def _split(lines: list[TextLine], separator: str) -> list[Part]:
    # A separator beside a line break is one separator, so a long line may be wrapped there.
    return [
        Part(number, " ".join(piece.replace(";", " ").split()))
        for number, words, _ in lines
        if words.strip("; ")
        for piece in re.split(separator, re.sub(f"^{separator}|{separator}$", "", words))
    ]


def _is_title(text: str) -> bool:
    """Words above the first label that could not be a column, and say nothing of the rule."""
    tokens = card_tokens(text)
    is_prose = re.search(r"[^\W\d]{3}", text) and not _EMPTY.fullmatch(text)
    cards = sum(bool(cards_of(token)) for token in tokens)
    return bool(is_prose) and 2 * cards < len(tokens) and "relax" not in text.lower()
