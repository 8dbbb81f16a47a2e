"""The exercises, with blank, worked and wrong answers. test_examples.py runs the lessons whole."""

import re
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import matplotlib
import nbformat
import pytest

import spiderette_widget as sp
from spiderette_widget import search, solver

from .later_answers import LATER_ALSO_RIGHT, LATER_ANSWERS, LATER_SLIPS
from .other_answers import OTHER_ANSWERS

EXAMPLES = Path(__file__).parents[2] / "examples"
LESSONS = sorted(path.name for path in EXAMPLES.glob("lesson*.ipynb"))
LESSONS.append("homework.ipynb")
PLOTTING = re.compile("matplotlib|pandas")

SEES = (
    "sees = lambda w, d: has_space(w) or d > 0"
    " and any(sees(w.after(m), d - 1) for m in w.legal_moves())"
)
EACH = "for w in worlds(seen)"

# For each exercise, slips that a student might make: text of the worked answer, what replaces it,
# and some words of the check's reply, in which ".*" stands for any others.
SLIPS = {
    "1_1": [
        ("states | {", "{", "start is missing"),
        ("return states", "return list(states)", "return a set"),
        ("return states", "return set(map(str, states))", "start is missing"),
        ("{problem.start}", "{position}", "any problem"),
    ],
    "1_2": [
        ("SACE", "SACED", "does not expand S A C E D"),
        ("SACE", "SACEG", "leave G out"),
        ('"SACE"', "4", "write towns"),
    ],
    "1_3": [
        ("!= source", "== source", "should cost"),
        ("target[-1]", "target[0]", "should cost"),
        ("source[-1]", "source[0]", "should cost"),
        ("[-1].suit", "[0].suit", "should cost"),
        ("[-1].suit != source[-1].suit", '[-1].suit + source[-1].suit in "HSHCH"', "should cost"),
        ("target and ", "not target or ", "should cost 1"),
    ],
    "1_4": [
        ("len(position.stock)", "0", "told apart"),
        ("len(position.stock)", "7 * bool(position.stock)", "4 and 5 are interchangeable"),
        ("tuple(sorted(free))", "() if reached else tuple(sorted(free))", "column 4's order"),
        ("tuple(sorted(free))", "frozenset(free)", "these two"),
        ("sorted(free)", "sorted(tuple(sorted(c)) for c in free)", "order"),
        ("sorted(free)", "sorted(tuple(k[:2] for k in c) for c in free)", "face-down"),
        ("return position.stock,", "return", "the stock is part"),
    ],
    "2_1": [
        ("card.rank != 13", "True", "the count is"),
        ("a.suit == b.suit", "a.face_up and a.suit == b.suit", "the count is"),
        ("a.suit == b.suit and ", "", "the count is"),
        ("a.rank == b.rank + 1", "abs(a.rank - b.rank) == 1", "the count is"),
        ("pairwise(column)", "pairwise(column[-1:] + column)", "the count is"),
    ],
    "2_2": [
        ("12 *", "13 *", "links are missing"),
        ("(4 - position.runs_home)", "4", "links are missing"),
        ("a.suit == b.suit", "a.face_up and a.suit == b.suit", "links are missing"),
        ("in position.columns", "in (position.stock, *position.columns)", "links are missing"),
    ],
    "2_3": [
        ("JS 7S AS", "AS JS 7S", "no move lowers it by more than 1"),
        ("5S / 4S", "5S 4S / -", "The legal moves are"),
        ('"Stock', '3 or "Stock', "in quotes"),
    ],
    "2_4": [
        ("1.25", "1.26", "cheapest line costs 10,000"),
        ("1.25", "1", "save more work"),
        ("1.25", "0.25", "it should save work"),
        ("partial(search.astar, weight=1.25)", "search.uniform_cost", "it should save work"),
        ("partial(search.astar, weight=1.25)", "1.25", "give an algorithm"),
        ("partial(search.astar, weight=1.25)", "search.depth_first", "costs 10,000"),
        ("partial(search.astar, weight=1.25)", 'lambda p: ["a", "c"]', "wrong answer"),
    ],
    "2_5": [
        ("6}", "7}", "Not admissible"),
        ("6}", "3}", "finds the cheapest line"),
        ('"B"', '"b"', "no town 'b'"),
        ('{"B": 6}', "6", "give a dict"),
    ],
    "3_1": [
        ("if tile:", "if True:", "Consistent: no"),
        (" + abs(column - home_column)", "", "the distance"),
        ("return total", "return min(total, 14)", "the distance"),
    ],
    "3_2": [
        ("popleft", "pop", "Optimal: no"),
        ("    seen = {", "    return search.breadth_first(problem)\n    seen = {", "without ours"),
        ("    seen = {", "    return search.astar(problem)\n    seen = {", "In order: no"),
        (
            "    seen = {",
            "    return search.iterative_deepening(problem)\n    seen = {",
            "order: no",
        ),
    ],
    "3_3": [
        (" or child.g < cheapest[child.state]", "", "Optimal: no"),
        ("(child.g + h, h)", "child.g", "is the heuristic in use"),
        ("(child.g + h, h)", "h", "Optimal: no"),
        ("(child.g + h, h)", "(child.g + 1.5 * h, h)", "Optimal: no"),
        ("(child.g + h, h)", "(child.g + h, child)", "break the tie with a counter"),
        ("    cheapest = {", "    return search.astar(problem)\n    cheapest = {", "calling ours"),
    ],
    "3_4": [
        ("(position.stock, *position.columns)", "position.columns", "Not consistent"),
        ("beneath.count(parent) == faces.count(parent)", "1", "Not consistent"),
        ("+ extra", "+ (position == blocked)", "Not"),
    ],
    "4_1": [
        ("child.state.deals_left", "0", "on deal 9"),
        ("problem.heuristic(", "child.g + problem.heuristic(", "not greedy"),
        ("problem.heuristic(", "child.depth + problem.heuristic(", "not greedy"),
        ("heuristic(child.state)", "heuristic(node.state)", ""),
    ],
    "4_2": [
        ("beneath.suit == card.suit and ", "", "suits differ"),
        ("beneath.face_up and ", "", "should give"),
        ("target[-1]", "target[0]", "should give"),
        ("target[-1].suit == card.suit", "target[-1].suit == source[0].suit", "should give"),
        ("target[-1].suit == card.suit", 'target[-1].suit in "SC"', "should give"),
        ("beneath.rank == card.rank + 1", "abs(beneath.rank - card.rank) == 1", "should give"),
    ],
    "4_3": [
        ("else full", "else pruned", "think again"),
        ('"winnable" if pruned == "winnable" else full', "full", "think again"),
    ],
    "4_4": [
        ("len(column) > 1 and", "False and", "a real move takes"),
        ("column[-2]", "column[0]", "a real move takes"),
        ("above in places or", "False or", "a real move takes"),
        ("== above", "== above and above + 1 in places", "a real move takes"),
        ("above in places or", "True or", "too easy"),
    ],
    "5_1": [
        (".observed()", "", "keys are observations"),
        ("times / tally.total()", "times", "add up to 1"),
        ("times / tally.total()", "1 / len(tally)", "are alike"),
        (".after(move)", "", "one of four cards"),
        ("tally.total()", "24", "here with 6 worlds"),
    ],
    "5_2": [
        ("depth - 1", "depth", ""),
        ("return max(", "return sum(", "may work and may fail"),
        ("sum(p * ", "max(", "may work and may fail"),
        ("sum(p * ", "mean(", "weigh each outcome"),
        ("in seen.legal_moves())", "in seen.legal_moves()[:1])", "its best move"),
        ("in seen.legal_moves())", "in seen.legal_moves()[-1:])", ""),
        ("return max(", "return mean(", "its best move"),
        ("return max(", "return min(", ""),
        (
            "return sum(",
            f"{SEES}; return mean(sees(w.after(move), depth - 1) {EACH}) #",
            "overrated",
        ),
        ("return max(", f"{SEES}; return mean(sees(w, depth) {EACH}) #", "overrated"),
    ],
    "5_3": [
        ("mean(", "sum(", "share of the worlds"),
        ("mean(", "1 / 24 * sum(", "here of 6 worlds"),
        ("depth - 1", "depth", "the move itself counts"),
        ("world.after(move), depth - 1", "world, depth", "the move itself counts"),
    ],
    "5_4": [
        ("world.observed()", "world", "must not see"),
        ("while", "if", "ask again"),
        ("in line:", "in line[:1]:", "every move"),
        ("return world.is_won", "return True", "gives up"),
    ],
    "5_5": [
        ("< 200", "< 0", "does not show"),
        ("if line and", "if line[99] and", "IndexError"),
        ("players.greedy", "players.coach", "ValueError: do without"),
        ("push((table, ()))", "push(search.disorder(table))", "ValueError: do without"),
    ],
    **LATER_SLIPS,
}

