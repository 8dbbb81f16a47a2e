import itertools
import re
from functools import reduce
from pathlib import Path

import pytest
from playwright.sync_api import expect

import spiderette_widget as sp

from ..thrown import LOSING_MOVE, thrown_game

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
SETUP = f"""
import os
import time
import ipywidgets
import spiderette_widget as sp

def thrown():
    game = sp.Game(deal=20)
    game.play("{thrown_game().moves}")
    return game

result = sp.solve(sp.deal(20))
stage = ipywidgets.VBox()
stage
"""
COLUMNS = """table => [1, 2, 3, 4, 5, 6, 7].map(pile =>
  [...table.querySelectorAll(`.card[data-pile="${pile}"]`)]
    .sort((a, b) => a.style.zIndex - b.style.zIndex).map(card => card.dataset.face ?? ""))"""
names = (f"board-{number}" for number in itertools.count())


@pytest.fixture(scope="module")
def nb(lab):
    cells = [SETUP, "while not os.path.exists('free'): time.sleep(0.02)"]
    with lab.open(cells, run=False, viewport=(1280, 1000), reduced_motion=True) as notebook:
        notebook.run_cell(0)
        yield notebook


def show(nb, code, widgets="replay", tables=1):
    """Run `code`, and put the widgets that it made on the stage."""
    name = next(names)
    nb.eval(f"""
{code}
for old in stage.children:
    for widget in (*old.children, old): widget.close()
stage.children = [ipywidgets.HBox([{widgets}]).add_class("{name}")]
""")
    boards = nb.output(0).locator(f".{name} .replay")
    expect(boards.first.locator(".card[data-pile]")).to_have_count(52 * tables)
    return boards


def press(board, name):
    board.get_by_role("button", name=name, exact=isinstance(name, str)).click()


def use_menu(board, name):
    press(board, "More")
    press(board, name)


def expect_step(board, step):
    expect(board.locator(".counter")).to_contain_text(f"Step {step:,} of")


def faces(position, xray=False):
    return [
        [str(card).strip("<>") if card.face_up or xray else "" for card in column]
        for column in position.columns
    ]


def on_table(board):
    return board.locator(".table").evaluate(COLUMNS)


def test_buttons_keys_list_charts_and_python_all_move_the_table(nb):
    game, board = thrown_game(), show(nb, "replay = sp.Replay(thrown())")
    for name, step in [
        ("Step forward", 1),
        ("Last step", 20),
        ("Step back", 19),
        ("First step", 0),
    ]:
        press(board, name)
        expect_step(board, step)
        assert on_table(board) == faces(game[step])
    for key, step in [("ArrowRight", 1), ("ArrowDown", 2), ("End", 20), ("ArrowLeft", 19)]:
        nb.page.keyboard.press(key)
        expect_step(board, step)
    nb.page.keyboard.type("dd")
    assert len(nb.sources()) == 2
    board.locator('.move[data-step="15"]').click()
    nb.wait_for("replay.step == 15 and replay.position == thrown()[15]")
    press(board, "Charts")
    board.get_by_role("img", name="Face-down cards").click()
    expect_step(board, 10)
    expect(board.locator(".caption", has_text="Face-down")).to_contain_text(f"{game[10].face_down}")
    nb.wait_for("replay.step == 10")
    nb.eval("replay.step = 2")
    expect(board.locator(".table")).to_have_attribute("data-arrow", "1>2x2")
    expect(board.locator("[aria-current]")).to_have_attribute("data-step", "2")
    expect(board.locator('.move[data-step="2"]')).to_contain_text("flip")
    expect(board.locator('.move[data-step="8"]')).to_contain_text("Deal")


def test_play_runs_to_the_end_and_pauses(nb):
    board = show(nb, "replay = sp.Replay(thrown(), step=10)")
    board.get_by_label("Speed").select_option("0.5")
    press(board, "Play")
    press(board, "Pause")
    expect_step(board, 11)
    board.get_by_label("Speed").select_option("16")
    press(board, "Play")
    expect_step(board, 20)
    expect(board.get_by_role("button", name="Play", exact=True)).to_be_visible()


