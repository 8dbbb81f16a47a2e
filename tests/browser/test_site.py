"""One site, built by the command and served under a sub-path by a plain web server."""

import json

import nbformat
import pytest
from playwright.sync_api import expect

import spiderette_widget as sp

from ..support import rows
from .lab import EXAMPLES
from .site import PATIENCE_MS, FirstPage, NotebookPage, build, download_everything, serve
from .table import Table
from .webdriver import start_firefox

LESSON = "lesson1_blind_search.ipynb"
ANSWER = """
def states_within(problem, depth):
    states = {problem.start}
    for _ in range(depth):
        states = states | {s for state in states for _, s, _ in problem.successors(state)}
    return states
"""
ANALYSIS = """
import queue

def endless(problem):
    while True:
        pass

game = sp.Game(deal=42)
game.play(sp.solve(game).moves[:3])
print(sp.review(game, progress=False).outcome)
print(sp.advise(game).moves[0] in game.position.legal_moves())
print(len(sp.survey([42, 43], max_states=50, progress=False)))
print(len(sp.arena({"greedy": sp.players.greedy}, [1], progress=False).game("greedy", 1)) > 1)
for stuck in endless, lambda problem: queue.Queue().get():
    print(search.trace(stuck, problem, max_seconds=0.5).summary)
"""
ANSWERS = """
import json
import spiderette_widget as sp

def answers(deal, suits, relaxed):
    game = sp.Game(deal=deal, suits=suits, relaxed=relaxed)
    result = sp.solve(game, max_states=200_000)
    found = [str(result.verdict), result.stats.states, str(result.moves)]
    for _ in range(5):
        advice = sp.advise(game)
        found += [str(advice.moves), round(advice.chance, 9)]
        game.play(advice.moves)
    return found
"""
# With no wheel but the package's own, so a search that imported NumPy would fail.
IN_PYODIDE = """async ([site, code]) => {
  const { startPython } = await import(`${site}page/python.js`);
  const options = (packages) => {
    packages["spiderette-widget"].depends = ["platformdirs"];
    return { packages: ["spiderette-widget"] };
  };
  return (await startPython(options, ["table"], console.error)).runPython(code);
}"""


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    nbformat.write(nbformat.v4.new_notebook(), folder / "our week.ipynb")
    build(folder / "class" / "spiderette", "--notebooks", folder / "our week.ipynb")
    with serve(folder) as server:
        server.site = f"{server.address}class/spiderette/"
        yield server


@pytest.fixture
def visitor(host, browser):
    with browser.new_context(reduced_motion="reduce") as context:
        context.set_default_timeout(PATIENCE_MS)
        errors = []
        context.on("weberror", lambda error: errors.append(error.error))
        yield context
    assert (errors, host.refused) == ([], [])


def test_the_first_page_wins_by_hints_and_keeps_everything_over_a_reload(host, visitor, tmp_path):
    fetched = []
    visitor.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    first, game = FirstPage(visitor, host.site), sp.Game(deal=42)
    table = first.table
    first.open(game, tmp_path)
    while not game.is_won:
        move = sp.Move.parse(table.hint())
        table.deal() if move.is_deal else table.drag(move.source, move.target, move.count)
        game.play(move)
    moves = len(game.moves)
    expect(table.root.locator(".victory")).to_contain_text(f"You won!{moves} moves")

    first.open(game := sp.Game(deal=7), tmp_path)
    table.deal()
    game.play("deal")
    table.button("Settings and statistics").click()
    table.dialog.get_by_label("Four-colour deck").check()
    table.settle()
    first.reload()
    table.expect_position(game.position)
    table.button("Settings and statistics").click()
    expect(table.dialog.get_by_label("Four-colour deck")).to_be_checked()
    table.button("Statistics").click()
    expect(table.dialog.get_by_role("cell", name=str(moves), exact=True)).to_be_visible()

    table.press("Escape", "n")
    with table.page.expect_download() as started:
        table.button("Download this game").click()
    assert list(sp.Game.load(started.value.path())) == list(game)
    wheels = {name.partition("-")[0] for name in fetched}
    assert ("spiderette_widget" in wheels, "numpy" in wheels) == (True, False)


@pytest.mark.parametrize("name", ["Chromium", "Firefox"])
def test_a_site_solves_and_advises_as_an_install_does(host, visitor, tmp_path, name):
    pins = rows("pinned-solver.jsonl")[::5]
    deals = [(pin["deal"], pin["suits"], pin["relaxed"]) for pin in pins]
    code = f"{ANSWERS}\njson.dumps([answers(*deal) for deal in {deals}])"
    with start_firefox(tmp_path) if name == "Firefox" else visitor.new_page() as page:
        page.goto(f"{host.site}page/")
        found = json.loads(page.evaluate(IN_PYODIDE, [host.site, code]))
    exec(ANSWERS, installed := {})
    assert found == [installed["answers"](*deal) for deal in deals]


def test_play_goes_on_and_both_hints_say_so_if_no_kernel_loads(host, visitor):
    damage = """
import glob
for module in glob.glob("/lib/*/site-packages/spiderette_widget/kernels/modules/*.wasm"):
    open(module, "w").close()
"""
    script = visitor.request.get(f"{host.site}page/table.py").text()
    visitor.route("**/table.py", lambda route: route.fulfill(body=script + damage))
    table = FirstPage(visitor, host.site).table
    for dealt, key in enumerate("ch", start=1):
        table.press(key)
        expect(table.message).to_contain_text("The search failed")
        table.deal()
        table.settle()
        assert len(table.columns()[0]) == 1 + dealt
        expect(table.message).not_to_contain_text("The search failed")


