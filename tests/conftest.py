import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the data folder of the person who runs it."""
    folder = tmp_path / "spiderette-home"
    monkeypatch.setenv("SPIDERETTE_HOME", str(folder))
    return folder
