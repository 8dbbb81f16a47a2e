"""Loading and the cache, tried on a kernel that compiles in a moment."""

import os
import signal
import subprocess
import sys
import threading

import pytest

from spiderette_widget.compiling import cache

pytestmark = pytest.mark.slow

KERNEL = """
def total(numbers):
    return numbers[0] + numbers[1]
"""
TOY = """
import os, sys, time
from pathlib import Path

import numpy as np

from spiderette_widget.compiling import Loader, machine_code
from .kernel.sums import total

NUMBERS = np.array([100, 100], np.int8)
HERE = Path.cwd()
compile_all = machine_code.compile_all

def make(compile_for):
    return compile_for(total, NUMBERS)

def noted(examples):
    with (HERE / "compiles").open("a") as log:
        print("child" if sys.argv[1:] else "here", file=log)
    while (HERE / "hold").exists():
        time.sleep(0.05)
    return compile_all(examples)

machine_code.compile_all = noted
loader = Loader(make)

def report():
    print(loader.warm_up().result()(NUMBERS), loader.is_compiled())
"""


class Toy:
    def __init__(self, folder):
        self.folder, self.package = folder, folder / "toy"
        (self.package / "kernel").mkdir(parents=True)
        (self.package / "kernel" / "sums.py").write_text(KERNEL)
        (self.package / "__init__.py").write_text(TOY)
        kept = {name: text for name, text in os.environ.items() if not name.startswith("NUMBA")}
        homes = dict.fromkeys(("HOME", "XDG_CACHE_HOME"), str(folder / "home"))
        self.options = {"cwd": folder, "text": True, "env": kept | homes}

    def command(self, program):
        return [sys.executable, "-c", f"from toy import *\n{program}"]

    def run(self, program="report()", **environment):
        options = self.options | {"env": self.options["env"] | environment}
        return subprocess.check_output(self.command(program), timeout=200, **options).split()

    def change(self, code):
        """Do this in the child too."""
        (self.package / "__init__.py").write_text(f"{TOY}\n{code}")

    @property
    def compiles(self):
        return (self.folder / "compiles").read_text().split()

    @property
    def files(self):
        return [file for file in self.folder.rglob("*") if file.suffix == ".kernel"]


@pytest.fixture
def toy(tmp_path):
    toy = Toy(tmp_path)
    yield toy
    (tmp_path / "hold").unlink(missing_ok=True)


def test_a_kernel_runs_plain_during_its_compile_and_a_damaged_file_is_compiled_again(toy):
    (toy.folder / "hold").touch()
    program = """
kernel = loader.kernel()
print(kernel(NUMBERS), loader.is_compiled())
(HERE / "hold").unlink()
compiled = loader.warm_up().result()
loader._compiled[total] = lambda numbers: compiled(numbers) + 1
print(kernel(NUMBERS))
"""
    assert toy.run(program) == ["200", "False", "201"]
    assert (toy.run(), toy.compiles) == (["200", "True"], ["child"])
    [file] = toy.files
    file.write_bytes(file.read_bytes()[:-100])
    assert (toy.run(), toy.compiles) == (["200", "True"], ["child"] * 2)


@pytest.mark.parametrize("damage", [b"", b"\0" * 99, lambda data: data[:-1], lambda data: data * 2])
def test_a_damaged_file_is_passed_over(tmp_path, damage):
    files = [tmp_path / "first", tmp_path / "second"]
    for file in files:
        cache.write(file, file.name.encode())
    files[0].write_bytes(damage(files[0].read_bytes()) if callable(damage) else damage)
    assert cache.read(files) == b"second"


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl+C to one process")
def test_there_is_one_compiler_however_often_ctrl_c_is_pressed(toy):
    (toy.folder / "hold").touch()
    program = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "loader.kernel(); print(flush=True); time.sleep(100)"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    for _ in range(3):
        with subprocess.Popen(toy.command(program), **pipes, **toy.options) as attempt:
            assert attempt.stdout.readline() == "\n"
            attempt.send_signal(signal.SIGINT)
    assert toy.run("loader.kernel(); (HERE / 'hold').unlink(); report()") == ["200", "True"]
    assert toy.compiles == ["child"]


def test_a_marker_counts_while_it_is_held_and_not_after_a_crash(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_SILENCE_SECONDS", 1.5)
    monkeypatch.setattr(cache, "_BEAT_SECONDS", 0.02)
    files, waits = [tmp_path / "one.kernel"], []
    marker = cache.claim(files, pytest.fail)
    assert cache.claim(files, lambda: waits.append("crashed")) == marker
    second = threading.Thread(target=cache.claim, args=[files, lambda: waits.append("held")])
    with cache.holding(marker):
        second.start()
        second.join(2)
        assert second.is_alive()
    second.join()
    assert waits == ["crashed", "held"]


def test_each_kind_of_cpu_and_each_source_has_a_file_of_its_own(toy):
    name = "print(loader._name)"
    names = toy.run(name) + toy.run(name, NUMBA_CPU_NAME="generic")
    names += toy.run(f"machine_code.llvmlite.binding.get_host_cpu_name = lambda: 'other'\n{name}")
    (toy.package / "kernel" / "weights.json").write_text("1")
    assert len({*names, *toy.run(name)}) == 4


def test_a_full_disk_only_costs_a_compile(toy):
    toy.change("""
def full(path, data):
    path.touch()
    raise OSError(28, "No space left on device")
Path.write_bytes = full
""")
    assert (toy.run(), toy.compiles) == (["200", "True"], ["child", "here"])
    assert {file.suffix for file in toy.folder.glob("*/__pycache__/*")} <= {".pyc"}


def test_an_administrator_compiles_for_all_and_each_user_can_without_one(toy):
    read_only = """
def refuse(path, *arguments, real=Path.touch, **options):
    if "home" not in path.relative_to(HERE).parts:
        raise PermissionError(13, "Permission denied")
    return real(path, *arguments, **options)
Path.touch = refuse
Path.write_bytes = lambda path, data, real=Path.write_bytes: refuse(path, data, real=real)
"""
    toy.change(read_only)
    assert toy.run() == ["200", "True"]
    [own] = toy.files
    assert own.is_relative_to(toy.folder / "home")

    toy.change("")
    toy.run("os.umask(0o077); loader.install()")
    own.unlink()
    [shared] = toy.files
    assert shared.stat().st_mode == (toy.package / "__init__.py").stat().st_mode
    toy.change(read_only)
    assert toy.run(NUMBA_CACHE_DIR=str(toy.folder / "home" / "numba")) == ["200", "True"]
    assert (toy.compiles, toy.files) == (["child", "here"], [shared])


@pytest.mark.parametrize("part", ["_reduce", "_rebuild"])
def test_a_numba_without_the_private_parts_of_the_cache_still_compiles(toy, part):
    toy.change(f"from numba.core.compiler import CompileResult\ndel CompileResult.{part}")
    assert (toy.run(), toy.compiles) == (["200", "True"], ["child", "here"])


def test_a_numba_that_cannot_compile_leaves_plain_python_and_a_warning(toy):
    toy.change("machine_code.twins.OPTIONS['_renamed'] = machine_code.twins.OPTIONS.pop('_nrt')")
    printed = toy.run("sys.stderr = sys.stdout; report()")
    assert "Numba failed, so searches run slowly" in " ".join(printed)
    assert printed[-2:] == ["200", "False"]
