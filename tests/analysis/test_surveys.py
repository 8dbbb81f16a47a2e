import json
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from itertools import count

import pandas as pd
import psutil
import pytest

import spiderette_widget as sp
from spiderette_widget import solver
from spiderette_widget.analysis import pools
from spiderette_widget.analysis.intervals import wilson
from spiderette_widget.analysis.surveys import checkpoints, outcomes
from spiderette_widget.game import scheduler
from tests.support import DATA, rows

DEALS = range(1, 61)
SMALL = {"max_states": 5000, "progress": False}


def on_threads(deals=DEALS, threads=1, **options):
    with ThreadPoolExecutor(threads) as pool:
        return sp.survey(deals, executor=pool, **(SMALL | options))


@pytest.fixture(scope="module")
def found():
    return on_threads()


@pytest.fixture
def solved(monkeypatch):
    """The positions that threads of this process are asked to solve."""
    asked, solve = [], solver.solve

    def counted(position, **options):
        asked.append(position)
        return solve(position, **options)

    monkeypatch.setattr(solver, "solve", counted)
    return asked


def test_each_row_is_what_solve_gives(found):
    known = {
        int(row["deal"]): row["verdict"] for row in rows("numbered.tsv") if row["suits"] == "2"
    }
    table = found.to_dataframe()
    assert list(table.deal) == list(DEALS)
    for row in table.itertuples():
        result = sp.solve(sp.deal(row.deal), max_states=5000)
        assert (row.verdict, row.states) == (result.verdict, result.stats.states)
        assert row.moves == len(result.moves) if result.moves else pd.isna(row.moves)
        assert {row.verdict, known[row.deal]} != {"winnable", "lost"}
    assert found.counts == {name: len(found.deals(name)) for name in sp.Verdict}
    assert (sum(found.counts.values()), found.complete) == (60, True)


def test_the_options_reach_the_solver():
    options = {"suits": 1, "relaxed": True}
    (row,) = on_threads([2], shorten=True, max_states=10**5, **options).to_dataframe().itertuples()
    assert row.moves == len(sp.solve(sp.deal(2, **options), max_states=10**5).shorten().moves)
    settings = row.suits, row.relaxed, row.max_states, row.shorten, row.solver_version
    assert settings == (1, True, 10**5, True, solver.VERSION)


def test_results_are_the_same_however_the_work_is_split(found, monkeypatch):
    monkeypatch.setattr(outcomes, "_BATCH_SECONDS", 0)
    monkeypatch.setattr(pools.spread, "__defaults__", (3,))
    assert on_threads(threads=3) == found


@pytest.mark.slow
def test_the_default_pool_outlives_a_worker_and_leaves_none(found, monkeypatch, tmp_path):
    def workers():
        children = psutil.Process().children()
        alive = [child for child in children if child.status() != psutil.STATUS_ZOMBIE]
        return [child for child in alive if "LokyProcess" in " ".join(child.cmdline())]

    victims = []

    def kill_once(self, outcomes):
        if not victims:
            victims.append(workers()[0])
            victims[0].kill()

    monkeypatch.setattr(checkpoints.Checkpoint, "add", kill_once)
    assert sp.survey(DEALS, checkpoint=tmp_path / "survey.jsonl", **SMALL) == found
    assert (len(victims), workers()) == (1, [])


@pytest.mark.slow
def test_a_dask_cluster_finishes_although_a_worker_is_killed(found, monkeypatch, tmp_path):
    from distributed import Client, LocalCluster

    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "silence_logs": 50}
    cluster = LocalCluster(n_workers=2, threads_per_worker=1, local_directory=tmp_path, **options)
    with cluster, Client(cluster) as client:
        first = client.run(os.getpid)
        victims = []

        def kill_a_busy_worker(self, outcomes):
            busy = [] if victims else [name for name, tasks in client.processing().items() if tasks]
            if busy:
                victims.append(first[busy[0]])
                psutil.Process(victims[0]).kill()

        monkeypatch.setattr(checkpoints.Checkpoint, "add", kill_a_busy_worker)
        path = tmp_path / "survey.jsonl"
        assert sp.survey(DEALS, executor=client.get_executor(), checkpoint=path, **SMALL) == found
        assert len(victims) == 1


@pytest.mark.skipif(os.name == "nt", reason="sends Ctrl+C to a process group")
@pytest.mark.slow
def test_ctrl_c_in_a_script_without_a_main_guard_keeps_the_partial_result(tmp_path):
    script, path = tmp_path / "script.py", tmp_path / "survey.jsonl"
    script.write_text(
        "import signal, spiderette_widget as sp\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "found = sp.survey(range(1, 10**5), max_states=5000, checkpoint='survey.jsonl')\n"
        "print(found.complete, len(found))\n"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, script], cwd=tmp_path, process_group=0, **pipes) as run:
        while run.poll() is None and (not path.exists() or path.stat().st_size < 2000):
            time.sleep(0.05)
        os.killpg(run.pid, signal.SIGINT)
        printed, bar = run.communicate(timeout=60)
    kept = len(set(path.read_text().splitlines())) - 1
    assert (printed, run.returncode) == (f"False {kept}\n", 0)
    assert "/99999" in bar


