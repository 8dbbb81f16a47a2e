import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
SETUP = """
import ipywidgets, spiderette_widget as sp
from spiderette_widget import search

class Numbers:
    start = 1
    def successors(self, n): return [("+1", n + 1, 1), ("×2", n * 2, 1)] if n < self.goal else []
    def is_goal(self, n): return n == self.goal
    def heuristic(self, n): return 0
    def __init__(self, goal): self.goal = goal

class Marked(int):
    def __repr__(self): return f"<b id='mine'>{int(self)}</b>"
    def _repr_svg_(self):
        if self == 2: return "<svg width='40' height='40'><circle id='mine' r='30'/></svg>"
        if self == 3: return "not a picture"

class Markup(Numbers):
    start = Marked(1)
    def successors(self, n): return [("<i id='mine'>", Marked(n + 1), 1)]

def careless(problem):
    state = problem.start
    for _ in range(4):
        state = problem.successors(state)[0][1]
    raise ValueError("<u id='mine'>oops</u>")

def show(algorithm, problem, **options):
    global w
    return (w := sp.Explore(search.trace(algorithm, problem), **options))

def own_stack(problem):
    stack, done = [(problem.start, [])], set()
    while stack:
        state, line = stack.pop()
        if problem.is_goal(state): return line
        if state not in done:
            done.add(state)
            stack += [(str(child), [*line, move]) for move, child, _ in problem.successors(state)]

roads = {"S": {"New York": 12345.5, "B": 0.123456, "A": 1}, "A": {"B": 1}, "New York": {"G": 1}}
cards = search.Problem(sp.deal(42), goal=search.turn_up(4))
"""


@pytest.fixture(scope="module")
def nb(lab):
    with lab.open([SETUP, ""], viewport=(1280, 1200), reduced_motion=True) as notebook:
        yield notebook


@pytest.fixture
def show(nb):
    """Runs code in the one cell under test, and returns the explorer that it shows."""

    def run(code):
        nb.page.evaluate(
            """code => window.jupyterapp.shell.currentWidget.model.sharedModel.cells[1]
                .setSource(code)""",
            code,
        )
        nb.run_cell(1)
        view = nb.output(1).locator(".explore")
        expect(view.first.locator(".badge").first).not_to_be_empty()
        view.first.scroll_into_view_if_needed()
        return view

    yield run
    nb.check_errors()


def press(view, name):
    view.get_by_role("button", name=name, exact=True).click()


def at_step(view, step):
    expect(view).to_have_attribute("data-step", str(step))


def nodes_in_view(view, count):
    expect(view.locator("canvas")).to_have_attribute("aria-label", re.compile(f"of {count} node"))


def frontier(view):
    return [row.split()[1:] for row in view.locator(".list tbody tr:visible").all_inner_texts()]


def pixels(view, colour, panel=".tree"):
    """How many pixels of the tree are near one of the style sheet's colours."""
    return view.locator(f"{panel} canvas").evaluate(
        """(canvas, name) => {
          const hex = getComputedStyle(canvas).getPropertyValue(name);
          const wanted = [1, 3, 5].map(at => parseInt(hex.slice(at, at + 2), 16));
          const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
          let found = 0;
          for (let at = 0; at < data.length; at += 4) {
            found += data[at + 3] > 200 && wanted.every((c, i) => Math.abs(data[at + i] - c) < 12);
          }
          return found;
        }""",
        f"--{colour}",
    )


def test_stepping_moves_the_tree_the_frontier_the_state_and_the_charts(nb, show):
    view = show("show(search.breadth_first, Numbers(11))")
    nodes_in_view(view, 1)
    assert pixels(view, "frontier") > 0 == pixels(view, "expanded")
    for _ in range(3):
        press(view, "Step forward")
    nodes_in_view(view, 7)
    assert frontier(view) == [["×2", "2", "0", "2"], ["×2", "3", "0", "3"]]
    assert min(pixels(view, colour) for colour in ("expanded", "frontier", "duplicate")) > 0
    expect(view.locator("pre")).to_have_text("3")
    expect(view.locator(".chart .value")).to_have_text(["2", "0", "2", "2"])
    expect(view.locator(".story")).to_contain_text("made 1 new state and 1 duplicate")
    nb.wait_for("w.step == 3")
    press(view, "Step back")
    nodes_in_view(view, 5)
    nb.eval("w.step = 5")
    at_step(view, 5)
    view.locator(".plot").first.click(position={"x": 52, "y": 40})
    at_step(view, 0)


