"""`Play` as its page sees it. The page itself is tested in tests/browser."""

import base64
import functools
import gc
import gzip
import json
import random
import re
import threading
import time
import weakref
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import spiderette_widget as sp
from spiderette_widget import solver
from spiderette_widget.analysis import hints
from spiderette_widget.rules import refusals
from spiderette_widget.rules.positions import follow
from spiderette_widget.storage import file_problems, saves
from spiderette_widget.widgets.base import bundle
from tests import tables
from tests.support import rows
from tests.tables import Page, listen, page_for

SCRIPTS = Path(__file__).parents[2] / "js" / "play"
NEW = {"variant": "spiderette", "suits": 2, "level": "easy", "relaxed": False, "deal": ""}


def packed(data):
    return base64.b64encode(gzip.compress(data)).decode()


def reason(answer):
    return answer["trouble"]["reason"]


def test_the_bundle_is_under_200_kilobytes():
    assert 10_000 < len(bundle("play").encode()) < 200_000


def test_every_refusal_and_file_problem_has_russian_words():
    source = (SCRIPTS.parent / "host" / "ru-troubles.js").read_text(encoding="utf-8")
    translated = set(re.findall(r"^  (\w+): \(d?\) =>", source, re.MULTILINE))
    codes = {f"{fault}_code" for fault in ("no", "long", "newer", "damaged")}
    others = ("kernel_gone", "needs_python", "bad_arrows", "long_export", "notes_full")
    assert translated == {*refusals.REASONS, *file_problems.REASONS, *codes, *others}


def test_a_first_table_has_an_easy_game_of_two_suits():
    game = sp.Play().game
    assert (game.level, game.suits, game.relaxed) == ("easy", 2, False)


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"game": 42}, TypeError),
        ({"game": sp.deal(42)}, TypeError),
        ({"autosave": "no"}, TypeError),
        ({"full_window": 1}, TypeError),
        ({"language": "fr"}, sp.OptionError),
    ],
)
def test_a_bad_argument_is_refused(arguments, error):
    with pytest.raises(error):
        sp.Play(**arguments)


def test_only_a_game_can_replace_the_game():
    table = sp.Play(game := sp.Game(deal=1))
    with pytest.raises(TypeError, match="needs a Game"):
        table.game = "deal"
    assert table.game is game


def test_nothing_that_is_sent_or_shown_depends_on_a_hidden_card():
    def everything(position):
        table = sp.Play(sp.Game(position=position))
        shown = table._repr_mimebundle_()[0]
        return Page(table).state | {"visit": 0}, shown["text/plain"], shown["image/svg+xml"]

    text = str(sp.deal(1, suits=4))
    swapped = text.replace("4H AC", "JD AC").replace("<JD>", "<4H>")
    assert swapped != text
    assert everything(swapped) == everything(text)


def test_observers_hear_each_position_of_a_batch_and_a_new_game():
    table = sp.Play(first := sp.Game(deal=42))
    seen = []
    table.observe(lambda change: seen.append(change.new), "position")
    items = [{"type": "deal", "seq": seq} for seq in (1, 2, 3)]
    table.set_state({"_outbox": {"client": "other", "items": items}})
    Page(table).send("new", **NEW | {"deal": "7"})
    first.undo()
    assert seen == [*list(first)[1:], first.position.after("deal"), sp.deal(7)]


def test_an_observer_that_fails_strands_no_gesture():
    table = sp.Play(sp.Game(deal=42))
    table.observe(lambda change: 1 / 0, "position")
    items = [{"type": "deal", "seq": seq} for seq in (1, 2)]
    with pytest.raises(ZeroDivisionError):
        table.set_state({"_outbox": {"client": "page", "items": items}})
    assert table.get_state()["_acks"] == {"page": 2}
    assert str(sp.Play().game.moves) == "deal deal"


def test_a_gesture_made_on_another_game_is_refused():
    page = Page(sp.Play(sp.Game(deal=1)))
    visit = page.state["visit"]
    page.table.game = sp.Game(deal=2)
    assert reason(page.send("deal", visit=visit)) == "other_game"
    assert page.table.game.moves == ()


def test_the_dialog_reads_a_deal_number_as_python_does():
    page = Page(sp.Play())
    assert page.send("new", **NEW | {"deal": "#ms24"})["deal"] == "24"
    assert "no deal number" in page.send("new", **NEW | {"deal": "1,5"})["trouble"]["message"]
    assert page.table.game.deal == 24