def test_a_worker_ends_with_its_parent():
    parent = subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE)
    program = f"from spiderette_widget.analysis import pools; pools._start_worker({parent.pid})"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(
        [sys.executable, "-uc", f"{program}; print(); input()"], **pipes
    ) as worker:
        with parent:
            worker.stdout.readline()
            assert worker.poll() is None
            parent.kill()
        assert worker.wait(60) == 1


def test_a_checkpoint_resumes_where_it_was_cut(found, tmp_path, solved):
    path = tmp_path / "survey.jsonl"
    on_threads(range(1, 41), checkpoint=path)
    path.write_text(path.read_text()[:-9], encoding="utf-8-sig", newline="\r\n")
    solved.clear()
    assert on_threads(checkpoint=path) == found
    assert len(solved) == 21
    assert on_threads([3, 1], checkpoint=path).to_dataframe().deal.tolist() == [3, 1]
    assert len(solved) == 21


def test_a_checkpoint_keeps_its_whole_lines_through_a_power_cut(tmp_path, solved):
    path = tmp_path / "survey.jsonl"
    on_threads([1, 2], checkpoint=path)
    path.write_bytes(path.read_bytes() + bytes(4096))
    assert on_threads([1, 2, 3], checkpoint=path) == on_threads([1, 2, 3], checkpoint=path)
    assert len(solved) == 3


@pytest.mark.parametrize(
    "row",
    [
        '["1", "<b>lost</b>", null, 5, 5, 0.1, 2]',
        '["=1+1", "lost", null, 5, 5, 0.1, 2]',
        '["1", "lost", null, -5, 5, 0.1, 2]',
        '["1", "lost", null, 5, 5, NaN, 2]',
        '["1", "winnable", true, 5, 5, 0.1, 2]',
        f'["1", "lost", null, {10**330}, 5, 0.1, 2]',
    ],
    ids=["markup", "formula", "negative", "nan", "boolean", "huge"],
)
def test_a_damaged_row_is_solved_again(tmp_path, solved, row):
    path = tmp_path / "survey.jsonl"
    first = on_threads([1], checkpoint=path)
    path.write_text(f"{path.read_text().splitlines()[0]}\n{row}\n")
    assert (on_threads([1], checkpoint=path), len(solved)) == (first, 2)


@pytest.mark.parametrize("change", [{"suits": 4}, {"relaxed": True}, {"shorten": True}])
def test_a_checkpoint_from_other_settings_is_refused(tmp_path, change):
    path = tmp_path / "survey.jsonl"
    on_threads([1], checkpoint=path)
    before = path.read_text()
    with pytest.raises(sp.SaveFileError, match=f"other settings: {next(iter(change))} is"):
        on_threads([1], checkpoint=path, **change)
    assert path.read_text() == before


def test_a_larger_budget_searches_only_the_undecided_deals(found, tmp_path, solved):
    path = tmp_path / "survey.jsonl"
    small = on_threads(checkpoint=path, max_states=1500)
    assert 0 < small.counts["unknown"] < 60
    solved.clear()
    assert on_threads(checkpoint=path) == found
    assert sorted(map(str, solved)) == sorted(str(sp.deal(n)) for n in small.deals("unknown"))
    solved.clear()
    assert on_threads(checkpoint=path, max_states=1500) == small
    assert on_threads(checkpoint=path) == found
    assert solved == []
    assert on_threads(checkpoint=path, max_states=1200) == on_threads(max_states=1200)


def test_a_version_1_checkpoint_takes_a_larger_budget_and_loses_no_row(tmp_path, solved):
    path = shutil.copy(DATA / "survey-v1.jsonl", tmp_path)

    def resumed(budget):
        with pytest.warns(UserWarning, match="another version of the solver"):
            return on_threads(range(1, 9), checkpoint=path, max_states=budget)

    before, raised = resumed(1500), resumed(5000).to_dataframe()
    assert resumed(1500) == before
    assert len(solved) == before.counts["unknown"] == 5
    assert raised.deal[raised.solver_version == 1].tolist() == [4, 6, 7]
    assert set(raised.max_states) == {5000}


def test_a_checkpoint_from_a_later_release_is_left_alone(tmp_path):
    path, text = tmp_path / "survey.jsonl", '{"format": "spiderette-survey", "version": 4}'
    path.write_text(text)
    with pytest.raises(sp.SaveFileError, match="format version 4"):
        on_threads([1], checkpoint=path)
    assert path.read_text() == text


def test_a_checkpoint_from_another_solver_is_resumed_with_a_warning(tmp_path, monkeypatch):
    before = on_threads([1, 2], checkpoint=tmp_path / "survey.jsonl")
    monkeypatch.setattr(solver, "VERSION", solver.VERSION + 1)
    monkeypatch.setattr(solver, "solve", None)
    with pytest.warns(UserWarning, match="another version of the solver"):
        after = on_threads([1, 2], checkpoint=tmp_path / "survey.jsonl")
    assert after.to_dataframe().equals(before.to_dataframe())