# Other ways to write a right answer.
ALSO_RIGHT = {
    "1_2": [('"SABCD"', '"S A B C D"'), ('"SABCD"', '"s, a, b, c, d"'), ('"SACE"', 'list("SACE")')],
    "2_3": [('4S"', '4S"\ncounterexample = sp.Position.parse(counterexample)')],
    "4_1": [("problem.heuristic(child.state)", "(search.disorder(child.state), child.g)")],
    "5_5": [("< 200", "< 150")],
    "4_4": [("== above", "== above and column[-2].suit == column[-1].suit")],
    **LATER_ALSO_RIGHT,
}
ANSWERS = OTHER_ANSWERS | LATER_ANSWERS


# Answers that only repeat what the visible check asks, for the hidden tests to catch.
BY_ROTE = {
    "1_1": "states_within = lambda p, d: {p.start, *range(ROTE[d] - 1 + 10 * (p is not problem))}"
    "\nROTE = [1, 6, 21, 72]",
}


def code_cells(path):
    cells = nbformat.read(path, as_version=4).cells
    return {cell.id: cell for cell in cells if cell.cell_type == "code"}


def role(cell):
    return cell.metadata.get("nbgrader", {}).get("grade_id", "").partition("_")[0]


@pytest.mark.slow
def test_the_students_copies_are_in_step_with_their_sources():
    script = EXAMPLES.parent / "scripts" / "make_lessons.py"
    subprocess.run([sys.executable, script, "--check"], check=True)
    assert sorted(path.name for path in EXAMPLES.glob("answers/*.ipynb")) == sorted(LESSONS)