def test_the_keys_select_fold_and_jump_and_spare_the_notebook(nb, show):
    view = show("show(search.uniform_cost, Numbers(11), step=1)")
    keys = nb.page.keyboard
    view.locator("canvas").focus()
    for f, step in ((1, 2), (2, 3), (3, 5)):
        keys.press("f")
        at_step(view, step)
        expect(view.locator(".facts")).to_contain_text(f"f = {f}")
    keys.press("Shift+ArrowLeft")
    nb.wait_for("w.state == 3")
    keys.press("Shift+ArrowRight")
    expect(view.locator(".facts")).to_contain_text("a duplicate")
    press(view, "Show the first")
    expect(view.locator(".facts")).to_contain_text("expanded at step 4")
    nodes_in_view(view, 11)
    keys.press("x")
    nodes_in_view(view, 9)
    keys.press("x")
    keys.press("o")
    nodes_in_view(view, 7)
    for key in "ddg":
        keys.press(key)
    expect(view.locator(".facts")).to_contain_text("the goal")
    nb.wait_for("w.state == 11 and w.step == w.last_step")
    assert pixels(view, "solution") > 0
    assert len(nb.sources()) == 2


def test_the_pointer_pans_selects_and_folds(nb, show):
    view = show("show(search.breadth_first, Numbers(11), step=2)")
    box, mouse = view.locator("canvas").bounding_box(), nb.page.mouse
    # The start lies at the left margin, a quarter of a row below the middle of the tree.
    x, y = box["x"] + 26, box["y"] + 11 + box["height"] / 2 + 7
    mouse.move(x + 60, y + 100)
    mouse.down()
    mouse.move(x + 160, y + 50, steps=3)
    mouse.up()
    nb.page.evaluate("new Promise(done => setTimeout(done))")  # d3 swallows a click until then.
    mouse.click(x + 100, y - 50)
    nb.wait_for("w.state == 1")
    mouse.dblclick(x + 100, y - 50)
    nodes_in_view(view, 1)


def test_the_card_table_shows_the_node_chosen_from_the_frontier(nb, show):
    view = show("show(search.astar, cards, step=2)")
    view.locator(".list tbody tr").nth(1).click()
    line = view.locator(".moves").inner_text()
    expect(view.locator(".picture")).to_have_attribute("aria-busy", "false")
    columns = nb.eval(
        f"game = sp.Game(deal=42); game.play({line!r}); assert game.position == w.state\n"
        "[[str(card) for card in column if card.face_up] for column in game.position.columns]"
    )
    assert len(columns) == 7
    for number, faces in enumerate(columns, 1):
        cards = view.locator(f".card[data-pile='{number}']")
        shown = cards.evaluate_all("cards => cards.map(card => card.dataset.face).filter(Boolean)")
        assert sorted(shown) == sorted(faces)


def test_a_connection_that_swallows_a_step_does_not_freeze_the_explorer(nb, show):
    view = show("show(search.breadth_first, Numbers(11))")
    nb.swallow('"write"')
    for step in (1, 2):
        press(view, "Step forward")
        nb.wait_for(f"w.step == {step}")
    assert nb.has_swallowed()
    view.locator(".list tbody tr").nth(0).click()
    nb.wait_for("w.state == 3")
    expect(view.locator(".picture pre")).to_have_text("3")


def test_each_pass_has_its_own_tree(nb, show):
    view = show("show(search.iterative_deepening, Numbers(11))")
    press(view, "Pass 2: depth ≤ 2")
    nodes_in_view(view, 5)
    press(view, "Next pass")
    expect(view.locator(".passes h3")).to_have_text("Pass 3 of 5")
    nodes_in_view(view, 3)
    nb.wait_for("w.step == w.result.record.passes[2].first_step")


def test_fast_play_through_a_link_never_steps_back(nb, show):
    view = show(
        "show(search.breadth_first, Numbers(900)); slider = ipywidgets.IntSlider(max=w.last_step)\n"
        "ipywidgets.link((w, 'step'), (slider, 'value')); ipywidgets.HBox([w, w])"
    )
    first = view.first
    first.evaluate(
        """root => {
          window.steps = [];
          new MutationObserver(() => window.steps.push(+root.dataset.step))
            .observe(root, { attributeFilter: ["data-step"] });
        }"""
    )
    first.get_by_label("Speed").select_option("200")
    press(first, "Play")
    last = nb.wait_for("slider.value == w.last_step and slider.value")
    steps = nb.page.evaluate("window.steps")
    assert steps == sorted(steps)
    assert len(set(steps)) > 5
    at_step(view.last, last)
    press(first, "Play backwards")
    nb.wait_for("slider.value == 0")