def test_the_largest_deal_number_travels_as_text():
    page = Page(sp.Play())
    page.send("new", **NEW | {"deal": "9" * 20, "suits": 4, "relaxed": True})
    assert page.table.position == sp.deal(10**20 - 1, suits=4, relaxed=True)
    assert page.state["origin"]["deal"] == "9" * 20
    page.send("deal")
    assert page.send("library")["games"][0]["deal"] == "9" * 20


def test_a_game_is_saved_at_its_first_gesture_and_not_before(home):
    page = Page(sp.Play(sp.Game(deal=42)))
    page.table.game.play("deal")
    page.send("library")
    assert not home.exists()
    page.send("deal", ms=0)
    page.send("deal", ms=2500)
    (saved,) = page.send("library")["games"]
    assert (saved["moves"], saved["seconds"], saved["current"]) == (3, 2.5, True)


def test_without_autosave_nothing_is_written(home):
    page = Page(sp.Play(autosave=False))
    page.send("deal")
    page.send("set", name="felt", value="wine")
    page.send("new", **NEW)
    page.table.close()
    assert not home.exists()


def test_choices_are_remembered_but_a_language_argument_is_not():
    page = Page(sp.Play(language="ru"))
    page.send("set", name="felt", value="wine")
    page.send("new", **NEW | {"suits": 1, "level": "any"})
    later = Page(sp.Play())
    assert page.state["settings"]["language"] == "ru"
    assert (later.state["settings"]["felt"], later.state["settings"]["language"]) == (
        "wine",
        "auto",
    )
    assert (later.table.game.suits, later.table.game.level) == (1, "any")


def test_a_file_in_utf16_opens_and_a_bad_one_leaves_the_game_alone():
    game = sp.Game(deal=42)
    game.play("6>4 deal")
    page = Page(sp.Play())
    assert page.send("open", name="a.json", data=packed(saves.dumps(game).encode("utf-16"))) is None
    opened = page.table.game
    assert opened.moves == game.moves
    for data, cause in ((b"{", "not_json"), (b" " * (saves.MAX_BYTES + 5), "too_large")):
        answer = page.send("open", name="b.json", data=packed(data))
        assert (reason(answer), answer["trouble"]["details"]["file"]) == (cause, "b.json")
    assert page.table.game is opened


def test_resuming_a_damaged_or_deleted_game_names_the_cause(home):
    page = Page(sp.Play(sp.Game(deal=42)))
    page.send("deal")
    page.table.game = live = sp.Game(deal=7)
    (saved,) = page.send("library")["games"]
    (path,) = home.rglob(f"{saved['id']}.json")
    path.write_text("{")
    assert page.send("resume", id=saved["id"]) is None
    assert page.state["warning"]["reason"] == "not_json"
    path.unlink()
    assert reason(page.send("resume", id=saved["id"])) == "missing"
    assert page.table.game is live


def test_play_never_waits_for_a_search_and_drops_its_stale_answer(monkeypatch):
    searching, moved = threading.Event(), threading.Event()
    threads = []

    def endless(position, **options):
        threads.append(threading.current_thread())
        searching.set()
        assert moved.wait(30)
        yield from ()
        return solver.solve(position)

    monkeypatch.setattr(solver, "in_slices", endless)
    page = Page(sp.Play(sp.Game(deal=42)))
    page.send("hint")
    assert searching.wait(30)
    page.send("deal")
    moved.set()
    threads[0].join()
    assert (page.state["moves"], page.state["advice"]) == (1, None)


