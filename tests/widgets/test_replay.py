import gc
import json
import operator
import threading
import time
import weakref
from contextlib import suppress
from unittest.mock import ANY, patch

import ipywidgets
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import spiderette_widget as sp
from spiderette_widget import solver
from tests.support import eventually, random_game
from tests.tables import Page, listen, sent_values
from tests.thrown import LOSING_MOVE, thrown_game

THROWN = "losing_move", {"lost": 15, "node": 15, "bad_luck": False}


@pytest.fixture(scope="module")
def result():
    return sp.solve(sp.deal(20))


def send(replay, kind, **fields):
    """A gesture on the position on show, as the browser sends it."""
    item = {"seq": replay._acks.get("page", 0) + 1, "type": kind, "node": replay._here["node"]}
    replay.set_state({"_outbox": {"client": "page", "items": [item | fields]}})


def answer(replay):
    eventually(lambda: not replay._notice.get("busy"))
    return replay._notice.get("key"), replay._notice.get("details")


def ask(replay, kind, **fields):
    """The answer to a question. A line that comes with it is shown, as by the page."""
    send(replay, kind, **fields)
    said = answer(replay)
    if offer := replay._notice.get("offer"):
        replay.set_state({"step": offer[0], "_end": offer[1]})
    return said


def test_each_step_shows_that_position_of_the_source(result, tmp_path):
    game = thrown_game()
    game.save(tmp_path / "game.json")
    pairs = [(result, result), (game, game), (sp.review(game), game), (game.start, [game.start])]
    pairs += [(tmp_path / "game.json", game), (str(tmp_path / "game.json"), game)]
    notation = str(game.start)
    pairs += [(text, [game.start]) for text in (notation, f"\ufeff# mine\r\n{notation.lower()}")]
    for source, positions in pairs:
        replay = sp.Replay(source)
        assert len(replay.moves) + 1 == len(positions)
        for step, position in enumerate(positions):
            replay.step = step
            assert replay.position == position
        replay.step = -1
        assert replay.step == len(positions) - 1 == len(replay.moves)


def test_a_loop_over_the_steps_sends_few_messages_and_always_the_last():
    sent = listen(replay := sp.Replay(thrown_game()))
    began = time.monotonic()
    for step in [1, 2] * 1000 + [3]:
        replay.step = step
    eventually(lambda: sent[-1]["state"].get("_here", {}).get("node") == 3)
    assert sent_values(sent, "step")[-1] == 3
    assert len(sent) <= 15 + 20 * (time.monotonic() - began)


def test_an_observer_of_the_step_sees_its_position():
    game, seen = thrown_game(), []
    replay = sp.Replay(game, step=2)
    replay.observe(lambda change: seen.append(replay.position), "step")
    replay.observe(lambda change: seen.append(change.new), "position")
    replay.step = 5
    replay.set_state({"step": 7})
    assert seen == [game[5], game[5], game[7], game[7]]


@pytest.mark.parametrize(
    ("step", "error", "words"),
    [
        (21, sp.StepError, "step 21 is out of range: steps run from 0 to 20"),
        (-22, sp.StepError, "step -22 is out of range"),
        *((step, TypeError, "a step is an integer") for step in ("3", None, 1.0, True)),
    ],
)
def test_a_bad_step_is_refused_and_changes_nothing(step, error, words):
    replay = sp.Replay(thrown_game(), step=3)
    with pytest.raises(error, match=words):
        replay.step = step
    with pytest.raises(error, match=words):
        sp.Replay(thrown_game(), step=step)
    assert (replay.step, replay.position) == (3, thrown_game()[3])


def test_a_bad_source_is_named(tmp_path):
    with pytest.raises(TypeError, match="Replay takes a solver result"):
        sp.Replay(42)
    with pytest.raises(TypeError, match="xray must be True or False"):
        sp.Replay(sp.deal(1), xray="no")
    with pytest.raises(sp.NotationError, match="position has 7 columns"):
        sp.Replay("Stock: XX")
    path = tmp_path / "game.json"
    random_game(3, moves=40).save(path)
    document = json.loads(path.read_text(encoding="utf-8"))
    document["moves"][30] = [
        "1>1x1" if isinstance(part, str) else part for part in document["moves"][30]
    ]
    path.write_text(json.dumps(document), encoding="utf-8")
    with pytest.raises(sp.SaveFileError, match=r"[Mm]ove 31 \(1>1x1\) is illegal"):
        sp.Replay(path)


