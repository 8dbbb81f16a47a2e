"""Searches under a container's cap, and under `ulimit`."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import spiderette_widget as sp
from spiderette_widget.analysis import surveys, verdict_store
from spiderette_widget.game.scheduler import complete
from spiderette_widget.solver import free_memory, memory

from .test_solving import ENDLESS

MB = 10**6
BYTES_PER_STATE = memory.bytes_per_state(ENDLESS.rules)
VERSION_1 = "memory.limit_in_bytes", "memory.usage_in_bytes", "total_inactive_file"
VERSION_2 = "memory.max", "memory.current", "inactive_file"


@pytest.fixture
def cap(tmp_path, monkeypatch):
    """A control group that has 100 MB in use, 30 of them cached files, and `free` MB more."""
    monkeypatch.setattr(free_memory, "_GROUPS", tmp_path)
    monkeypatch.setattr(free_memory, "_MEMBERSHIP", tmp_path / "membership")

    def make(free, membership="0::/", folder="", names=VERSION_2):
        (tmp_path / "membership").write_text(f"3:cpu,cpuacct:/\n{membership}\n")
        group = tmp_path / folder
        group.mkdir(parents=True, exist_ok=True)
        (group / names[0]).write_text("max\n" if free is None else f"{(free + 70) * MB}\n")
        (group / names[1]).write_text(f"{100 * MB}\n")
        (group / "memory.stat").write_text(f"anon {70 * MB}\n{names[2]} {30 * MB}\n")

    return make


@pytest.mark.parametrize(
    "group",
    [
        ("0::/", "", VERSION_2),
        ("0::/hub.slice/ann.service", "hub.slice/ann.service", VERSION_2),
        ("0::/hub.slice/ann.service", "hub.slice", VERSION_2),
        ("4:memory:/docker/1f3a", "memory", VERSION_1),
    ],
)
def test_a_budget_past_the_cap_of_a_container_is_refused(cap, group):
    cap(None)
    cap(250, *group)
    with pytest.raises(sp.OptionError, match=f"{250 * MB // BYTES_PER_STATE:,} states fit"):
        sp.solve(ENDLESS, max_states=10_000_000)


@pytest.mark.parametrize("free", [10, 45])
def test_a_usual_budget_stops_short_of_the_cap(cap, free):
    cap(free)
    result = sp.solve(ENDLESS)
    assert (result.verdict, result.stopped_by) == ("unknown", "memory")
    assert result.stats.states * BYTES_PER_STATE < free * MB
    assert "the memory ran out" in repr(result)


def test_an_allocation_that_fails_gives_unknown(monkeypatch):
    def refuse(*sizes):
        raise MemoryError

    sp.solve(ENDLESS, max_states=1)
    monkeypatch.setattr(memory, "allocate", refuse)
    assert sp.solve(ENDLESS).stopped_by == "memory"


def test_a_budget_past_what_a_module_can_address_is_refused_and_the_most_fits(monkeypatch):
    monkeypatch.setattr(free_memory, "for_this_process", lambda: 10**12)
    most = memory.most_states(ENDLESS.rules)
    with pytest.raises(sp.OptionError, match=f"4 GB.* {most:,} states fit"):
        sp.solve(ENDLESS, max_states=most + 1)
    assert sp.solve(sp.deal(5, suits=4), max_states=most).verdict == "winnable"
    block = memory.allocate(ENDLESS.rules, most, memory.MOST_PROOFS, memory.seen_size(1 << 19))
    block.arrays.counters[memory.SEEN_SIZE] = len(block.arrays.seen)
    block.arrays.old_seen[0] = last = 2**64 - 1
    block.call("rehash", 1)
    assert block.arrays.seen[-1] == last


@pytest.mark.slow
def test_a_search_that_was_short_of_memory_does_not_stand_for_its_budget(cap):
    cap(10)
    assert complete(verdict_store.search(ENDLESS, 300_000)).states < 300_000
    with ThreadPoolExecutor(1) as pool, pytest.warns(RuntimeWarning, match="memory ran out"):
        found = sp.survey([284], suits=4, executor=pool, progress=False)
    assert (len(found), found.complete) == (0, False)
    cap(None)
    assert complete(verdict_store.search(ENDLESS, 300_000)).states == 300_000


@pytest.mark.parametrize(("free", "workers"), [(100, 1), (450, 2), (700, 3)])
def test_a_survey_starts_only_the_workers_that_fit(cap, free, workers):
    cap(free)
    assert surveys._workers_that_fit(64, 5000, sp.deal(1).rules) == workers


LIMITED = """
import resource, psutil, spiderette_widget as sp
sp.solve(sp.deal(1))
limit = psutil.Process().memory_info().vms + 60_000_000
resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
print(sp.solve(sp.deal(284, suits=4)).stopped_by)
sp.solve(sp.deal(1), max_states=5_000_000)
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
def test_ulimit_gives_unknown_or_the_refusal():
    run = subprocess.run([sys.executable, "-c", LIMITED], capture_output=True, text=True)
    assert run.stdout == "memory\n"
    assert "OptionError: max_states is too large" in run.stderr