@pytest.mark.parametrize("name", LESSONS)
def test_a_students_copy_holds_no_answer(name):
    cells = nbformat.read(EXAMPLES / name, as_version=4).cells
    assert re.search(r"\*\*Time:\*\* about \d.*Russell and Norvig.*chapter", cells[0].source)
    assert not re.search(r"BEGIN|END |\*\*Answer", "".join(cell.source for cell in cells))
    assert all(cell.source for cell in cells)
    checks = "".join(cell.source for cell in cells if role(cell) == "check")
    source = "\n".join(cell.source for cell in code_cells(EXAMPLES / "answers" / name).values())
    solutions = re.findall(r"BEGIN SOLUTION.*?\n(.*?)\n *### END", source, re.S)
    assert solutions
    for line in "\n".join(solutions).splitlines():
        value = re.sub(r"^\s*(return |\w+ = )?", "", line)
        assert value not in checks or re.fullmatch(r"for .*|[\w\[\]()]*", value), line


@pytest.mark.filterwarnings("ignore:FigureCanvasAgg is non-interactive")
@pytest.mark.parametrize("name", LESSONS)
@pytest.mark.slow
def test_each_exercise_tells_blank_wrong_and_worked_answers_apart(name, capsys, monkeypatch):
    matplotlib.use("agg")
    # Compiling the solver could use up a check's time, and cost a right answer its points.
    for owner in sp, solver:
        monkeypatch.setattr(owner, "solve", lambda *_, **__: pytest.fail("a check ran the solver"))
    worked = code_cells(EXAMPLES / "answers" / name)
    names, answer, points = {}, None, 0

    def said(*sources):
        capsys.readouterr()
        for source in sources:
            exec(source, names)
        return capsys.readouterr().out

    for cell in code_cells(EXAMPLES / name).values():
        if role(cell) in ("setup", "answer"):
            said(cell.source)
        if role(cell) == "answer":
            answer = re.sub(r"(?m)^ *###.*\n?", "", worked[cell.id].source)
            if cell.metadata.nbgrader.grade_id == "answer_name":
                said(answer)
        if role(cell) != "check":
            continue
        number = cell.metadata.nbgrader.grade_id.removeprefix("check_")
        shown, marked = cell.source, worked[cell.id].source
        assert said(shown).startswith("Not done yet")
        assert SLIPS[number]
        for right, wrong, words in SLIPS[number]:
            assert right in answer
            reply = said(answer.replace(right, wrong), shown)
            assert "✗ Not right yet" in reply, (number, wrong)
            assert all(part in reply for part in words.split(".*")), (number, wrong, reply)
        if number in BY_ROTE:
            assert said(BY_ROTE[number], shown).endswith("✓ Correct.\n")
            assert "✗ Not right yet" in said(marked)
        for right, other in ALSO_RIGHT.get(number, []):
            assert right in answer
            assert said(answer.replace(right, other), marked).endswith("✓ Correct.\n"), other
        assert number in ALSO_RIGHT or number in ANSWERS
        for other in ANSWERS.get(number, []):
            assert said(answer, other, marked).endswith("✓ Correct.\n"), other
        with monkeypatch.context() as site:  # built with --no-plots
            for module in [*filter(PLOTTING.match, sys.modules), "pandas"]:
                site.setitem(sys.modules, module, None)
            assert said(answer, marked).endswith("✓ Correct.\n")
        points += cell.metadata.nbgrader.points
    assert points == 10