def test_a_linked_shorter_line_waits_at_its_end(result):
    long, short, slider = sp.Replay(result), sp.Replay(thrown_game()), ipywidgets.IntSlider(max=999)
    ipywidgets.link((long, "step"), (short, "step"))
    ipywidgets.link((slider, "value"), (long, "step"))
    long.step = 30
    assert (long.step, short.step, slider.value) == (30, 20, 30)
    short.set_state({"step": 4})
    assert (long.position, slider.value) == (result[4], 4)
    slider.value = 999
    assert long.position.is_won
    with pytest.raises(sp.StepError):
        short.step = 30


@pytest.mark.parametrize("link", [ipywidgets.link, ipywidgets.dlink])
def test_a_slider_may_start_and_go_past_the_end(link):
    replay, slider = sp.Replay(thrown_game()), ipywidgets.IntSlider(50, max=99)
    link((slider, "value"), (replay, "step"))
    assert replay.step == 20
    for value, step in [(3, 3), (99, 20)]:
        slider.value = value
        assert (slider.value, replay.step) == (value, step)


def test_a_link_in_the_page_is_not_pulled_back():
    sent = listen(replay := sp.Replay(thrown_game()))
    replay.set_state({"step": 30})
    assert (replay.step, replay.position) == (20, thrown_game().position)
    assert set(sent_values(sent, "step")) <= {30}  # ipywidgets 8 echoes it
    replay.go_to(replay.moves)
    assert sent[-1]["state"]["step"] == 20


@pytest.mark.parametrize("variation", ["", "deal"])
@pytest.mark.parametrize("way", ["to_game", "save", "button", "download"])
def test_a_saved_board_keeps_the_game_as_played(tmp_path, monkeypatch, way, variation):
    monkeypatch.chdir(tmp_path)
    game, path = thrown_game(), tmp_path / "spiderette-2-suit-deal-20.json"
    replay = sp.Replay(game, step=8)
    replay.play(variation)
    if way == "to_game":
        replay.to_game().save(path)
    elif way == "save":
        replay.save(path)
    elif way == "button":
        send(replay, "save")
    else:
        file = Page(replay).send("download", node=replay._here["node"])
        (tmp_path / file["name"]).write_text(file["text"], encoding="utf-8")
    reopened = sp.Game.load(path)
    assert sp.Replay(path).moves == reopened.moves == game.moves
    assert set(reopened.branches()) == {game.moves, replay.moves}
    reopened.go_to(game.moves[:8])
    reopened.redo()
    assert reopened.position == game[9]


def test_a_game_that_goes_on_from_a_board_is_saved_where_it_stands(tmp_path):
    taken = sp.Replay(thrown_game(), step=8).to_game()
    taken.play("deal")
    taken.save(tmp_path / "game.json")
    assert sp.Game.load(tmp_path / "game.json").moves == taken.moves


def test_what_is_saved_does_not_depend_on_where_the_board_stands(tmp_path):
    game, path, texts = sp.Game(deal=20), tmp_path / "game.json", set()
    game.play("deal")
    replay = sp.Replay(game, step=-1)
    replay.play("deal deal")
    for replay.step in range(4):
        for saved in (replay, replay.to_game()):
            saved.save(path)
            texts.add(path.read_text(encoding="utf-8"))
        texts.add(Page(replay, f"page {replay.step}").send("download", node=replay.step)["text"])
    assert len(texts) == 1
    assert sp.Game.load(path).moves == game.moves


def test_save_replaces_no_file_but_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (mine := tmp_path / "spiderette-2-suit-deal-20.json").write_text("mine")
    replay = sp.Replay(thrown_game(), step=8)
    send(replay, "save")
    replay.play("deal")
    saved = ask(replay, "save")[1]["path"]
    assert (mine.read_text(), len(list(tmp_path.glob("*.json")))) == ("mine", 2)
    assert len(sp.Game.load(saved).branches()) == 2