def test_another_file_is_not_taken_for_a_checkpoint(tmp_path):
    path = tmp_path / "notes.json"
    path.write_text(json.dumps({"notes": "mine"}))
    with pytest.raises(sp.SaveFileError, match="not the checkpoint"):
        on_threads([1], checkpoint=path)
    assert json.loads(path.read_text()) == {"notes": "mine"}


def test_a_broken_executor_gives_the_partial_result_with_a_warning(monkeypatch):
    solve, calls = solver.solve, count()

    def break_down(position, **options):
        if next(calls) >= 5:
            raise BrokenExecutor
        return solve(position, **options)

    monkeypatch.setattr(solver, "solve", break_down)
    with pytest.warns(RuntimeWarning, match="incomplete"):
        partial = on_threads()
    assert repr(partial).startswith("<Survey stopped at 5 of 60 deals")


def test_the_interval_counts_undecided_deals_both_ways(found):
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    median = int(found.to_dataframe().states.median())
    found = on_threads(max_states=median)
    won, _, unknown = found.counts.values()
    assert min(won, unknown) > 0
    assert found.interval() == (wilson(won, 60)[0], wilson(won + unknown, 60)[1])
    assert found.interval(confidence=0.99)[0] < found.interval()[0]
    assert on_threads([1], max_states=1).interval() == (0, 1)
    with pytest.raises(sp.OptionError, match="between 0 and 1"):
        found.interval(confidence=95)


def test_the_csv_holds_the_dataframe_and_long_deal_numbers(tmp_path):
    found = on_threads([10**20 - 1, 2], checkpoint=tmp_path / "survey.jsonl")
    found.to_csv(tmp_path / "survey.csv")
    assert (tmp_path / "survey.csv").read_text().splitlines()[1].startswith("9" * 20 + ",2,")
    read = pd.read_csv(tmp_path / "survey.csv", converters={"deal": int}, dtype={"moves": "Int64"})
    pd.testing.assert_frame_equal(read, found.to_dataframe())


def test_the_csv_does_not_replace_the_checkpoint(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    found, path = on_threads([1, 2], checkpoint="survey"), tmp_path / "survey"
    before = path.read_text()
    with pytest.raises(sp.OptionError, match="is this survey's checkpoint"):
        found.to_csv(path)
    assert path.read_text() == before


def test_a_survey_shows_its_counts_and_plots_them(found):
    won = found.counts["winnable"]
    assert str(found).splitlines()[2].split()[:2] == ["winnable", str(won)]
    assert f"<td>winnable</td><td>{won}</td>" in found._repr_html_()
    effort, lengths, shares = found.plot().axes
    assert sum(bar.get_height() for bar in effort.patches) == 60
    assert sum(bar.get_height() for bar in lengths.patches) == won
    assert shares.lines[1].get_ydata()[-1] == pytest.approx(100 * won / 60)
    low, high = effort.get_xlim()
    assert sum(low <= tick <= high for tick in effort.get_xticks()) >= 2


def test_a_survey_stopped_at_once_still_shows_itself(monkeypatch):
    def interrupt(*work, **options):
        raise KeyboardInterrupt

    monkeypatch.setattr(pools, "spread", interrupt)
    empty = on_threads()
    assert "0.00% to 100.00%" in str(empty)
    assert empty.to_dataframe().empty
    assert empty.plot()._repr_mimebundle_()[0]["image/png"]


@pytest.mark.parametrize(
    ("deals", "options", "error", "message"),
    [
        (100, {}, TypeError, "range"),
        (b"123", {}, TypeError, "range"),
        ([], {}, sp.OptionError, "from 1 to"),
        (range(1, 10**20), {}, sp.OptionError, "5,000,000"),
        (range(10), {}, sp.OptionError, "at least 1"),
        ([1, 2, 1], {}, sp.OptionError, "deal 1 is given 2 times"),
        ([1], {"suits": 3}, sp.OptionError, "1, 2 or 4"),
        ([1], {"max_states": 10**15}, sp.OptionError, "memory"),
        ([1], {"workers": -1}, sp.OptionError, "workers"),
        ([1], {"executor": threading}, TypeError, "get_executor"),
    ],
)
def test_a_bad_argument_says_why(deals, options, error, message):
    with pytest.raises(error, match=message):
        sp.survey(deals, **options)


def test_a_survey_needs_no_thread_and_no_process(monkeypatch, tmp_path):
    expected = on_threads(range(1, 6))
    monkeypatch.setattr(scheduler, "HAS_THREADS", False)
    monkeypatch.setattr(threading.Thread, "start", lambda _: pytest.fail("started a thread"))
    assert sp.survey(range(1, 6), checkpoint=tmp_path / "part.jsonl", **SMALL) == expected


def test_with_no_workers_the_deals_are_solved_in_this_process(monkeypatch):
    monkeypatch.setattr(pools, "own_pool", lambda _: pytest.fail("started a pool"))
    assert sp.survey(range(1, 6), workers=0, **SMALL) == on_threads(range(1, 6))
