import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[1] / "scripts" / "check_install.py"


@pytest.mark.slow
def test_the_wheel_plays_and_solves_in_a_clean_environment():
    output = subprocess.check_output([sys.executable, SCRIPT, "wheel"], text=True)
    assert "It plays and solves" in output
