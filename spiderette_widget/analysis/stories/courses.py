"""A line with each card followed along it, which is what a story's facts are read from."""

from ...caching import cached_property
from ...game.card_ids import CardIds, Ids, faces
from ...rules.cards import Card
from ...rules.moves import Line
from ...rules.positions import Position, follow


class Course:
    """Step n is the table after n moves, so `moves[n]` leads from step n to step n + 1."""

    def __init__(self, start: Position, line: Line) -> None:
        steps = follow(start, line)
        self.moves = Line(move for move, _ in steps)
        self.positions = [start, *(position for _, position in steps)]
        self.faces: tuple[Card, ...] = faces(start)
        self.ids = [CardIds.first(start)]
        for move, position in steps:
            self.ids.append(self.ids[-1].after(move, position))

    @cached_property
    def hidden(self) -> list[dict[int, int]]:
        """For each step, the column of each face-down card."""
        return [
            {
                card: number
                for number, (ids, column) in enumerate(zip(piles, table.columns, strict=True), 1)
                for card, face in zip(ids, column, strict=True)
                if not face.face_up
            }
            for (piles, _, _), table in zip(self.ids, self.positions, strict=True)
        ]

    def lifted(self, step: int) -> Ids:
        """The cards that the move from this step takes, the lowest first. A deal takes none."""
        move = self.moves[step]
        return () if move.is_deal else self.ids[step].columns[move.source - 1][-move.count :]

    def uncovered(self, step: int) -> int | None:
        """The card that those lay on."""
        move = self.moves[step]
        left = () if move.is_deal else self.ids[step].columns[move.source - 1][: -move.count]
        return left[-1] if left else None

    def covered(self, step: int) -> int | None:
        """The card that they are put on."""
        move = self.moves[step]
        under = () if move.is_deal else self.ids[step].columns[move.target - 1]
        return under[-1] if under else None

    def emptied(self, step: int) -> list[int]:
        """The columns that the move from this step empties, unless it only trades one space."""
        before, after = (table.columns for table in self.positions[step : step + 2])
        if after.count(()) <= before.count(()):
            return []
        return [n + 1 for n, column in enumerate(after) if before[n] and not column]

    def sent_home(self, first: int, last: int) -> tuple[Ids, ...]:
        """The runs that go home between two steps."""
        return self.ids[last].homes[len(self.ids[first].homes) :]

    def deal_of(self, card: int) -> int:
        """Which deal of the game, from 1, brings a card of the stock."""
        start = self.positions[0]
        taken = start.rules.deals - start.deals_left
        return taken + 1 + self.ids[0].stock.index(card) // start.rules.columns

    def name(self, card: int) -> str:
        return self.faces[card].name

    def links(self, under: int, card: int) -> bool:
        """Whether one card is the next higher of another's suit."""
        return self.faces[under] == (self.faces[card].rank + 1, self.faces[card].suit, True)
