"""Matches and surveys whose workers die, run out of time or are stopped."""

import math
import os
from concurrent.futures import Executor, Future
from dataclasses import replace

import dask
import pytest
from distributed import Client, KilledWorker, LocalCluster

import spiderette_widget as sp
from spiderette_widget.analysis import surveys
from spiderette_widget.cli import main

QUIET = {"suits": 1, "progress": False}


class Cluster(Executor):
    """Fails each batch that holds one of these jobs, as many times as is given for it."""

    def __init__(self, failures, error=None):
        self.failures, self.error = failures, error or KilledWorker("task", None, 3)

    def submit(self, work, jobs):
        future = Future()
        if self.failures.get(jobs[0]):
            self.failures[jobs[0]] -= 1
            future.set_exception(self.error)
        else:
            future.set_result(work(jobs))
        return future


def test_a_deal_that_kills_workers_costs_a_survey_only_that_deal():
    with pytest.warns(RuntimeWarning, match=r"died on deals \[2\]"):
        found = sp.survey(range(1, 6), max_states=5, executor=Cluster({2: 9, 3: 1}), **QUIET)
    assert found.deals("unknown") == (1, 3, 4, 5)


def test_only_the_game_that_kills_workers_has_crashed():
    cluster = Cluster({("a", 2): 9, ("a", 3): 1})
    match = sp.arena({"a": lambda seen: None}, range(1, 5), executor=cluster, **QUIET)
    assert list(match.to_dataframe().ending) == ["resigned", "crashed", "resigned", "resigned"]


@pytest.mark.slow
def test_a_real_cluster_blames_no_game_that_only_shared_a_worker(tmp_path):
    deadly = sp.deal(2, suits=1).observed()
    players = {"a": lambda seen: os._exit(1) if seen == deadly else None}
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "silence_logs": 50}
    options |= {"n_workers": 1, "threads_per_worker": 1, "local_directory": tmp_path}
    with (
        dask.config.set({"distributed.scheduler.allowed-failures": 0}),
        LocalCluster(**options) as cluster,
        Client(cluster) as client,
    ):
        games = sp.arena(players, range(1, 6), executor=client.get_executor(), **QUIET)
    assert list(games.to_dataframe().ending) == ["resigned", "crashed", *["resigned"] * 3]


def test_no_error_of_an_executor_costs_what_is_done():
    cluster = Cluster({3: 1, ("a", 3): 1}, OSError("the scheduler has gone"))
    with pytest.warns(RuntimeWarning, match="scheduler has gone"):
        assert len(sp.survey([1, 2, 3], max_states=5, executor=cluster, **QUIET)) == 2
    with pytest.warns(RuntimeWarning, match="scheduler has gone"):
        assert len(sp.arena({"a": lambda seen: None}, [1, 2, 3], executor=cluster, **QUIET)) == 2


def test_an_overrun_is_neither_won_nor_lost():
    match = sp.arena({"a": lambda seen: None}, range(1, 41), workers=0, **QUIET)

    def ending(*endings):
        games = enumerate(match._records["a"])
        return tuple(replace(game, ending=endings[n % len(endings)]) for n, game in games)

    records = {"fast": ending("won"), "slow": ending("won", "overran"), "late": ending("overran")}
    match = replace(match, _records=records)
    assert (match.rates["slow"], match.interval("late")) == (1, (0, 1))
    assert math.isnan(match.rates["late"])
    lead, low, high = match.difference("fast", "slow")
    assert low < lead == 0 < 0.5 < high
    assert match.to_dataframe().won.mean() == 1
    assert "60 games out of time" in repr(match)
    assert "beats" not in str(match)
    assert "nan" not in str(match) + repr(match)
    assert match.plot().axes


def test_a_stopped_survey_leaves_a_whole_csv_alone(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    command = ["survey", "1-3", "--max-states", "5", "--workers", "0", "--csv", "rows.csv"]
    assert main(command) == 0
    whole, solve = (tmp_path / "rows.csv").read_text(), surveys.solve_some

    def interrupt(numbers, settings):
        if numbers == [2]:
            raise KeyboardInterrupt
        return solve(numbers, settings)

    monkeypatch.setattr(surveys, "solve_some", interrupt)
    assert main(command) == 4
    assert "its rows are in rows.partial.csv" in capsys.readouterr().err
    with pytest.warns(RuntimeWarning, match=r"other\.partial\.csv"):
        sp.survey("1-3", max_states=5, workers=0, progress=False).to_csv("other.csv")
    assert (tmp_path / "rows.csv").read_text() == whole
    assert len((tmp_path / "rows.partial.csv").read_text().splitlines()) == 2