def test_keys_mean_the_same_after_a_click_and_on_the_slider(nb):
    board, keys = show(nb, "replay = sp.Replay(thrown(), step=5)"), nb.page.keyboard
    board.get_by_label("Speed").select_option("0.5")
    for part in ("X-ray", "Step back", r"3\. "):
        board.get_by_role("button", name=re.compile(f"^{part}")).click()
        keys.press("Space")
        press(board, "Pause")
    board.get_by_role("slider").focus()
    for key, step in [("ArrowUp", 3), ("ArrowDown", 4), ("Control+z", 3), ("Control+Shift+z", 4)]:
        keys.press(key)
        expect_step(board, step)
    keys.press("Space")
    press(board, "Pause")


def test_a_double_click_acts_once_except_to_step(nb):
    board = show(nb, "replay = sp.Replay(thrown())")
    board.get_by_role("button", name="Step forward").dblclick()
    expect_step(board, 2)
    board.get_by_role("button", name="X-ray").dblclick()
    press(board, "Legal moves")
    board.locator(".choice").first.dblclick()
    board.get_by_role("button", name="Play from here").dblclick()
    board.get_by_label("Moves in notation").fill("# a title\ndeal # the first\ndeal")
    board.get_by_role("button", name="From here", exact=True).dblclick()
    expect_step(board, 5)
    use_menu(board, "Write a note")
    nb.page.keyboard.type("still open")
    with nb.page.expect_download() as download:
        use_menu(board, "Download")
    assert nb.eval("replay.xray, replay.step") == [True, 5]
    assert "still open" in download.value.path().read_text("utf-8")
    saved = sp.Game.load(download.value.path())
    assert (saved.moves, len(saved.branches()[-1])) == (thrown_game().moves, 5)


def test_an_answer_stays_with_its_position_and_pulls_no_one_back(nb):
    board = show(nb, "replay = sp.Replay(thrown(), step=4)")
    board.evaluate("""board => ["Ask the solver", "Step forward"].forEach(
      name => board.querySelector(`[aria-label="${name}"]`).click())""")
    expect(board.locator(".said")).to_have_text("The solver has answered for step 4.")
    expect(board.locator(".counter")).to_have_text("Step 5 of 20")
    press(board, "Show the answer")
    expect(board.locator(".said")).to_contain_text("Step 4 is winnable")
    press(board, "Step forward")
    expect(board.locator(".said")).to_be_empty()
    press(board, "Back to main line")
    press(board, "First step")
    press(board, "Ask the solver")
    expect(board.locator(".where")).to_contain_text("Solver’s win")


def test_a_link_in_the_page_goes_past_the_shorter_line(nb):
    code = """
replay, other = sp.Replay(result), sp.Replay(thrown())
link = ipywidgets.jslink((replay, "step"), (other, "step"))"""
    boards = show(nb, code, "replay, other")
    press(boards.first, "Last step")
    nb.wait_for("replay.position.is_won and other.step == 20")
    press(boards.first, "Step back")
    nb.wait_for("(replay.step, other.step) == (len(result) - 2, 20)")
    expect_step(boards.last, 20)
    # JupyterLab restores no widget after a reload while a link to a closed one is left.
    nb.eval("link.close()")