def test_a_crowded_tree_says_so_until_it_is_zoomed(nb, show):
    view = show("show(search.breadth_first, Numbers(5000), step=-1)")
    expect(view.locator(".notes")).to_contain_text("too close to draw one by one")
    view.locator(".list").evaluate("list => list.scrollTop = list.scrollHeight")
    waiting = nb.eval("f'{w.result.stats.course[-1].frontier:,}'")
    expect(view.locator(".list tbody tr").last.locator("td").first).to_have_text(waiting)
    view.locator("canvas").focus()
    view.locator("canvas").hover()
    for _ in range(8):
        nb.page.mouse.wheel(0, -600)
    expect(view.locator(".notes")).to_be_empty()
    press(view, "Fit")
    expect(view.locator(".notes")).not_to_be_empty()


def test_a_students_text_and_svg_never_enter_the_page(nb, show):
    view = show("show(careless, Markup(9), step=1)")
    expect(view.locator(".outcome")).to_contain_text("ValueError: <u id='mine'>oops</u>")
    expect(view.locator(".tag")).to_have_text("inferred")
    expect(view.locator(".list td").nth(1)).to_have_text("<i id='mine'>")
    expect(view.locator("pre")).to_have_text("<b id='mine'>1</b>")
    press(view, "Step forward")
    expect(view.locator("img")).to_have_js_property("naturalWidth", 40)
    assert nb.page.locator("#mine").count() == 0
    press(view, "Step forward")
    expect(view.locator("pre:visible")).to_have_text("<b id='mine'>3</b>")


def test_inside_a_tab_it_fits_a_phone_follows_the_theme_and_passes_axe(nb, show):
    view = show(
        "show(search.iterative_deepening, cards, step=-1)\n"
        "ipywidgets.Tab([w], layout={'width': '352px'})"
    )
    assert view.evaluate("root => root.scrollWidth <= root.clientWidth && root.clientWidth <= 320")
    nb.set_dark(True)
    expect(view).to_have_attribute("data-theme", "dark")
    assert pixels(view, "expanded") > 0
    nb.page.add_script_tag(path=AXE)
    assert view.evaluate("async root => (await axe.run(root.parentNode.host)).violations") == []
    nb.set_dark(False)


def test_a_quick_solve_is_played_back(nb, show):
    nb.eval("sp.solve(sp.deal(42)); None")
    nb.set_reduced_motion(False)
    view = show("w = sp.Explore(sp.deal(42)); seen = []; w.observe(seen.append, 'step'); w")
    nb.wait_for("any(change.new < change.old for change in seen)")
    nb.set_reduced_motion(True)
    expect(view.locator(".badge")).to_have_text("Solved")
    press(view, "Last step")
    expect(view.locator(".counters dd").first).to_have_text(nb.eval("f'{w.result.stats.states:,}'"))
    expect(view.locator(".card[data-pile=home]")).to_have_count(52)
    press(view, "First step")
    expect(view.locator(".card[data-pile=home]")).to_have_count(0)


def test_a_solve_is_watched_live_and_stopped(nb, show):
    # The real solver on a hard deal, held at its first report so that it cannot beat the click.
    view = show(
        """
from unittest import mock
from spiderette_widget import solver
from spiderette_widget.solver import solving
def held(position, *, on_progress, cancel, **rest):
    report = lambda stats: (on_progress(stats), cancel.wait(60))
    with mock.patch.object(solving, "_PROGRESS_SECONDS", 0):
        return (yield from solving.in_slices(position, on_progress=report, cancel=cancel, **rest))
patch = mock.patch.object(solver, "in_slices", held); patch.start()
(w := sp.Explore(sp.deal(63)))"""
    )
    expect(view.locator(".counters dd").first).not_to_have_text("0", timeout=90_000)
    expect(view.locator(".badge")).to_have_text("Solving")
    heard = view.get_by_role("button", name="Stop", exact=True).evaluate(
        "button => (button.click(), [button.textContent, button.ariaDisabled])"
    )
    assert heard == ["Stopping…", "true"]
    expect(view.locator(".badge")).to_have_text("Stopped")
    assert nb.eval("patch.stop(); w.result.verdict") == "unknown"