def test_the_first_page_has_back_the_language_and_a_copy_of_everything(host, visitor, tmp_path):
    first = FirstPage(visitor, host.site)
    table, page, game = first.table, first.page, sp.Game(deal=7)
    page.evaluate("void (navigator.storage.persist = async () => !(window.asked = true))")
    first.open(game, tmp_path)
    table.hint()
    table.deal()
    game.play("deal")
    table.settle()
    expect(page.get_by_text("may delete your games")).to_be_visible()
    assert page.evaluate("window.asked")
    files = download_everything(page)
    (saved,) = (data for name, data in files.items() if name.startswith("spiderette/games/"))
    (tmp_path / "copy.json").write_bytes(saved)
    assert list(sp.Game.load(tmp_path / "copy.json")) == list(game)

    board = page.locator(".review .spiderette")
    for leave in (page.go_back, lambda: table.press("Escape"), page.go_back):
        table.felt.focus()
        table.press("v")
        expect(board.locator(".card").first).to_be_visible()
        leave()
        expect(board).to_have_count(0)
        page.wait_for_function("!history.state")
    table.button("Practise").click()
    expect(puzzle := page.locator(".practice .game")).to_be_visible()
    page.go_back()
    expect(puzzle).to_have_count(0)
    assert page.url == host.site

    table.button("Settings and statistics").click()
    table.dialog.get_by_label("Русский").check()
    expect(page.get_by_role("link", name="Уроки и блокноты", exact=True)).to_be_visible()


def test_a_slow_answer_brings_no_advice_to_reload(host, visitor):
    first = FirstPage(visitor, host.site)
    first.page.evaluate("Worker.prototype.postMessage = () => {}")
    first.table.deal()
    expect(first.table.message).to_contain_text("slow to answer")
    expect(first.table.message).not_to_contain_text("reload")


@pytest.mark.parametrize("suffix", [".js", ".mjs"])
def test_the_first_page_names_a_scripts_wrong_type(host, browser, monkeypatch, suffix):
    monkeypatch.setitem(host.types, suffix, "text/plain")
    with browser.new_context() as visitor:
        page = visitor.new_page()
        page.goto(host.site)
        expect(page.get_by_text("must serve .js and .mjs files")).to_be_visible()


def test_the_interpreter_may_have_any_type_and_its_loss_is_told(host, browser, monkeypatch):
    monkeypatch.setitem(host.types, ".wasm", "application/octet-stream")
    with browser.new_context() as visitor:
        page = FirstPage(visitor, host.site).page
        visitor.route("**/pyodide.asm.wasm", lambda route: route.fulfill(status=404))
        page.reload()
        expect(page.locator("#cause")).to_contain_text("pyodide.asm.wasm did not load (404)")


def test_a_student_passes_an_exercise_and_has_every_tool(host, visitor):
    listing = visitor.request.get(f"{host.site}jupyter/api/contents/all.json").json()
    names = {file.name for file in EXAMPLES.glob("*.ipynb")} | {"our week.ipynb"}
    assert {entry["name"] for entry in listing["content"]} == names

    lock = visitor.request.get(f"{host.site}python/pyodide-lock.json").json()
    assert all(one["sha256"][:10] in one["file_name"] for one in lock["packages"].values())

    lesson = NotebookPage(visitor, host.site, LESSON)
    cells = [cell["source"] for cell in lesson.cells() if cell["cell_type"] == "code"]
    last = next(index for index, source in enumerate(cells) if "def check_1_1" in source)
    assert "Not done yet" in lesson.run("\n".join(cells[: last + 1]))
    lesson.expect(lesson.start_cell(ANSWER + cells[last]), "✓ Correct.")
    assert not lesson.page.evaluate("jupyterapp.commands.hasCommand('application:open-lab')")
    kept = json.loads(download_everything(lesson.page)[f"notebooks/{LESSON}"])
    assert "".join(kept["cells"][0]["source"]).startswith(ANSWER)
    bytecode = "import os, re; print(os.path.exists(sp.__spec__.cached), re.__file__[-3:])"
    assert lesson.run(bytecode) == "True pyc"
    *answers, loop, wait = lesson.run(ANALYSIS).splitlines()
    assert answers == ["winnable", "True", "2", "True"]
    assert "an endless loop (in endless" in loop
    assert "it was waiting (in <lambda>" in wait

    output = lesson.start_cell('print("begun")\nwhile True: pass')
    lesson.expect(output, "begun")
    lesson.command("notebook:interrupt-kernel")
    lesson.expect(output, "KeyboardInterrupt")

    output = lesson.start_cell("shown = sp.Explore(search.trace(search.astar, problem)); shown")
    output.get_by_role("button", name="Step forward").click()
    lesson.wait_for("shown.step == 1")
    output = lesson.start_cell("shown = sp.Replay(game, step=0); shown")
    output.get_by_role("button", name="Step forward").click()
    lesson.wait_for("shown.step == 1")
    lesson.start_cell("sp.Play(game)")
    table = Table(lesson).show()
    table.felt.focus()
    hint = table.hint()
    assert lesson.run(f"print(sp.Move.parse({hint!r}) in game.position.legal_moves())") == "True"