def test_it_speaks_russian(nb):
    board = show(nb, "replay = sp.Replay(sp.review(thrown()), language='ru')")
    press(board, "Играть отсюда")
    for text, words in [("deal\nhm", "Строка 2, 'hm'"), ("deal 1>1", "Ход 2 "), ("#", "нет ходов")]:
        board.get_by_label("Запись ходов").fill(text)
        press(board, "Отсюда")
        expect(board.locator(".said")).to_contain_text(words)
    press(board, "Разобрать")
    board.locator(".chip").first.click()
    expect(board.locator(".lesson")).to_be_visible()
    said = board.aria_snapshot()
    press(board, "Переиграть")
    drag(board, thrown_game().moves[sp.assess(thrown_game()).mistakes[0] - 1])
    expect(board.locator(".grade")).to_be_visible()
    english = set(re.findall("[A-Za-z]{3,}", (said + board.aria_snapshot()).replace("deal", "")))
    roles = "application button combobox group img option pressed selected slider text textbox"
    assert english <= {
        *roles.split(),
        "disabled",
        "placeholder",
        "Enter",
        *["paragraph", "heading", "level", "term", "definition", "list", "listitem"],
    }


def test_a_solver_line_scrubs_with_a_busy_kernel(nb):
    board = show(nb, "replay = sp.Replay(result)")
    positions = [sp.Position.parse(text) for text in nb.eval("list(result)")]
    press(board, "X-ray")
    nb.wait_for("replay.xray")
    nb.run_cell(1, wait=False)
    try:
        scrub_everywhere(board, positions)
    finally:
        (nb.folder / "free").touch()
        nb.wait_for_cell()
    nb.wait_for("replay.position.is_won")


def scrub_everywhere(board, positions):
    seen = board.evaluate(
        f"""async (board, size) => {{
          const [slider, seen] = [board.querySelector("[type=range]"), []];
          for (let step = size - 1; step >= 0; step--) {{
            slider.value = step;
            slider.dispatchEvent(new Event("input"));
            await null;
            seen.unshift([({COLUMNS})(board), board.querySelectorAll(".choice").length]);
          }}
          return seen;
        }}""",
        len(positions),
    )
    assert seen == [[faces(p, xray=True), len(p.legal_moves())] for p in positions]
    expect(board.locator('.card[data-pile="stock"][data-face]')).to_have_count(24)
    press(board, "Last step")
    expect(board.locator("[aria-current]")).to_contain_text("home")


def test_linked_boards_share_the_width_and_never_pull_the_slider_back(nb):
    code = """
replay, other = sp.Replay(result), sp.Replay(thrown())
ipywidgets.link((replay, "step"), (other, "step"))"""
    boards = show(nb, code, "replay, other")
    drawn = boards.first.evaluate("""async board => {
      const [slider, drawn] = [board.querySelector("[type=range]"), []];
      for (let step = 1; step <= 40; step++) {
        slider.value = step;
        slider.dispatchEvent(new Event("input"));
        await new Promise(resolve => setTimeout(resolve, 10));
        drawn.push(slider.valueAsNumber);
      }
      return drawn;
    }""")
    assert drawn == list(range(1, 41))
    nb.wait_for("(replay.step, other.step) == (40, 20)")
    expect_step(boards.first, 40)
    expect_step(boards.last, 20)
    widths = [board.bounding_box()["width"] for board in boards.all()]
    assert min(widths) > 0.9 * max(widths)


def test_play_from_here_makes_a_variation_and_returns(nb):
    game, board = thrown_game(), show(nb, "game = thrown(); replay = sp.Replay(game, step=5)")
    press(board, "Play from here")
    board.locator(".slot.stock").click(force=True)
    expect(board.locator(".where")).to_have_text("Variation from step 5")
    assert on_table(board) == faces(game[5].after("deal"))
    board.get_by_label("Moves in notation").fill("1>1")
    nb.page.keyboard.press("Enter")
    expect(board.locator(".said")).to_contain_text("already in column 1")
    press(board, "Ask the solver")
    expect(board.locator(".said")).to_contain_text("Step 6 is winnable")
    expect(board.locator(".where")).to_have_text("Variation from step 5")
    press(board, "Back to main line")
    expect(board.locator(".counter")).to_have_text("Step 5 of 20")
    assert nb.eval("len(game.branches())") == 1
    board.locator(".fork").first.click()
    expect_step(board, 6)
    press(board, "Send to game")
    nb.wait_for("game.position == thrown()[5].after('deal') and len(game.branches()) == 2")


