"""The table that `Position.to_text` prints, turned back into a part for each column."""

import re

_NUMBERS = re.compile(r"^(.*Stock:.*)\s*\n([ \t]*1[ \t]+2[ \t]+3[\d \t]*)\r?\n", re.M)
_ROW = re.compile(r"(?:\s*(?:##|-|<?(?:\?|\w\w?[♣♦♥♠])>?)(?!\S))+\s*")


def without_grid(text: str) -> str:
    """A cell belongs to the column whose number is nearest above it. Other text stays as it is."""
    if not (isinstance(text, str) and len(text) < 20_000 and (head := _NUMBERS.search(text))):
        return text
    places = [number.end() for number in re.finditer(r"\d+", head[2])]
    columns: list[list[str]] = [[] for _ in places]
    table, _, deals = text[head.end() :].partition("Deals to come")
    for row in filter(_ROW.fullmatch, table.splitlines()):
        for cell in re.finditer(r"\S+", row):
            nearest = min(places, key=lambda place: abs(place - cell.end()))
            columns[places.index(nearest)].append(cell[0].replace("##", "?"))
    facts = re.findall(r"(?:Deck|Stock): \w+(?: deals?)?|Deck: -|\b(?!Home|Won)[A-Z]\w+", head[1])
    if stock := " ".join(filter(_ROW.fullmatch, deals.splitlines())):
        facts = [f"Stock: {stock}" if fact.startswith("Stock") else fact for fact in facts]
    return " / ".join([*facts, *map(" ".join, columns)])
