import subprocess
import sys

import pytest

HEAVY = {
    *("numba", "wasmtime", "numpy", "matplotlib", "pandas", "loky", "tqdm"),
    *("anywidget", "ipywidgets", "traitlets", "IPython", "voila", "jupyterlab"),
}


def loaded_by(code):
    program = f"import sys; {code}; print(*sys.modules)"
    return HEAVY & set(subprocess.check_output([sys.executable, "-c", program], text=True).split())


@pytest.mark.parametrize(
    "code",
    [
        "import spiderette_widget as sp; sp.Game().play('deal'); sp.solve, sp.review, sp.survey",
        "from spiderette_widget.cli import main; main(['deal', '1'])",
    ],
)
def test_nothing_heavy_loads_before_its_first_use(code):
    assert loaded_by(code) == set()


def test_a_search_loads_only_what_runs_its_module():
    program = "import spiderette_widget as sp; sp.advise(sp.solve(sp.deal(1)).shorten()[1])"
    assert loaded_by(program) == {"wasmtime"}


def test_a_table_loads_the_widget_libraries_and_not_the_solver():
    loaded = loaded_by("import spiderette_widget as sp; sp.Play(autosave=False)")
    assert "anywidget" in loaded
    assert not loaded & {"wasmtime", "matplotlib", "pandas"}