def test_a_card_and_a_legal_move_can_be_played(nb):
    game, board = thrown_game(), show(nb, "replay = sp.Replay(thrown(), step=14)")
    press(board, "Legal moves")
    board.locator('.choice[data-move="3>4x1"]').click()
    expect_step(board, 15)
    assert on_table(board) == faces(game[14].after("3>4"))
    press(board, "Back to main line")
    press(board, "Play from here")
    board.locator(f'.card[data-pile="1"][data-face="{game[14].columns[0][-1]}"]').click()
    nb.wait_for("replay.position == thrown()[14].after('1>5')")


def test_every_branch_of_a_game_can_be_entered(nb):
    code = """
game = thrown()
for line in ("deal deal deal", "deal 5>2", "3>1 deal"): game.go_to(line)
replay = sp.Replay(game)""".replace("5>2", str(sp.deal(20).after("deal").legal_moves()[0]))
    board = show(nb, code)
    branches = nb.eval("[str(line) for line in game.branches()]")
    for fork, branch in [(1, 0), (0, 1), (1, 2), (0, 3)]:
        board.locator(".fork").nth(fork).click()
        nb.wait_for(f"str(replay.moves) == '{branches[branch]}'")


def test_a_review_colours_the_band_and_jumps_to_the_losing_move(nb):
    board = show(nb, "replay = sp.Replay(thrown())")
    press(board, "Review")
    expect(board.locator(".said")).to_have_text("Move 15 (Deal) threw the win away.")
    expect(board.locator(".band")).to_have_accessible_name(
        "Steps 0 to 14: winnable. Steps 15 to 20: lost"
    )
    press(board, f"Go to losing move {LOSING_MOVE}")
    expect_step(board, LOSING_MOVE - 1)
    expect(board.locator(".blame")).to_contain_text("That move locks in")
    press(board, "Show the knot")
    expect_step(board, LOSING_MOVE)
    expect(board.locator(".knot .stuck").first).to_be_visible()
    press(board, "Step back")
    press(board, "Legal moves")
    press(board, "Get verdicts")
    expect(board.locator(".choice [data-verdict=winnable]")).to_have_count(4)
    expect(board.locator(".choice.next .verdict")).to_have_text("lost")
    press(board, "Show the win")
    press(board, "Last step")
    nb.wait_for("replay.position.is_won")


def drag(board, move):
    """Play a move on the table, as a player does."""
    if move.is_deal:
        return board.locator(".slot.stock").click(force=True)
    board.locator(".table").scroll_into_view_if_needed()
    cards = board.locator(f'.card[data-pile="{move.source}"]')
    order = cards.evaluate_all("cards => cards.map(card => +card.style.zIndex)")
    card = cards.nth(order.index(sorted(order)[-move.count])).bounding_box()
    target = board.locator(".slot.column").nth(move.target - 1).bounding_box()
    mouse = board.page.mouse
    mouse.move(card["x"] + 9, card["y"] + 5)
    mouse.down()
    mouse.move(target["x"] + 9, card["y"] + 5, steps=3)
    return mouse.up()


