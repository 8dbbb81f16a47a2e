"""Indexing, slicing and iteration over the positions along a line."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Integral
from typing import ClassVar, overload

from ..errors import StepError, brief
from ..rules.moves import Line
from ..rules.positions import Position
from .notes import Note


class Walk(Sequence[Position]):
    """A start and the moves from it, read as the sequence of positions that they pass through."""

    _pictured_step: ClassVar[int] = -1
    """Which position stands for the whole in a picture."""

    @abstractmethod
    def _walk(self) -> tuple[Sequence[Position], Line]:
        """The positions, and the moves between them, from one moment."""

    @abstractmethod
    def _caption(self) -> str:
        """One line of plain text that says what this is, for its picture and its repr."""

    def _notes(self) -> Mapping[int, Note]:
        return {}

    def __repr__(self) -> str:
        return f"<{self._caption()}>"

    def __str__(self) -> str:
        from ..render.displays import walk_text

        return walk_text(self._caption(), *self._walk(), self._pictured_step, notes=self._notes())

    def _repr_svg_(self) -> str:
        from ..render.displays import walk_svg

        return walk_svg(self._caption(), *self._walk(), self._pictured_step, notes=self._notes())

    def _repr_pretty_(self, printer: object, cycle: bool) -> None:
        from ..render.text import pretty

        pretty(printer, self, str(self))

    def __len__(self) -> int:
        return len(self._walk()[0])

    def __iter__(self) -> Iterator[Position]:
        return iter(self._walk()[0])

    def __reversed__(self) -> Iterator[Position]:
        return reversed(self._walk()[0])

    @overload
    def __getitem__(self, step: int) -> Position: ...
    @overload
    def __getitem__(self, step: slice) -> "Strip": ...
    def __getitem__(self, step: int | slice) -> "Position | Strip":
        positions, moves = self._walk()
        if isinstance(step, slice):
            return Strip(tuple(positions), moves, range(len(positions))[step], dict(self._notes()))
        return positions[check_step(step, len(positions))]


def check_step(step: object, size: int) -> int:
    """An index into `size` steps, from 0. A negative one counts from the end."""
    if isinstance(step, bool) or not isinstance(step, Integral):
        raise TypeError(f"a step is an integer, not {brief(step)}")
    if not -size <= int(step) < size:
        raise StepError(f"step {brief(int(step))} is out of range: steps run from 0 to {size - 1}")
    return int(step) % size


@dataclass(frozen=True, repr=False)
class Strip(Sequence[Position]):
    """Some of the positions along a line. `steps` holds their numbers in the whole line."""

    _positions: tuple[Position, ...]
    _line: Line
    steps: range
    _notes: Mapping[int, Note] = field(compare=False)

    @property
    def moves(self) -> Line:
        """The moves from the earliest of these positions to the latest."""
        return Line(self._line[min(self.steps, default=0) : max(self.steps, default=0)])

    def __repr__(self) -> str:
        from ..render.displays import strip_caption

        return f"<{strip_caption(self.steps)}>"

    def __str__(self) -> str:
        from ..render.displays import strip_text

        return strip_text(self._positions, self._line, self.steps, self._notes)

    def _repr_svg_(self) -> str:
        from ..render.displays import strip_svg

        return strip_svg(self._positions, self._line, self.steps, self._notes)

    def _repr_pretty_(self, printer: object, cycle: bool) -> None:
        from ..render.text import pretty

        pretty(printer, self, str(self))

    def __len__(self) -> int:
        return len(self.steps)

    @overload
    def __getitem__(self, step: int) -> Position: ...
    @overload
    def __getitem__(self, step: slice) -> "Strip": ...
    def __getitem__(self, step: int | slice) -> "Position | Strip":
        if isinstance(step, slice):
            return Strip(self._positions, self._line, self.steps[step], self._notes)
        return self._positions[self.steps[check_step(step, len(self))]]
