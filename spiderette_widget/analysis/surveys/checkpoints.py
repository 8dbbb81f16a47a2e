"""A survey's checkpoint: a line of settings, and then a line for each finished search.

A deal has a line for each budget that left it undecided, so one file serves every budget. In
version 1 the budget and the solver's version were settings of the whole file. Versions 1 and 2
name no game, and are of Spiderette.
"""

import json
import warnings
from contextlib import suppress
from dataclasses import replace
from typing import cast

from ...errors import SaveFileError, brief
from ...rules.variants import SPIDERETTE
from ...solver.verdicts import Verdict
from ...storage.textfiles import PathLike, append_line, as_path, read_log, write_text
from .outcomes import Outcome, Settings

_FORMAT, _VERSION = "spiderette-survey", 3
_MAX_BYTES = 500_000_000
_LONGEST_LINE = 1000


class Checkpoint:
    """Opening one makes the file, or reads the `outcomes` that hold for these settings, by deal.

    A file that is refused is left alone.
    """

    def __init__(self, path: PathLike, settings: Settings) -> None:
        self._path = as_path(path)
        self._has_warned = False
        self._settings = {
            "variant": settings.rules.name,
            "suits": settings.suits,
            "relaxed": settings.rules.relaxed,
            "shorten": settings.shorten,
        }
        self._head = {"format": _FORMAT, "version": _VERSION} | self._settings
        lines = filter(str.strip, read_log(self._path, limit=_MAX_BYTES))
        if first := next(lines, "").strip():
            found = self._checked(_parse(first))
        else:
            found = self._head
            write_text(self._path, json.dumps(found) + "\n")
        missing = [found.get("solver_version")] if found["version"] == 1 else []
        # A line that a kill cut short is skipped, so its deal is solved again.
        stored = [one for line in lines if (one := _read_outcome(_parse(line), missing))]
        self._to_upgrade = stored if missing else None
        self.outcomes = {
            one.deal: one if settings.coach else replace(one, coach=None)
            for one in stored
            if one.answers(settings.max_states) and (one.coach or not settings.coach)
        }
        if any(one.solver_version != settings.solver_version for one in self.outcomes.values()):
            warnings.warn(
                f"{self._path} was begun by another version of the solver. Its wins and losses "
                "hold, but a new file may decide other deals and count other states",
                stacklevel=3,
            )

    def _checked(self, found: object) -> dict[str, object]:
        if not isinstance(found, dict) or found.get("format") != _FORMAT:
            raise SaveFileError(f"{self._path}: the file is not the checkpoint of a survey")
        if found.get("version") not in (1, 2, _VERSION):
            raise SaveFileError(
                f"{self._path}: the checkpoint has format version {brief(found.get('version'))}, "
                f"and this release reads up to {_VERSION}. Update the package, or use another file"
            )
        found.setdefault("variant", SPIDERETTE.name)
        differences = [
            f"{name} is {brief(found.get(name))} there and {self._head[name]!r} here"
            for name in self._settings
            if found.get(name) != self._head[name]
        ]
        if differences:
            raise SaveFileError(
                f"{self._path}: the checkpoint has other settings: {'; '.join(differences)}. "
                "Use the same settings, or another file"
            )
        return found

    def add(self, outcomes: list[Outcome]) -> None:
        """A disk that fills up must not cost the results that are already in memory."""
        try:
            if self._to_upgrade is not None:
                lines = [json.dumps(self._head), *map(_line, self._to_upgrade)]
                write_text(self._path, "\n".join(lines) + "\n")
                self._to_upgrade = None
            append_line(self._path, "\n".join(map(_line, outcomes)))
        except SaveFileError as error:
            if not self._has_warned:
                self._has_warned = True
                warnings.warn(f"{error}; the survey goes on", RuntimeWarning, stacklevel=1)


def _line(one: Outcome) -> str:
    work = one.states, one.expansions, one.seconds
    row = [str(one.deal), one.verdict, one.moves, *work, one.solver_version, *(one.coach or ())]
    return json.dumps(row)


def _parse(line: str) -> object:
    try:
        return json.loads(line[:_LONGEST_LINE])
    except json.JSONDecodeError:
        return None


def _read_outcome(row: object, missing: list[object]) -> Outcome | None:
    """`missing` is what a row of this version of the file lacks at its end."""
    match row + missing if isinstance(row, list) else None:
        case [
            str(deal),
            str(verdict),
            int() | None as moves,
            int(states),
            int(expansions),
            float(seconds),
            int(solver),
            *coach,
        ] if list(map(type, coach)) in ([], [bool, int]):
            figures = (states, expansions, seconds, solver)
            is_sane = all(
                not isinstance(n, bool) and 0 <= n < 2**53
                for n in (moves or 0, *figures, *coach[1:])
            )
            if is_sane and (verdict == Verdict.WINNABLE) == (moves is not None):
                with suppress(ValueError):
                    start = deal if "Stock:" in deal else int(deal)
                    coached = cast("tuple[bool, int]", tuple(coach)) if coach else None
                    return Outcome(start, Verdict(verdict), moves, *figures, coached)
    return None