def test_a_mistake_is_marked_and_can_be_tried_again(nb):
    game, report = thrown_game(), sp.assess(thrown_game())
    board = show(nb, "replay = sp.Replay(sp.assess(thrown()), xray=True)")
    number, count = report.mistakes[0], len(report.mistakes)
    better, points = report.better[number], round(100 * report.costs[number - 1])
    expect(board.locator(".plot.chance")).to_have_accessible_name(report.summary)
    expect(board.locator(".pin")).to_have_count(count)
    board.locator(".chip").first.click()
    expect_step(board, number - 1)
    expect(board.locator(".remark")).to_contain_text(f"a mistake: it cost {points} points")
    contrast = report._contrast(number)
    expect(board.locator(".contrast")).to_contain_text(contrast.reason)
    expect(board.locator(".plan-parts li")).to_have_count(len(contrast.parts))
    expect(board.locator(".mark.better")).to_have_count(1)
    for name, course in [("Mine", contrast.yours), ("Coach’s", contrast.coachs)]:
        press(board, name)
        assert on_table(board) == faces(course.table)
    expect(board.locator(".mark.marked").first).to_be_visible()
    press(board, "Play it out")
    expect(board.locator(".rates .rate")).to_have_count(2)
    press(board, "Stop")
    expect(board.locator(".rates b")).not_to_be_empty()
    press(board, "Moves")
    expect(board.locator(f'[data-step="{number}"] + .better')).to_be_visible()
    press(board, "Why")

    press(board, "Try again")
    for key in ("End", "x", "m"):
        nb.page.keyboard.press(key)
    assert on_table(board) == faces(game[number - 1])
    expect(board.locator(".mark.pointed")).to_have_count(0)
    assert not re.search("Better|flip|score|Verdict|Luck", board.inner_text())
    drag(board, game.moves[number - 1])
    expect(board.locator(".grade")).to_contain_text("The same move")
    nb.eval("setattr(replay, 'language', 'ru')")
    expect(board.locator(".retry h3")).to_contain_text("Ошибка")
    nb.eval("setattr(replay, 'language', 'en')")
    expect(board.locator(".grade")).to_contain_text("The same move")
    press(board, "Show the coach’s line")
    for made in range(1, len(better)):
        press(board, "Next move of the coach’s line")
        expect(board.locator(".foreseen")).to_contain_text(f"move {made + 1} of {len(better)}")
        expect(board.locator(".mark.better")).to_have_count(1)
        assert on_table(board) == faces(reduce(sp.Position.after, better[:made], game[number - 1]))
    press(board, "Before")
    for step, move in enumerate(better):
        nb.wait_for(f"replay.step == {number - 1 + step}")
        drag(board, move)
        expect(board.locator(".grade")).to_contain_text("Better!")
    expect(board.locator(".grade")).to_contain_text("nothing stronger")
    nb.page.keyboard.press("Escape")
    expect(board.locator(".counter")).to_have_text(f"Step {number - 1} of 20")
    assert on_table(board) == faces(game[number - 1], xray=True)
    press(board, "Add line")
    expect(board.locator(".where")).to_have_text(f"Coach’s line from step {number - 1}")
    press(board, "Try your mistakes again")
    expect(board.locator(".retry h3")).to_have_text(f"Mistake 1 of {count}")
    nb.eval("replay.go_to('deal deal')")
    expect(board.locator(".retry")).to_be_hidden()


def test_the_played_move_is_in_sight_and_the_score_fills_its_chart(nb):
    code = """
from spiderette_widget.solver import score
game = sp.Game(deal=48)
game.play("deal 3>2 3>7 5>7 2>1 deal 7>6 7>5 deal 6>2")
game.play(max(game.position.legal_moves(), key=lambda move: score(game.position.after(move))))
replay = sp.Replay(game, step=10)
replay.layout.width = "320px"
"""
    board = show(nb, code)
    press(board, "Charts")
    press(board, "Legal moves")
    board.locator(".side").evaluate("side => side.style.height = '170px'")
    board.locator(".choices").scroll_into_view_if_needed()
    expect(board.locator(".choice.next")).to_be_in_viewport(ratio=0.9)
    expect(board.locator(".choice").first).not_to_be_in_viewport()
    scores = nb.eval("[score(position) for position in game]")
    scale = board.locator(".scale").last.locator("span")
    expect(scale).to_have_text([f"{max(scores):,}", f"{min(scores):,}"])


def test_a_copied_line_reads_back(nb):
    use_menu(show(nb, "replay = sp.Replay(thrown())"), "Copy line")
    expect(nb.output(0).locator(".said")).to_have_text("Copied 20 moves.")
    text = nb.page.evaluate("navigator.clipboard.readText()")
    assert sp.Line.parse(text) == thrown_game().moves
    board = show(nb, "replay = sp.Replay(sp.deal(20))")
    press(board, "Play from here")
    board.get_by_label("Moves in notation").fill(text)
    press(board, "From start")
    nb.wait_for("replay.position == thrown().position")