def test_the_title_of_a_result_names_its_deal():
    start = sp.solve(sp.deal(20)).shorten()
    assert repr(sp.Replay(start)).startswith("<Replay: Deal 20, 2 suits. Winnable in")
    assert sp.Replay(start).to_game().deal == 20
    later = sp.Replay(sp.solve(thrown_game()))
    assert repr(later).startswith("<Replay: Deal 20, 2 suits, after 20 moves. Lost")
    assert later.position == thrown_game().position
    assert repr(sp.solve(thrown_game().position)).startswith("<Lost")


def test_it_takes_the_tables_language_and_writes_nothing(home):
    assert sp.Replay(sp.deal(1))._look["language"] == "auto"
    assert not home.exists()
    Page(sp.Play()).send("set", name="language", value="ru")
    assert sp.Replay(sp.deal(1))._look["language"] == "ru"
    assert sp.Replay(sp.deal(1), language="en")._look["language"] == "en"
    with pytest.raises(sp.OptionError, match="language must be"):
        sp.Replay(sp.deal(1), language="fr")


def test_an_open_board_follows_the_table_except_in_a_language_of_its_own():
    table, free, own = Page(sp.Play()), sp.Replay(sp.deal(1)), sp.Replay(sp.deal(1), language="en")
    table.send("set", name="language", value="ru")
    table.send("set", name="felt", value="wine")
    looks = [(board._look["language"], board._look["felt"]) for board in (free, own)]
    assert looks == [("ru", "wine"), ("en", "wine")]
    free.language, own.language = "en", None
    assert (free._look["language"], own._look["language"]) == ("en", "ru")
    with pytest.raises(sp.OptionError, match="language must be"):
        free.language = "fr"
    own.close()
    table.send("set", name="felt", value="blue")
    assert (free._look["felt"], own._look["felt"]) == ("blue", "wine")


def test_variations_leave_the_source_alone():
    game = thrown_game()
    replay = sp.Replay(game, step=5)
    replay.play("deal deal")
    assert (replay.step, replay.position) == (7, game[5].after("deal").after("deal"))
    with pytest.raises(sp.IllegalMoveError, match="move 2"):
        replay.play("deal 1>1")
    copy = replay.to_game()
    assert (copy.deal, copy.position) == (20, replay.position)
    assert copy.branches() == (game.moves, replay.moves)
    assert game.branches() == (thrown_game().moves,)
    replay.go_to(game.moves[:3])
    game.restart()
    assert (replay.step, replay.moves) == (3, thrown_game().moves)


def test_sending_a_win_to_the_game_never_shows_the_game_as_won():
    game, seen = thrown_game(), []
    game.history.subscribe(lambda: seen.append(game.position))
    replay = sp.Replay(game, step=LOSING_MOVE - 1)
    ask(replay, "solve")
    send(replay, "keep")
    assert seen == [replay.position]
    assert game.branches() == (thrown_game().moves, replay.moves)


def test_queued_gestures_go_on_from_one_another():
    game = thrown_game()
    replay = sp.Replay(game, step=9)
    send(replay, "deal", node=2)
    send(replay, "deal", node=2, follows=True)
    assert replay.position == game[2].after("deal").after("deal")
    refusal = Page(replay, "other").send("line", node=2, text="1>1")
    assert "already in column 1" in refusal["trouble"]["message"]


def test_the_solver_answers_with_a_shortened_line_from_the_position_on_show():
    game = thrown_game()
    replay = sp.Replay(game, step=LOSING_MOVE)
    assert ask(replay, "solve")[0] == "lost"
    assert replay._found["verdicts"] == "u" * LOSING_MOVE + "l" * 6
    replay.step = 4
    assert ask(replay, "solve") == (
        "winnable",
        {"step": 4, "moves": ANY, "bound": ANY, "states": ANY},
    )
    assert replay.step == 4
    assert replay.moves == (*game.moves[:4], *sp.solve(game[4]).shorten().moves)