def test_python_is_still_heard_after_a_page_too_busy_to_load_the_script_in_time(nb, show):
    nb.page.evaluate(
        """() => {
          window.patientTimeout = AbortSignal.timeout;
          AbortSignal.timeout = () => ({ addEventListener: (_, expire) => expire() });
        }"""
    )
    try:
        view = show("show(search.breadth_first, Numbers(11)); w.step = 2; w")
    finally:
        nb.page.evaluate("() => { AbortSignal.timeout = window.patientTimeout }")
    at_step(view, 2)
    nb.eval("w.step = 4")
    at_step(view, 4)
    press(view, "Step forward")
    expect(view.locator(".picture pre")).to_have_text("6")
    nb.errors[:] = [error for error in nb.errors if "Failed to initialize model" not in error]


def test_a_grid_is_drawn_beside_the_tree_and_a_cell_selects_its_node(nb, show):
    view = show("show(search.breadth_first, search.GridProblem('S..\\n#.#\\n..G'), step=2)")
    grid = view.locator(".map canvas")
    expect(grid).to_have_attribute("aria-label", "Grid: 2 expanded, 2 on the frontier.")
    assert min(pixels(view, colour, ".map") for colour in ("expanded", "frontier", "wall")) > 0
    grid.click()
    nb.wait_for("w.state == (1, 1)")


def test_a_graph_says_what_is_inferred_and_cuts_no_figure_short(show):
    view = show("show(own_stack, search.GraphProblem(roads, 'S', 'G'), step=3)")
    graph = view.locator(".map canvas")
    expect(graph).to_have_attribute("aria-label", "Graph: 3 expanded, 1 on the frontier.")
    expect(view.locator(".facts")).to_contain_text("g ≈ ")
    expect(view.locator(".facts")).to_contain_text("parent not known")
    expect(view.locator(".counters")).to_contain_text("peak frontier (inferred)")
    cells = view.locator(".list td:not(:nth-child(2))")
    assert cells.all_inner_texts() == ["1", "12,346", "0", "12,346"]
    assert cells.evaluate_all("cells => cells.every(c => c.scrollWidth <= c.clientWidth)")
    press(view, "Goal")
    expect(view.locator(".moves")).to_have_text("New York, G")


def test_a_reopened_town_is_on_the_frontier(show):
    view = show(
        """
towns = {"S": {"A": 1, "B": 2}, "A": {"C": 1}, "B": {"C": 2}, "C": {"G": 4}}
guess = {"S": 0, "A": 5, "B": 0, "C": 0}
show(search.astar, search.GraphProblem(towns, "S", "G", heuristic=guess), step=4)"""
    )
    graph = view.locator(".map canvas")
    expect(graph).to_have_attribute("aria-label", "Graph: 3 expanded, 2 on the frontier.")


def test_running_a_live_cell_again_stops_its_old_solve(nb, show):
    # Each solve is held until it is told to stop.
    nb.eval(
        """
from unittest import mock
from spiderette_widget import solver
def waiting(position, *, cancel, real=solver.in_slices, **rest):
    while not cancel.is_set():
        yield 0.02
    return (yield from real(position, cancel=cancel, **rest))
patch, live = mock.patch.object(solver, "in_slices", waiting), []
patch.start(); None"""
    )
    for _ in range(2):
        show("live.append(sp.Explore(sp.deal(63))); live[-1]")
    nb.wait_for("live[0].result is not None")
    assert nb.eval("patch.stop(); [live[0].result.stopped_by, live[1].result]") == ["cancel", None]
    nb.eval("live[1].close()")


def test_a_game_shows_its_bounds_and_its_pruned_moves(show):
    view = show("show(search.minimax, search.GameTree([[3, 12, 8], [2, 4, 6]]), step=-2)")
    expect(view.locator(".story")).to_contain_text(
        "backed up ≤ 2 to the node after 1 (depth 1), and pruned 2"
    )
    expect(view.locator(".choices tbody td:last-child")).to_have_text(["2", "pruned", "pruned"])


def test_two_runs_step_together_and_the_shorter_waits(show):
    view = show(
        "grid = search.GridProblem('S.9..\\n....G')\n"
        "sp.Explore([search.trace(a, grid) for a in (search.hill_climbing, search.bidirectional)])"
    )
    press(view, "Step forward")
    expect(view.locator(".story")).to_contain_text(["Step 1 moved", "Step 1 expanded"])
    press(view, "Last step")
    expect(view.locator(".story").first).to_have_text("This run has ended.")
