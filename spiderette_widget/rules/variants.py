"""The games, each as a value that a position carries."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from ..caching import cached_property
from ..errors import OptionError, brief, check_bool
from ..wording import counted
from .cards import KING, Card


@dataclass(frozen=True, eq=False, repr=False)
class Rules:
    """A game's table and what may be done on it. `rules_for` gives the one value for each."""

    name: str
    decks: int
    heights: tuple[int, ...]
    """The cards that each column starts with."""
    hidden: tuple[int, ...]
    """How many of those lie face down."""
    usual_suits: int = 2
    builds_in_suit: bool = False
    """A card goes only on its own suit, and only a king goes to an empty column."""
    lifts_any: bool = False
    """Any face-up card may move with all that lies on it. Otherwise only a run may."""
    can_relax: bool = True
    """A deal needs every column filled, unless the game is `relaxed`."""
    relaxed: bool = False

    def __reduce__(self) -> tuple[Any, ...]:
        return rules_for, (self.name, self.relaxed)

    def __repr__(self) -> str:
        return f"<Rules: {self.title}{', relaxed' * self.relaxed}>"

    @property
    def title(self) -> str:
        return self.name.title()

    @property
    def mention(self) -> list[str]:
        """The title, for a list of facts. Spiderette goes without saying."""
        return [] if self.name == SPIDERETTE.name else [self.title]

    @cached_property
    def columns(self) -> int:
        return len(self.heights)

    @cached_property
    def homes(self) -> int:
        return 4 * self.decks

    @cached_property
    def cards(self) -> int:
        return KING * self.homes

    @cached_property
    def stock_sizes(self) -> tuple[int, ...]:
        """The cards in the stock at the start, and after each deal."""
        return (*range(self.cards - sum(self.heights), 0, -self.columns), 0)

    @cached_property
    def deals(self) -> int:
        return len(self.stock_sizes) - 1

    @cached_property
    def deals_on_spaces(self) -> bool:
        """Whether a deal is allowed while a column is empty."""
        return self.relaxed or not self.can_relax

    def facts(self, suits: int) -> list[str]:
        """What a title says of the game, such as "Spider", "2 suits" and "relaxed"."""
        return [*self.mention, counted(suits, "suit"), *["relaxed"] * self.relaxed]

    def fits(self, card: Card, onto: Card | None) -> bool:
        """Whether a card may go on another, or with None to an empty column."""
        if onto is None:
            return card.rank == KING or not self.builds_in_suit
        return onto.rank == card.rank + 1 and (onto.suit == card.suit or not self.builds_in_suit)


SPIDERETTE = Rules("spiderette", 1, (1, 2, 3, 4, 5, 6, 7), (0, 1, 2, 3, 4, 5, 6))
SPIDER = Rules("spider", 2, (6, 5, 5, 6, 5, 5, 6, 5, 5, 6), (5, 4, 4, 5, 4, 4, 5, 4, 4, 5))
SCORPION = Rules(
    "scorpion",
    1,
    (7,) * 7,
    (3, 3, 3, 3, 0, 0, 0),
    usual_suits=4,
    builds_in_suit=True,
    lifts_any=True,
    can_relax=False,
)
VARIANTS = {rules.name: rules for rules in (SPIDERETTE, SPIDER, SCORPION)}
MOST_COLUMNS = max(rules.columns for rules in VARIANTS.values())


def rules_for(variant: object = SPIDERETTE.name, relaxed: object = False) -> Rules:
    """The rules of a game, by its name in any letter case."""
    if not isinstance(variant, str):
        raise TypeError(f"variant must be a name such as 'spider', not {brief(variant)}")
    rules = VARIANTS.get(variant.strip().lower())
    if rules is None:
        raise OptionError(f"variant must be one of {', '.join(VARIANTS)}, not {brief(variant)}")
    return _relaxed(rules) if check_bool("relaxed", relaxed) else rules


def check_same_game(what: str, rules: Rules, variant: object) -> None:
    """Refuse something of one game where the user named another. None names no game."""
    if variant is not None and (named := rules_for(variant)).name != rules.name:
        raise OptionError(f"{what} is of {rules.title}, not of {named.title}")


@cache
def _relaxed(rules: Rules) -> Rules:
    if not rules.can_relax:
        raise OptionError(f"{rules.title} has no relaxed rule: it may always deal")
    return replace(rules, relaxed=True)
