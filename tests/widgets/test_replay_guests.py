"""A board inside another widget."""

import gc
import json
import weakref

import pytest

import spiderette_widget as sp
from spiderette_widget.storage import saves
from tests.support import eventually
from tests.thrown import thrown_game


@pytest.fixture
def table():
    table = sp.Play(thrown_game(), autosave=False)
    table.sent = []
    table.send = table.sent.append
    return table


def tell(table, board, **message):
    table._handle_custom_msg({"board": board, **message}, [])


def gesture(table, board, seq, **item):
    outbox = {"client": "page", "items": [{"seq": seq, **item}]}
    tell(table, board, method="update", state={"_outbox": outbox}, number=seq)


def test_a_guest_talks_through_its_host_and_changes_nothing(table, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    opened = table._boards.open(table.game)
    board, state = opened["board"], opened["state"]
    assert (state["step"], state["_opening"]["keeps"], table.sent) == (20, False, [])
    gesture(table, board, 1, type="line", node=2, text="deal")
    for message in table.sent:
        assert (message["board"], message["heard"]) == (board, 1)
        state |= message.get("state", {})
    assert (state["step"], len(state["_added"]), state["_acks"]) == (3, 1, {"page": 1})
    gesture(table, board, 2, type="keep", node=21)
    gesture(table, board, 3, type="save", node=21)
    assert table.game.branches() == (thrown_game().moves,)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("ending", ["back", "many reloads", "the table closes"])
def test_a_guest_is_freed(table, ending):
    boards = table._boards
    board = boards.open(table.game)["board"]
    guest = weakref.ref(boards._guests[board])
    if ending == "back":
        tell(table, board, method="close")
    elif ending == "many reloads":
        for _ in range(4):
            boards.open(table.game)
    else:
        table.close()
    # The thread that was about to explain its loss needs a moment to end.
    eventually(lambda: gc.collect() >= 0 and guest() is None)
    table.sent.clear()
    gesture(table, board, 1, type="line", node=2, text="deal")
    assert board not in [message["board"] for message in table.sent]


def test_variations_stay_with_the_game_apart_from_its_moves():
    game = sp.Game(deal=20)
    game.play("deal")
    table = sp.Play(game)
    for node, line in ((1, "deal deal"), (0, "3>1"), (3, "deal")):
        board = table._boards.open(game)["board"]
        gesture(table, board, 1, type="line", node=node, text=line)
        tell(table, board, method="close")
    again = sp.Play().game
    assert (again.branches(), again.can_redo) == ((sp.Line.parse("deal"),), False)
    [file] = table._store.folder.ids()
    kept = sp.Game.load(table._store.folder.game(file))
    kept.play("deal")
    lines = sp.Replay(saves.loads(saves.dumps(kept))).to_game().branches()
    assert sorted(map(str, lines)) == ["3>1x1", "deal deal deal deal"]


@pytest.mark.parametrize(
    "change",
    [
        *({"variations": bad} for bad in (3, [3], [[-1, "deal"]], [[0, "1>1"]], [[0, "1>2x9"]])),
        *({"hinted": bad} for bad in (3, "0", "99", "x")),
    ],
)
def test_a_damaged_study_is_named(change):
    with pytest.raises(sp.SaveFileError, match=next(iter(change))):
        saves.loads(json.dumps(json.loads(saves.dumps(thrown_game())) | change))
