"""The exercises, with blank, worked and wrong answers. test_examples.py runs the lessons whole."""

import sys
from pathlib import Path

import matplotlib
import nbformat
import pytest

from spiderette_widget import search

EXAMPLES = Path(__file__).parents[2] / "examples"
LESSONS = sorted(path.name for path in EXAMPLES.glob("lesson*.ipynb"))

# For each exercise, a slip that a student might make in its worked answer.
SLIPS = [
    [
        ("states | {", "{"),
        ("SACE", "SACED"),
        ("!= source", "== source"),
        ("len(position.stock)", "0"),
    ],
    [
        ("card.rank != 13", "True"),
        ("12 *", "13 *"),
        ("JS 7S AS", "AS JS 7S"),
        ("1.25", "1.26"),
    ],
    [
        ("if tile:", "if True:"),
        ("popleft", "pop"),
        (" or child.g < cheapest[child.state]", ""),
        ("(position.stock, *position.columns)", "position.columns"),
    ],
    [
        ("frontiers[child.state.deals_left]", "frontier"),
        ("beneath.suit == card.suit and ", ""),
        ('pruned == "winnable" else full', 'pruned == "winnable" else pruned'),
        ("len(column) > 1 and", "False and"),
    ],
]


def code_cells(path):
    cells = nbformat.read(path, as_version=4).cells
    code = [cell for cell in cells if cell.cell_type == "code"]
    assert not any(cell.outputs for cell in code)
    return [("".join(cell.metadata.get("tags", [])), cell.source) for cell in code]


@pytest.mark.filterwarnings("ignore:FigureCanvasAgg is non-interactive")
@pytest.mark.parametrize(("name", "slips"), list(zip(LESSONS, SLIPS, strict=True)), ids=LESSONS)
def test_each_exercise_tells_blank_wrong_and_worked_answers_apart(name, slips, capsys):
    matplotlib.use("agg")
    worked = code_cells(EXAMPLES / "answers" / name)
    answers = [source for tag, source in worked if tag == "answer"]
    pending, names = list(zip(answers, slips, strict=True)), {}
    exec(worked[0][1], names)

    def said(*sources):
        capsys.readouterr()
        for source in sources:
            exec(source, names)
        return capsys.readouterr().out

    for tag, source in code_cells(EXAMPLES / name):
        if tag in ("setup", "exercise"):
            said(source)
        elif tag == "check":
            answer, (right, wrong) = pending.pop(0)
            assert said(source).startswith("Not done yet")
            assert "✗ Not right yet" in said(answer.replace(right, wrong), source), wrong
            assert said(answer, source).endswith("✓ Correct.\n")
    assert pending == []


def test_an_exercise_reports_an_exception_and_lets_the_notebook_go_on(capsys):
    @search.exercise(len)
    def check():
        return 1 / 0

    assert "it raised ZeroDivisionError" in capsys.readouterr().out


@pytest.mark.parametrize("check", [lambda: False, lambda: (yield), sys.exit])
def test_a_check_that_asserts_nothing_is_not_taken_for_a_pass(check, capsys):
    search.exercise(len)(check)
    assert capsys.readouterr().out.startswith("✗ Not right yet")


def test_dots_in_a_type_are_no_blank(capsys):
    search.exercise(lambda: tuple[int, ...])(lambda: None)
    assert capsys.readouterr().out == "✓ Correct.\n"