@pytest.mark.parametrize("reviewer", ["the widget", "a cell"])
def test_no_search_of_a_review_is_made_again(searches, reviewer):
    game = thrown_game()
    replay = sp.Replay(game if reviewer == "the widget" else sp.review(game), step=LOSING_MOVE - 1)
    if reviewer == "the widget":
        ask(replay, "review", node=20)
    assert game[LOSING_MOVE - 1] in searches
    reviewed = set(searches)
    searches.clear()
    _, details = ask(replay, "solve")
    game.go_to(game.moves[: LOSING_MOVE - 1])
    hint = Page(sp.Play(game, autosave=False)).hint()
    # The positions beside the line are new: they are searched for its key moves.
    assert not reviewed & set(searches)
    assert hint["left"] == len(replay.moves) - replay.step
    assert details["states"] == sp.solve(game).stats.states


def test_every_legal_move_gets_its_score_and_on_request_its_verdict():
    replay = sp.Replay(thrown_game(), step=LOSING_MOVE - 1)
    position = replay.position
    scores = {str(move): solver.score(position.after(move)) for move in position.legal_moves()}
    assert {move: score for move, *_, score in replay._here["choices"]} == scores
    details = {"step": 14, "moves": 5, "tally": {"winnable": 4, "lost": 1}, "again": False}
    assert ask(replay, "check") == ("checked", details)
    assert replay._found["verdicts"] == "w" * LOSING_MOVE + "l" * 6


def test_it_says_when_one_move_alone_keeps_the_win():
    game = sp.Game(deal=58)
    game.play("4>5 5>4 deal 2>4 deal 3>5")
    replay = sp.Replay(game, step=-1)
    assert ask(replay, "check")[0] == "only_move"


def test_a_review_adds_its_line():
    replay = sp.Replay(thrown_game())
    assert ask(replay, "review", node=20) == THROWN
    assert list(replay._found["wins"]) == ["14"]


@pytest.mark.parametrize("ending", ["stop", "close", "move on"])
def test_a_search_never_holds_the_user(monkeypatch, ending):
    run = solver.in_slices
    began, release, ended = (threading.Event() for _ in range(3))

    def held(position, **options):
        try:
            began.set()
            while not release.is_set():
                yield 0.005
        finally:
            ended.set()
        return (yield from run(position, **options))

    monkeypatch.setattr(solver, "in_slices", held)
    replay = sp.Replay(thrown_game())
    send(replay, "solve")
    assert began.wait(30)
    if ending == "stop":
        assert ask(replay, "stop") == ("stopped", {})
    elif ending == "close":
        replay.close()
    else:
        replay.step = 2
        release.set()
        assert answer(replay) == (
            "winnable",
            {"step": 0, "moves": ANY, "bound": ANY, "states": ANY},
        )
        assert (replay.step, replay.moves) == (2, thrown_game().moves)
    assert ended.wait(30)


def test_a_stopped_review_keeps_what_it_proved_and_goes_on_from_there(monkeypatch):
    run, asked, held = solver.in_slices, [], threading.Event()

    def hold_the_third(position, **options):
        asked.append(position)
        if len(asked) == 3:
            held.set()
            yield 60
        return (yield from run(position, **options))

    monkeypatch.setattr(solver, "in_slices", hold_the_third)
    replay = sp.Replay(thrown_game())
    send(replay, "review", node=20)
    assert held.wait(120)
    assert ask(replay, "stop") == ("stopped", {})
    assert set(replay._found["verdicts"]) == {"w", "u", "l"}
    assert ask(replay, "review", node=20) == THROWN
    assert asked[3] == asked[2]


def test_a_saved_notebook_keeps_a_picture_and_a_table():
    replay = sp.Replay(thrown_game(), step=4)
    data, _ = replay._repr_mimebundle_()
    assert "step 4 of 20" in data["image/svg+xml"]
    assert replay.position.to_text() in data["text/plain"]
    assert str(replay) == data["text/plain"]
    assert repr(replay) == "<Replay: Game of deal 20, 2 suits, 20 moves: step 4 of 20>"
    assert "Deals to come" not in data["image/svg+xml"]
    replay.xray = True
    data, _ = replay._repr_mimebundle_()
    assert "Deals to come" in data["image/svg+xml"]
    assert replay.position.to_text(xray=True) in data["text/plain"]


