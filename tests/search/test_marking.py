"""The recipe of docs/marking.md, run as it is written."""

import csv
import os
import re
import subprocess
import sysconfig
from pathlib import Path

import nbformat
import pytest

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "marking.md").read_text(encoding="utf-8")
LESSON = "lesson1_blind_search.ipynb"


def hand_in(path, *edits, blank=False, change=None, lesson=LESSON):
    """The student's copy with the worked answers. Its pictures are left out, to save time."""
    notebook = nbformat.read(ROOT / "examples" / lesson, as_version=4)
    worked = nbformat.read(ROOT / "examples" / "answers" / lesson, as_version=4)
    sources = {cell.id: cell.source for cell in worked.cells}
    notebook.cells = [cell for cell in notebook.cells if "nbgrader" in cell.metadata]
    for cell in notebook.cells:
        if cell.metadata.nbgrader.solution and not blank:
            cell.source = sources[cell.id]
        for old, new in edits:
            cell.source = cell.source.replace(old, new)
    if change:
        change(notebook.cells)
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(notebook, path)


def muddle(cells):
    """Paste an answer twice, delete the imports and an exercise, and end or hang the kernel."""
    names = [cell.metadata.nbgrader.grade_id for cell in cells]
    first = names.index("answer_1_1")
    doomed = [cells[names.index(name)] for name in ("answer_1_2", "check_1_2")] + cells[:1]
    hang = "import time\nwhile True:\n    try: time.sleep(99)\n    except: pass"
    faults = map(nbformat.v4.new_code_cell, ["exit()", "import os; os._exit(1)", hang])
    cells[first:first] = [nbformat.from_dict({**cells[first], "id": "pasted"}), *faults]
    cells[:] = [cell for cell in cells if cell not in doomed]


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="the recipe is written for a POSIX shell")
def test_the_recipe_turns_a_folder_of_submissions_into_marks(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    monkeypatch.setenv("JUPYTER_PREFER_ENV_PATH", "1")
    setting, marking = re.findall(r"```sh\n(.*?)```", PAGE, re.S)
    course = tmp_path / "course"
    subprocess.run(["sh", "-ec", setting], cwd=tmp_path, check=True)
    assert (course / "release" / "lesson1" / LESSON).read_text() == (course / LESSON).read_text()

    folder = course / "submissions" / "lesson1"
    warns = "    states = {", "    import warnings; warnings.warn('harmless')\n    states = {"
    hand_in(folder / "right" / "my copy (2).ipynb", warns)
    hand_in(folder / "right" / ".ipynb_checkpoints" / "old.ipynb", blank=True)
    hand_in(folder / "wrong.ipynb", ("len(position.stock)", "0"), ("assert ", "assert True or "))
    hand_in(folder / "blank.ipynb", blank=True)
    hand_in(folder / "endless.ipynb", ("for _ in range(depth):", "while True:"))
    (folder / "=damaged, [1].ipynb").write_text("{")
    hand_in(folder / "right" / "zero.ipynb", blank=True)
    done = subprocess.run(["sh", "-c", marking], cwd=course, check=True, capture_output=True)
    assert b"Marking right/my copy (2).ipynb, and not right/zero.ipynb" in done.stderr

    header, damaged, *rows = (course / "marks.csv").read_text(encoding="utf-8-sig").splitlines()
    assert "\n".join(["```text", header, *rows, "```"]) in PAGE
    _, student, score, _, note, *_ = next(csv.reader([damaged]))
    assert (student, score, note[:10]) == ("'=damaged, _1_", "", "not marked")
    marked = course / "autograded" / "endless" / "lesson1" / LESSON
    assert "endless loop (in states_within, line" in marked.read_text(encoding="utf-8")

    hand_in(course / "submitted" / "muddled" / "lesson1" / LESSON, change=muddle)
    sooner = "--Execute.timeout=12 --Execute.iopub_timeout=2 --Execute.shutdown_kernel=immediate"
    again = f"nbgrader autograde lesson1 --student muddled {sooner}; nbgrader export --to marks.csv"
    subprocess.run(["sh", "-ec", again], cwd=course, check=True)
    assert "lesson1,muddled,8,10,,2,0,2,4" in (course / "marks.csv").read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="the recipe is written for a POSIX shell")
def test_a_homework_is_marked_on_the_variant_of_whoever_hands_it_in(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    monkeypatch.setenv("JUPYTER_PREFER_ENV_PATH", "1")
    page = (ROOT / "docs" / "exams.md").read_text(encoding="utf-8")
    setting, marking = re.findall(r"```sh\n(.*?)```", page, re.S)
    subprocess.run(["sh", "-ec", setting], cwd=tmp_path, check=True)
    folder = tmp_path / "course" / "submissions" / "homework"
    hand_in(folder / "ada.ipynb", (", 28", ", 27"), lesson="homework.ipynb")
    hand_in(folder / "bob.ipynb", lesson="homework.ipynb")
    subprocess.run(["sh", "-ec", marking], cwd=tmp_path / "course", check=True)
    marks = (tmp_path / "course" / "marks.csv").read_text(encoding="utf-8-sig")
    assert f"```text\n{marks}```" in page
