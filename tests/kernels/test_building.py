"""The tools that make the modules, and that tell when one is stale."""

import shutil
import subprocess
import sys

import build_kernels
import kernel_source
import pytest
from kernel_source import KERNELS, PACKAGE

import spiderette_widget as sp
from spiderette_widget import solver
from spiderette_widget.rules.variants import SPIDERETTE


def test_a_change_of_source_makes_its_own_modules_stale(tmp_path, monkeypatch):
    for folder in ("kernels", "solver", "coach"):
        shutil.copytree(PACKAGE / folder, tmp_path / folder)
    monkeypatch.setattr(kernel_source, "PACKAGE", tmp_path)

    def stale():
        return [kernel.name for kernel in KERNELS if build_kernels.is_stale(SPIDERETTE, kernel)]

    assert stale() == []
    with (tmp_path / "coach" / "kernel" / "piles.py").open("a") as file:
        file.write("ON_FLOOR = 9\n")
    assert stale() == ["coach"]


PROGRAM = """
import sys
from pathlib import Path
from kernel_modules import compile_module
from dev import find_linker
from kernel_source import KERNELS
import spiderette_widget as sp
from spiderette_widget import solver
from spiderette_widget.kernels import blocks

start, blocks.MODULES = sp.deal(1), Path(sys.argv[1])
small = KERNELS[0]._replace(entry_points=("solver.kernel.scoring.score",))
module = compile_module(start.rules, small, find_linker())
(blocks.MODULES / "spiderette-solver.wasm").write_bytes(module)
print(solver.score(start))
"""


@pytest.mark.slow
def test_the_tools_build_a_module_that_runs(tmp_path):
    command = [sys.executable, "-c", PROGRAM, tmp_path]
    printed = subprocess.check_output(command, cwd=PACKAGE.parent / "scripts")
    assert int(printed) == solver.score(sp.deal(1))
