"""Imports the kernels' source for one game, and says which module each part of it becomes."""

import hashlib
import importlib
import sys
from pathlib import Path
from typing import Any, NamedTuple

from spiderette_widget.coach.memory import Memory as CoachMemory
from spiderette_widget.kernels import blocks, shape
from spiderette_widget.kernels.codes import RANK
from spiderette_widget.rules.variants import Rules
from spiderette_widget.solver import weights
from spiderette_widget.solver.beams import Beam
from spiderette_widget.solver.boards import FACE
from spiderette_widget.solver.memory import Memory

PACKAGE = blocks.MODULES.parents[1]
SECTION = b"source"
"""The custom section of a module that holds its `fingerprint`."""

_SHARED = ("kernels/arrays.py", "kernels/codes.py", "kernels/primitives.py")
_SOLVER = ("solver/kernel/*.py", "solver/boards.py", "solver/marks.py", "solver/memory.py")
_BEAM = (
    *("solver/beams.py", "solver/boards.py", "solver/memory.py"),
    *(
        f"solver/kernel/{name}.py"
        for name in ("beam", "board", "hashing", "links", "prospects", "scoring")
    ),
)


class Kernel(NamedTuple):
    name: str
    layout: Any
    entry_points: tuple[str, ...]
    """Each takes the layout and one number, and returns a number."""
    sources: tuple[str, ...]


KERNELS = (
    Kernel(
        "solver",
        Memory,
        (
            "solver.kernel.loop.advance",
            "solver.kernel.hashing.rehash",
            "solver.kernel.scoring.score",
        ),
        _SOLVER,
    ),
    Kernel("beam", Beam, ("solver.kernel.beam.sweep",), _BEAM),
    Kernel(
        "coach",
        CoachMemory,
        ("coach.kernel.search.search", "coach.kernel.search.try_hands"),
        ("coach/kernel/*.py", "coach/memory.py"),
    ),
)


def constants_of(rules: Rules) -> dict[str, int]:
    return {
        "COLUMNS": rules.columns,
        "DECKS": rules.decks,
        "CARDS": rules.cards,
        "HIDDEN": sum(rules.hidden),
        "DEALS": rules.deals,
        "LAST_DEAL": rules.stock_sizes[-2],
        "BUILDS_IN_SUIT": rules.builds_in_suit,
        "MATCH": FACE if rules.builds_in_suit else RANK,
        "LIFTS_ANY": rules.lifts_any,
    }


def use(rules: Rules) -> None:
    """From now on a kernel's source is imported for this game. What was imported keeps its own."""
    if constants_of(rules).items() <= vars(shape).items():
        return
    vars(shape).update(constants_of(rules))
    for name in [name for name in sys.modules if is_source(name)]:
        package, _, module = name.rpartition(".")
        del sys.modules[name]
        vars(sys.modules[package]).pop(module, None)


def is_source(module: str) -> bool:
    return module.startswith(PACKAGE.name) and ".kernel." in module


def source(rules: Rules, module: str) -> Any:
    """A module of a kernel's source, such as "solver.kernel.board", as plain Python."""
    use(rules)
    return importlib.import_module(f"{PACKAGE.name}.{module}")


def entry_points(rules: Rules, kernel: Kernel) -> dict[str, Any]:
    names = (name.rpartition(".") for name in kernel.entry_points)
    return {name: getattr(source(rules, module), name) for module, _, name in names}


def module_file(rules: Rules, kernel: Kernel) -> Path:
    return blocks.MODULES / f"{rules.name}-{kernel.name}.wasm"


def fingerprint(rules: Rules, kernel: Kernel) -> bytes:
    """A name for all that a module is made from."""
    files = [file for name in (*_SHARED, *kernel.sources) for file in sorted(PACKAGE.glob(name))]
    files += (Path(__file__).with_name(name) for name in ("kernel_forms.py", "kernel_modules.py"))
    facts = constants_of(rules), kernel.entry_points, weights.NAMES, weights.POINT
    contents = [repr(facts).encode(), *map(Path.read_bytes, files)]
    return hashlib.sha256(b"".join(contents)).hexdigest()[:32].encode()