def test_markup_in_a_saved_file_is_refused_or_reaches_no_page(tmp_path):
    path, markup, opened = tmp_path / "game.json", "<img src=x>", []
    thrown_game().save(path)
    clean = json.loads(path.read_text(encoding="utf-8"))
    changes = [{name: markup} for name in [*clean, "title"]]
    changes += [{"start": f"{clean['start']} # {markup}"}, {"moves": [[0, f"deal # {markup}"]]}]
    for change in changes:
        path.write_text(json.dumps(clean | change), encoding="utf-8")
        with suppress(sp.SaveFileError):
            opened.append(sp.Replay(path))
    assert opened
    for replay in opened:
        state = {name: value for name, value in replay.get_state().items() if name != "_script"}
        assert "<img" not in f"{state} {replay._repr_mimebundle_()}"


def test_a_closed_replay_is_freed():
    replay = sp.Replay(thrown_game())
    replay.close()
    reference = weakref.ref(replay)
    del replay
    # The thread that was about to explain its loss needs a moment to end.
    eventually(lambda: gc.collect() >= 0 and reference() is None)


JUNK = st.none() | st.booleans() | st.integers(-2, 60) | st.floats() | st.text(max_size=4)
JUNK |= st.sampled_from(["deal", "3>1", 10**40, [], {}, [[1]], {"items": [None, {"seq": 1}]}])
KINDS = [
    "click",
    "drop",
    "deal",
    "line",
    "keep",
    "download",
    "stop",
    "solve",
    "check",
    "review",
    "shorten",
    "better",
    "judge",
]
TRAITS = ["step", "_end", "xray", "position", "_found", "_opening", "_added", "_outbox", "_acks"]
STATE = st.dictionaries(st.sampled_from(TRAITS), JUNK, max_size=3)
WRITE = st.fixed_dictionaries({"type": st.just("write"), "traits": STATE | JUNK})
SOUND = {
    "node": st.integers(0, 22),
    "card": st.integers(0, 51),
    "column": st.integers(0, 7),
    "text": st.sampled_from(["deal", "deal deal", "3>1 4>2", ""]),
    "follows": st.booleans(),
}
# Junk alone would be refused at the first field, so a gesture is sound but for one field at most.
GESTURE = st.builds(
    operator.or_,
    st.fixed_dictionaries({"type": st.sampled_from(KINDS), **SOUND}),
    st.dictionaries(st.sampled_from(["type", *SOUND]), JUNK, max_size=1),
)


def undecided(position, **_):
    yield 0
    stats = sp.Stats(1, 0, 0, 0, 0, 0.0)
    return sp.Result(position, sp.Verdict.UNKNOWN, sp.Line(), stats, 1, "states")


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(GESTURE | STATE | WRITE, min_size=1, max_size=12))
def test_nothing_from_the_browser_breaks_it(messages):
    source = thrown_game()
    replay = sp.Replay(source)
    with patch.object(solver, "in_slices", undecided):
        for message in messages:
            if "type" in message:
                send(replay, message["type"], **message)
            else:
                replay.set_state(message)
            assert answer(replay)[0] != "trouble"
            game = sp.Game(deal=20)
            game.play(replay.moves)
            assert game[replay.step] == replay.position
            assert type(replay.xray) is bool
    assert source.branches()[0][:20] == thrown_game().moves
    replay.close()


@pytest.mark.parametrize("label", ["Колода:", "stock", "Stock =", '"Talon:', "Deal 1\nStock:"])
def test_a_typed_position_is_not_taken_for_a_path(label):
    assert sp.Replay(str(sp.deal(1)).replace("Stock:", label)).position == sp.deal(1)


def test_a_path_through_a_folder_called_stock_is_not_taken_for_a_position(tmp_path):
    (tmp_path / "stock").mkdir()
    sp.Game(deal=1).save(path := tmp_path / "stock" / "mine.json")
    assert sp.Replay(str(path)).position == sp.deal(1)
