import gc
import itertools
import os
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from spiderette_widget import solver
from spiderette_widget.analysis import verdict_store

SHADOWS = str(Path(__file__).with_name("shadows"))
sys.path.insert(0, SHADOWS)
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, (SHADOWS, os.environ.get("PYTHONPATH"))))

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
_home_numbers = itertools.count()


def pytest_collection_finish():
    """Every full collection of garbage would otherwise go through all that has been imported."""
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the data folder of the person who runs it."""
    folder = tmp_path_factory.getbasetemp() / f"spiderette-home-{next(_home_numbers)}"
    monkeypatch.setenv("SPIDERETTE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_verdicts():
    """No test is answered by the searches of an earlier one."""
    verdict_store.SEARCHES.clear()


@pytest.fixture
def searches(monkeypatch):
    """The positions that hints, reviews and widgets have had searched."""
    started, in_slices = [], solver.in_slices

    def counted(position, **options):
        started.append(position)
        return in_slices(position, **options)

    monkeypatch.setattr(solver, "in_slices", counted)
    return started
