"""Every example notebook, and the Python of every page, run in a real kernel."""

import os
import re
import shutil
import textwrap
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import nbformat
import pytest
from jupyter_client import AsyncKernelManager
from jupyter_core.utils import run_sync
from nbclient import NotebookClient

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"^ *```python\n(.*?)^ *```$", re.M | re.S)


def blocks(page):
    return [textwrap.dedent(block) for block in BLOCK.findall(page.read_text(encoding="utf-8"))]


PAGES = [page for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))) if blocks(page)]
NOTEBOOKS = sorted(ROOT.glob("examples/*.ipynb"))
ANSWERS = sorted(ROOT.glob("examples/answers/*.ipynb"))
assert PAGES
assert NOTEBOOKS
assert ANSWERS
ENTRY = """
import os
os.chdir({folder!r})
os.environ.pop("NBGRADER_EXECUTION", None)
os.environ.update({variables!r})
%reset -f
__spec__ = None  # The reset removes it, and multiprocessing needs it.
"""

pytestmark = pytest.mark.slow


def name(path):
    return path.relative_to(ROOT).as_posix()


@contextmanager
def start_kernel(folder):
    manager = AsyncKernelManager(kernel_name="python3")
    settings = {"SPIDERETTE_QUICK": "1", "IPYTHONDIR": str(folder), "SPIDERETTE_HOME": str(folder)}
    with mock.patch.dict(os.environ, settings, JUPYTER_PREFER_ENV_PATH="1"):
        run_sync(manager.start_kernel)()
    try:
        yield manager
    finally:
        run_sync(manager.shutdown_kernel)()


@pytest.fixture(scope="module")
def used_kernel(tmp_path_factory):
    """Imports are most of a short page's time, so only what users open gets a new kernel."""
    with start_kernel(tmp_path_factory.mktemp("ipython")) as manager:
        yield manager


@pytest.fixture
def new_kernel(tmp_path):
    with start_kernel(tmp_path / "ipython") as manager:
        yield manager


@pytest.fixture
def run(tmp_path, home):
    """Run All, with no name defined, beside a copy of the examples."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")

    def run_all(kernel, notebook, folder, **variables):
        nbformat.validate(notebook)
        variables["SPIDERETTE_HOME"] = str(home)
        entry = ENTRY.format(folder=str(tmp_path / folder), variables=variables)
        notebook.cells.insert(0, nbformat.v4.new_code_cell(entry))
        client = NotebookClient(notebook, km=kernel, timeout=600)
        try:
            client.execute()
        finally:
            client.kc.stop_channels()
        # A picture that fails to draw leaves an error among the outputs, and stops nothing.
        errors = [
            f"{output.ename}: {output.evalue}"
            for cell in notebook.cells
            for output in cell.get("outputs", [])
            if output.output_type == "error"
            and "raises-exception" not in cell.metadata.get("tags", [])
        ]
        assert errors == []
        assert not home.exists(), "Run All must leave nothing in the player's data folder"

    return run_all


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_the_python_of_a_page_runs(page, run, used_kernel):
    cells = [nbformat.v4.new_code_cell(block) for block in blocks(page)]
    run(used_kernel, nbformat.v4.new_notebook(cells=cells), ".")


@pytest.mark.parametrize("path", ANSWERS, ids=name)
def test_a_lesson_with_its_answers_passes_every_check(path, run, used_kernel):
    # As under nbgrader, a check that does not pass raises.
    notebook = nbformat.read(path, as_version=4)
    run(used_kernel, notebook, "examples/answers", NBGRADER_EXECUTION="validate")


@pytest.mark.parametrize("path", NOTEBOOKS, ids=name)
def test_an_example_notebook_runs(path, run, new_kernel):
    run(new_kernel, nbformat.read(path, as_version=4), "examples")