def test_a_result_without_a_win_shows_its_verdict_and_figures(nb):
    code = """
replay = sp.Replay(sp.solve(thrown()[15]))
other = sp.Replay(sp.solve(sp.deal(1, suits=4), max_states=30))"""
    boards = show(nb, code, "replay, other")
    expect(boards.first.locator(".figures")).to_contain_text(re.compile(r"lost.*Expansions"))
    expect(boards.last.locator(".figures")).to_contain_text(re.compile(r"unknown.*State budget30"))
    expect(boards.first.get_by_role("slider")).to_be_hidden()
    story = sp.explain(thrown_game()[15])
    expect(boards.first.locator(".finding")).to_have_text(str(story.sentences[0]))
    expect(boards.first.locator(".knot .stuck")).to_have_count(sum(map(bool, story.stuck)))
    boards.first.locator(".wait").nth(1).click()
    expect(boards.first.locator(".thread")).to_have_count(len(story.loss.waits[1].buried))
    press(boards.first, "Hide the knot")
    assert on_table(boards.first) == faces(thrown_game()[15])


def test_a_win_folds_into_chapters_and_a_key_steps_between_them(nb):
    board = show(nb, "story = sp.explain(sp.deal(42)); replay = sp.Replay(story)")
    chapters = nb.eval("[(each.first, each.last, each.aim) for each in story.chapters]")
    board.locator(".chapter").nth(1).click()
    for first, last, aim in chapters[1:3]:
        expect_step(board, first - 1)
        expect(board.locator(".aim")).to_have_text(aim[0].upper() + aim[1:])
        expect(board.locator(".move:not([data-step='0'])")).to_have_count(last - first + 1)
        nb.page.keyboard.press("c")
    expect(board.locator(".chapters span")).to_have_count(len(chapters))
    number, purpose = nb.eval(
        "next((n, str(why)) for each in story.chapters for n, why in each.purposes.items())"
    )
    nb.eval(f"replay.step = {number - 1}")
    expect(board.locator(".purpose")).to_contain_text(purpose)
    expect(board.locator(f'[data-step="{number}"] .for')).to_be_visible()


def test_two_lines_step_side_by_side_and_each_opens_on_the_board(nb):
    game = thrown_game()
    nb.eval("other = sp.Game(deal=20); other.play('deal deal')")
    other = sp.Game(deal=20)
    other.play("deal deal")
    pair = show(nb, "replay = sp.Replay([thrown(), other])", tables=2)
    expect(pair.locator(".title")).to_have_text("The lines part at move 1.")
    pair.locator(".stretch").first.click()
    press(pair, "Step forward")
    assert list(map(on_table, pair.locator(".half").all())) == [faces(game[8]), faces(other[1])]
    nb.wait_for("replay.step == 8")
    press(pair.locator(".half").last, "Study it")
    expect(pair.locator(".counter")).to_have_text("Step 1 of 2")
    press(pair, "Side by side")
    expect(pair.locator(".half")).to_have_count(2)


def test_a_long_game_draws_only_the_rows_in_sight(nb):
    code = """
game = sp.Game(position="Stock: - / KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S / AS / - / - / - / - / -")
game.play("2>3 3>2 " * 2500)
replay = sp.Replay(game)"""
    board = show(nb, code)
    press(board, "Last step")
    expect(board.locator('.move[data-step="5000"]')).to_be_in_viewport()
    assert board.locator(".move").count() < 40
    press(board, "Charts")
    score = nb.eval("from spiderette_widget.solver import score; score(game.position)")
    expect(board.get_by_role("img", name=f"{score} at the end").last).to_have_accessible_name(
        re.compile("^Score")
    )