def test_an_undecided_hint_offers_a_longer_search(monkeypatch):
    needed = sp.solve(sp.deal(42)).stats.states
    keeper = functools.partial(hints.HintKeeper, max_states=needed // 4)
    monkeypatch.setattr(hints, "HintKeeper", keeper)
    page = Page(sp.Play(sp.Game(deal=42)))
    assert page.hint() == {"kind": "undecided", "longer": True}
    assert page.hint(longer=True)["kind"] == "move"


def test_a_search_that_fails_is_reported(monkeypatch):
    def fail(*arguments, **options):
        raise MemoryError

    monkeypatch.setattr(solver, "in_slices", fail)
    assert page_for(tables.CHOICES).hint() == {"kind": "failed", "cause": "MemoryError"}


def test_a_game_that_never_was_winnable_offers_no_way_back():
    lost = next(row["position"] for row in rows("midgames.tsv") if row["verdict"] == "lost")
    page = page_for(lost)
    assert page.hint()["kind"] == "never_winnable"
    assert reason(page.send("back")) == "stale_offer"


def test_finishing_is_offered_only_when_nothing_is_hidden_and_any_move_stops_it():
    hidden = page_for(tables.OPEN.replace("KH", "<KH>"))
    assert hidden.hint()["kind"] == "move"
    assert reason(hidden.send("finish")) == "stale_offer"

    page = page_for(tables.OPEN)
    page.wait_for(lambda state: state["finish"])
    with page.table.game.history.lock:
        page.send("finish")
        assert page.state["advice"] == {"kind": "finishing"}
        page.send("undo")
    assert page.wait_for(lambda state: state["finish"])["moves"] == 0
    page.send("finish", at_once=True)
    assert page.table.game.is_won


def test_gestures_and_a_cell_on_another_thread_leave_both_sides_in_step():
    page = Page(sp.Play(game := sp.Game(deal=5, suits=1), autosave=False))

    def cell():
        source = random.Random(1)
        for _ in range(300):
            with game.history.lock:
                legal = game.position.legal_moves()
                game.play(source.choice(legal)) if legal else game.restart()

    thread = threading.Thread(target=cell)
    thread.start()
    source = random.Random(2)
    for _ in range(300):
        page.send(source.choice(["click", "click", "undo", "redo"]), card=source.randrange(52))
    thread.join()
    assert page.table.position == game.position
    assert page.state["view"]["columns"] == list(map(list, game.history.current.card_ids.columns))


def test_a_loop_in_a_cell_does_not_flood_the_page_and_its_last_move_arrives():
    game = sp.Game(position=tables.CHOICES)
    sent = listen(table := sp.Play(game, autosave=False))
    seen = []
    table.observe(seen.append, "position")
    began = time.monotonic()
    for move in ["1>3", *["3>7", "7>3"] * 250]:
        game.play(move)
    Page(table).wait_for(lambda _: sent[-1]["state"]["_state"]["moves"] == 501)
    assert len(sent) <= 15 + 20 * (time.monotonic() - began)
    assert len(seen) == 501


def test_the_page_has_the_last_position_of_a_batch_before_its_acknowledgement():
    table = sp.Play(sp.Game(deal=42), autosave=False)
    sent = listen(table)
    kinds = ["deal", *["undo", "redo"] * 50, "deal"]
    items = [{"type": kind, "seq": seq} for seq, kind in enumerate(kinds, 1)]
    table.set_state({"_outbox": {"client": "page", "items": items}})
    assert sent[-1]["state"] == {"_acks": {"page": len(items)}}
    assert sent[-2]["state"]["_state"]["moves"] == 2


def test_a_closed_table_leaves_no_thread_listener_or_memory():
    game = sp.Game(deal=42)
    before = set(threading.enumerate())
    page = Page(sp.Play(game))
    page.send("set", name="live_verdict", value=True)
    page.send("hint")
    table = weakref.ref(page.table)
    page.table.close()
    del page
    for thread in set(threading.enumerate()) - before:
        thread.join(90)
    gc.collect()
    assert table() is None
    assert game.history._listeners == []


junk = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 60) | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)
kinds = ["click", "drop", "deal", "undo", "redo", "restart", "stop", "back", "finish", "unheard of"]
kinds += ["set", "new", "resume", "delete", "open", "download", "library", "dismiss"]
kinds += ["daily", "dailies", "statistics", "reset", "return"]
names = ["card", "column", "ms", "visit", "name", "value", "id", "data", "page", "date", *NEW]
plausible = st.sampled_from(["felt", "wine", "easy", "7", "2027-01-01", "", 1, 2, 27, False])
gestures = st.fixed_dictionaries(
    {"type": st.sampled_from(kinds)}, optional=dict.fromkeys(names, plausible | junk)
)


@given(st.lists(gestures, max_size=6), junk)
def test_junk_from_the_browser_is_refused_and_the_game_stays_valid(items, other):
    page = Page(sp.Play(sp.Game(deal=42), autosave=False))
    page.table.set_state(
        dict.fromkeys(["_outbox", "_state", "_acks", "_esm", "_script", "game"], other)
    )
    page.table.set_state({"_outbox": {"client": "other", "items": other}})
    for item in items:
        json.dumps(page.send(item.pop("type"), **item))
    game = page.table.game
    assert [game.start, *(after for _, after in follow(game.start, game.moves))] == list(game)
    assert page.state["moves"] == len(game.moves)
    assert page.table.get_state()["_script"] == bundle("play")
    page.table.close()
