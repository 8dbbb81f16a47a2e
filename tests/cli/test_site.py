"""What `spiderette site` does without the network. tests/browser builds a whole site."""

import hashlib
import json
import re
import tomllib
import zipfile
from pathlib import Path

import pytest
from packaging.utils import parse_wheel_filename

from spiderette_widget.cli import main, website
from spiderette_widget.cli.examples import examples_folder
from spiderette_widget.cli.website.caching import name_by_checksum
from spiderette_widget.cli.website.fetching import BuildError
from spiderette_widget.cli.website.own_wheel import write_own_wheel
from spiderette_widget.cli.website.python import fetch_plots

NOTEBOOK = json.dumps({"cells": [], "metadata": {"title": "Пасьянс"}}, ensure_ascii=False)
LESSON = (examples_folder() / "lesson1_blind_search.ipynb").read_text("utf-8")
EXAMPLES = {file.name for file in examples_folder().glob("*.ipynb")}


@pytest.fixture
def build(monkeypatch, tmp_path, capsys):
    """Runs the command with nothing fetched, and gives its exit code and messages."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(website, "install_jupyterlite", lambda work: work)
    monkeypatch.setattr(website, "add_python", lambda to, *_, **__: to.mkdir(parents=True))
    monkeypatch.setattr(website, "add_bytecode", lambda *_: None)
    monkeypatch.setattr(website, "add_jupyterlite", lambda to, _, notebooks: notebooks.rename(to))

    def run(*words):
        code = main(["site", *map(str, words)])
        run.printed, said = capsys.readouterr()
        return code, said

    return run


def write(path, text=NOTEBOOK, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding)


def published(site):
    files = site / "jupyter"
    return {file.relative_to(files).as_posix() for file in files.rglob("*.*")} - EXAMPLES


def changed(change):
    """The first lesson, after a change to its first solution cell."""
    notebook = json.loads(LESSON)
    change(next(c for c in notebook["cells"] if c["metadata"].get("nbgrader", {}).get("solution")))
    return json.dumps(notebook)


ANSWERED = changed(lambda cell: cell.update(source="answer = 42"))
UNMARKED = changed(lambda cell: cell["metadata"].update(nbgrader={"solution": True}))


def test_a_course_folder_gives_only_the_students_copies(build, tmp_path):
    private = {
        "answers.zip": "PK",
        "marks.csv": "ada,10",
        "gradebook.db": "SQLite format 3",
        "solutions.ipynb": NOTEBOOK,
        "broken.ipynb": "{",
        "with_my_notes.ipynb": LESSON,
        "source/one/lesson.ipynb": UNMARKED,
        "submitted/ada/one/lesson.ipynb": ANSWERED,
        "submitted/bob/one/lesson.ipynb": LESSON,
        "release/one/tried.ipynb": ANSWERED,
        "release/one/run.ipynb": changed(lambda cell: cell.update(execution_count=1)),
    }
    public = {"release/one/lesson.ipynb": LESSON, "data/maze.txt": "S.G"}
    for name, text in (private | public).items():
        write(tmp_path / "course" / name, text)
    code, said = build("out", "--notebooks", "course", "course/data/maze.txt")
    names = {f"course/{name}" for name in public}
    assert (code, published(tmp_path / "out")) == (0, names)
    assert set(re.findall(r"(?m)^    (\S+)$", build.printed)) == names | EXAMPLES
    assert set(re.findall(r"(?m)^    course/(\S+)$", said)) == set(private)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "utf-32"])
def test_marked_answers_stay_home_even_when_named(build, tmp_path, encoding):
    files = {"a.py": "### BEGIN SOLUTION", "b.ipynb": UNMARKED, "c.IPYNB": ANSWERED}
    files["d.ipynb.bak"] = UNMARKED
    for name, text in (files | {"blank.ipynb": LESSON}).items():
        write(tmp_path / name, text, encoding)
    code, said = build("out", "--notebooks", *files, "blank.ipynb")
    assert (code, published(tmp_path / "out")) == (0, {"blank.ipynb"})
    assert said.count("holds worked answers") == len(files)


def test_zipped_answers_and_exported_marks_stay_home_even_when_named(build, tmp_path):
    for name, text in {"answers.zip": ANSWERED, "handouts.zip": LESSON}.items():
        with zipfile.ZipFile(tmp_path / name, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("week1/lesson.ipynb", text)
    write(tmp_path / "marks.csv", "assignment,student,score\nhomework,ada,9", "utf-8-sig")
    code, _ = build("out", "--notebooks", "answers.zip", "handouts.zip", "marks.csv")
    assert (code, published(tmp_path / "out")) == (0, {"handouts.zip"})


def test_what_else_is_in_the_sites_folder_is_listed_and_may_not_be_answers(build, tmp_path):
    write(tmp_path / "out" / "CNAME", "")
    assert build("out")[0] == 0
    assert "folder already:\n    CNAME\n" in build.printed
    write(tmp_path / "out" / "source" / "one.ipynb", UNMARKED)
    code, said = build("out")
    assert (code, "one.ipynb holds answers" in said) == (2, True)


def test_a_wheel_with_other_contents_has_another_name(tmp_path):
    names = set()
    for name, checksum in [("1.17.0", "a" * 64), ("1.17.0", "b" * 64), ("1.17.0-1", "c" * 64)]:
        write(wheel := tmp_path / f"six-{name}-py2.py3-none-any.whl")
        names.add(name_by_checksum(wheel, checksum).name)
    assert [parse_wheel_filename(name)[0] for name in names] == ["six"] * 3


def test_a_page_names_its_scripts_by_their_contents(build, tmp_path):
    build("out")
    stamp = re.search(r'first_page\.js(\?\w+)"', (tmp_path / "out" / "index.html").read_text())[1]
    for script in (tmp_path / "out" / "page").glob("*.js"):
        assert all(name.endswith(stamp) for name in re.findall('from "(.*)"', script.read_text()))


def test_an_install_brings_the_pip_that_a_build_runs():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    assert any(need.startswith("pip>=") for need in project["dependencies"])


def test_a_site_has_the_examples_and_the_teachers_files_but_no_answers(build, tmp_path):
    write(tmp_path / "week 1" / "mine.ipynb", encoding="utf-8-sig")
    write(tmp_path / "week 1" / ".ipynb_checkpoints" / "mine-checkpoint.ipynb")
    write(tmp_path / "play.ipynb")
    answers = list(examples_folder().glob("answers/*.ipynb"))
    code, said = build("out", "--notebooks", "week 1", "week 1/mine.ipynb", "play.ipynb", *answers)
    files = tmp_path / "out" / "jupyter"
    assert (code, published(tmp_path / "out")) == (0, {"week 1/mine.ipynb"})
    assert said.count("holds worked answers") == len(answers) > 0
    for name in ("week 1/mine.ipynb", "play.ipynb"):
        assert (files / name).read_text("utf-8") == NOTEBOOK
    assert "MIT License" in (tmp_path / "out" / "LICENSE").read_text()
    notices = (tmp_path / "out" / "NOTICES.txt").read_text()
    assert all(name in notices for name in ("d3-array", "Pyodide", "JupyterLite"))


def test_a_second_build_replaces_only_the_first_and_only_if_it_succeeds(
    build, tmp_path, monkeypatch
):
    write(tmp_path / "mine.ipynb")
    write(tmp_path / "out" / "CNAME", "kept")
    assert build("out", "--notebooks", "mine.ipynb")[0] == build("out")[0] == 0
    assert not (tmp_path / "out" / "jupyter" / "mine.ipynb").exists()
    assert (tmp_path / "out" / "CNAME").read_text() == "kept"

    def fail(work):
        raise BuildError("no network")

    monkeypatch.setattr(website, "install_jupyterlite", fail)
    assert build("out") == (1, "spiderette site: error: no network\n")
    assert (tmp_path / "out" / "jupyter" / "play.ipynb").exists()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("home", "would replace index.html"),
        ("home/index.html", "is a file"),
        ("out --notebooks missing.ipynb", "missing.ipynb"),
        ("out --notebooks broken.ipynb", "broken.ipynb is not a notebook"),
        ("out --notebooks a/same.ipynb b/same.ipynb", "would both be same.ipynb"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(build, tmp_path, line, cause):
    for name in ("home/index.html", "a/same.ipynb", "b/same.ipynb"):
        write(tmp_path / name)
    write(tmp_path / "broken.ipynb", NOTEBOOK[:-1])
    before = set(tmp_path.rglob("*"))
    code, said = build(*line.split())
    assert (code, set(tmp_path.rglob("*"))) == (2, before)
    assert cause in said


def test_plots_come_from_a_distribution_with_all_they_need_and_are_checked(tmp_path):
    needs = {"matplotlib": ["Pillow", "numpy"], "pandas": ["numpy"], "numpy": [], "pillow": []}
    lock = {}
    for name, depends in (needs | {"scipy": []}).items():
        write(tmp_path / "full" / f"{name}.whl", name)
        checksum = hashlib.sha256(name.encode()).hexdigest()
        lock[name] = {"file_name": f"{name}.whl", "sha256": checksum, "depends": depends}
    assert set(fetch_plots(lock, str(tmp_path / "full"), tmp_path)) == set(needs)
    assert {file.stem for file in tmp_path.glob("*.whl")} == set(needs)

    write(tmp_path / "full" / "pillow.whl", "of another release")
    with pytest.raises(BuildError, match=r"pillow.whl .* wrong checksum"):
        fetch_plots(lock, str(tmp_path / "full"), tmp_path)
    with pytest.raises(BuildError, match="--no-plots"):
        fetch_plots(lock, str(tmp_path / "nowhere"), tmp_path)


def test_the_sites_wheel_has_the_package_and_no_notebook_or_machine_code(tmp_path):
    with zipfile.ZipFile(write_own_wheel(tmp_path)) as wheel:
        names = wheel.namelist()
    assert "spiderette_widget/widgets/static/play.js" in names
    assert not [name for name in names if name.endswith((".ipynb", ".pyc", ".kernel"))]