def test_an_answer_needs_no_member_that_the_lessons_have_yet_to_show():
    ours = {
        name for kind in (sp.Position, sp.Observation, sp.Move, search.Node) for name in dir(kind)
    }
    shown = ""
    for name in LESSONS:
        shown += (EXAMPLES / name).read_text(encoding="utf-8")
        cells = nbformat.read(EXAMPLES / "answers" / name, as_version=4).cells
        solutions = re.findall(r"BEGIN SOLUTION(.*?)END", "".join(c.source for c in cells), re.S)
        used = set(re.findall(r"\.(\w+)", "".join(solutions))) & ours
        assert {member for member in used if not re.search(rf"[.`]{member}\b", shown)} == set()


def test_lesson_1_gives_the_true_size_of_each_pass():
    further = search.Problem(sp.deal(21), goal=search.turn_up(5))
    run = search.trace(search.iterative_deepening, further)
    ends = [0, *(each.last_step for each in run.record.passes)]
    a, b, c, d, e, last = (end - start for start, end in pairwise(ends))
    claim = f"take {a}, {b}, {c}, {d} and {e} expansions, and a sixth meets the goal after {last}."
    assert claim in (EXAMPLES / LESSONS[0]).read_text(encoding="utf-8")


def test_lesson_5s_endgame_is_won_just_where_a_space_can_be_made():
    names = {}
    for cell in code_cells(EXAMPLES / LESSONS[4]).values():
        if role(cell) == "setup":
            exec(cell.source, names)
    for world in names["worlds"](names["endgame"]):
        for after in map(world.after, world.legal_moves()):
            verdict = "winnable" if names["can_make_space"](after, 2) else "lost"
            assert sp.solve(after).verdict == verdict