@pytest.mark.parametrize("dark", [False, True])
def test_it_fits_a_phone_and_axe_finds_nothing_serious(nb, dark):
    nb.set_dark(dark)
    board = show(
        nb, "replay = sp.Replay(sp.review(thrown()), step=14); stage.layout.width = '320px'"
    )
    use_menu(board, "Review")
    expect(board.locator(".contrast")).to_be_visible()
    assert board.locator(".contrast").bounding_box()["y"] - board.bounding_box()["y"] < 560
    press(board, "Show the win")
    use_menu(board, "Play from here")
    assert board.evaluate("board => board.scrollWidth <= board.clientWidth")
    nb.page.evaluate(AXE.read_text(encoding="utf-8"))
    found = board.evaluate("async board => (await axe.run(board.getRootNode().host)).violations")
    serious = [v for v in found if v["impact"] in ("serious", "critical")]
    assert [(v["id"], v["nodes"][0]["html"]) for v in serious] == []
    nb.eval("stage.layout.width = None")


def test_a_reload_keeps_the_variation_on_show(nb):
    board = show(nb, "replay = sp.Replay(thrown(), step=5); replay.play('deal deal')")
    press(board, "Step back")
    nb.wait_for("replay.step == 6")
    nb.reload()
    expect(board.locator(".counter")).to_have_text("Step 6 of 7")


def test_an_interrupted_review_shows_a_bar_and_saves_none(nb):
    cell = nb.add_cell(
        """
from unittest.mock import patch
with patch("spiderette_widget.analysis.reviews.in_slices", lambda *_: iter([0.01] * 9000)):
    print(sp.review(thrown()).outcome)""",
        wait=False,
    )
    expect(nb.output(cell)).to_contain_text("Reviewing: 0 of 21 positions decided")
    nb.interrupt_kernel()
    nb.wait_for_cell()
    expect(nb.output(cell)).to_have_text("undecided")
    assert "Reviewing" not in str(nb.save()["cells"][cell]["outputs"])


def test_a_connection_that_swallows_a_step_does_not_freeze_the_board(nb):
    board = show(nb, "replay = sp.Replay(thrown())")
    nb.swallow('"write"')
    press(board, "Step forward")
    nb.wait_for("replay.step == 1")
    assert nb.has_swallowed()
    press(board, "Play from here")
    board.locator(".table").press("d")
    expect(board.locator(".where")).to_have_text("Variation from step 1")
    expect_step(board, 2)
    press(board, "X-ray")
    nb.wait_for("replay.xray and replay.position == thrown()[1].after('deal')")


def test_a_swallowed_answer_is_given_again(nb):
    board = show(nb, "replay = sp.Replay(thrown())")
    nb.eval("replay.on_msg(lambda *_: vars(replay).pop('_send', None))")
    press(board, "Play from here")
    for line, part, text in [
        ("1>1", ".said", "already in column 1"),
        ("deal", ".counter", "1 of 1"),
    ]:
        # Nothing leaves the kernel until the page has asked again.
        nb.eval("replay._send = lambda *_, **__: None")
        board.get_by_label("Moves in notation").fill(line)
        press(board, "From start")
        expect(board.locator(part)).to_contain_text(text)
    expect(board.locator(".said")).to_be_empty()
    assert nb.eval("str(replay.moves)") == "deal"


def test_shorten_shows_each_better_line_and_keeps_its_figures_after_a_stop(nb):
    board = show(nb, "replay = sp.Replay(result, step=5)")
    said = board.locator(".said")
    expect(said).to_contain_text("none is shorter than")
    press(board, "Shorten")
    expect(said).to_contain_text(re.compile("is cut from .* Still looking"), timeout=120_000)
    press(board, "Stop")
    expect(said).not_to_contain_text("Still looking")
    moves = re.search(r"to (\d+) moves; none is shorter than \d+", said.inner_text())[1]
    expect(board.locator(".counter")).to_contain_text(f"Step 0 of {moves}")
    press(board, "Back to main line")
    press(board, "Show the answer")
    expect(board.locator(".counter")).to_contain_text(f"Step 0 of {moves}")
