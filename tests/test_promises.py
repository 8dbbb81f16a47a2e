"""The two promises of docs/architecture.md: about programs, and about what users have stored."""

import inspect
import json
import re
import shutil
from functools import reduce
from typing import get_type_hints

import pytest

import spiderette_widget as sp
from spiderette_widget.cli.arguments import build_parser
from spiderette_widget.storage.store import Store, Tally, Wins

from .support import DATA
from .support_saves import whole
from .tables import Page

ROOT = DATA.parents[1]
RELEASED = (DATA / "interface.txt").read_text().splitlines()


def member(owner, name):
    """In the list, `return` stands for the class of a function's result."""
    return get_type_hints(owner)[name] if name == "return" else getattr(owner, name)


def use(line):
    """Raises if the command or the call no longer fits. A parameter with `=` has a default."""
    if line.startswith("spiderette "):
        build_parser().parse_args(line.split()[1:])
        return
    path, words = re.fullmatch(r"([\w.]+)(?:\((.*)\))?", line).groups()
    *owners, name = path.split(".")
    owner = reduce(member, owners, sp)
    assert hasattr(owner, name) or name in owner.__annotations__
    if words is None:
        return
    now = inspect.signature(getattr(owner, name))
    now = now.replace(parameters=[p for p in now.parameters.values() if p.name != "self"])
    positional, _, keywords = (re.findall(r"\w+", part) for part in words.partition("*"))
    assert list(now.parameters)[: len(positional)] == positional
    now.bind(*positional, **dict.fromkeys(keywords))
    now.bind(**dict.fromkeys(re.findall(r"(\w+)(?:,|$)", words)))


def broken_in_silence(lines, changelog):
    """Those that no longer fit, and that the changelog does not name in backticks."""
    named, broken = set(re.findall(r"`(?:sp\.)?([^`(]+)[^`]*`", changelog)), []
    for line in lines:
        try:
            use(line)
        except (AssertionError, AttributeError, TypeError, SystemExit):
            if line.partition("(")[0].replace(" 1", "") not in named:
                broken.append(line)
    return broken


def test_every_released_call_and_command_still_fits_or_has_an_upgrade_step():
    assert broken_in_silence(RELEASED, (ROOT / "CHANGELOG.md").read_text("utf-8")) == []


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("Game.shuffle()", "sp.Game.shuffle()"),
        ("deal(number, *, decks=)", "sp.deal"),
        ("deal(suits, number)", "sp.deal"),
        ("deal()", "sp.deal"),
        ("spiderette shuffle", "spiderette shuffle"),
        ("spiderette deal 1 --decks 1", "spiderette deal --decks"),
    ],
)
def test_a_break_passes_only_with_a_step_that_names_it(line, name):
    assert broken_in_silence([line], "Use `sp.Game` or `spiderette deal`.") == [line]
    assert broken_in_silence([line], f"`{name}` has changed.") == []


def test_nothing_is_kept_as_deprecated():
    sources = (ROOT / "spiderette_widget").rglob("*.py")
    marks = re.compile(r"@(\w+\.)?deprecated|warn\([^)]*(Deprecation|Future)Warning")
    assert [file.name for file in sources if marks.search(file.read_text("utf-8"))] == []


def test_a_version_1_data_folder_opens_whole(home):
    shutil.copytree(DATA / "folder-v1", home)
    store = Store(on_warning=pytest.fail)
    game = store.resume()
    assert (game.deal, str(game.moves), store.seconds(game)) == (42, "deal", 12.5)
    assert list(map(str, game.branches())) == ["6>4x1 deal", "deal deal"]
    won = store.open(store.recent()[0][1].id)
    assert (won.deal, won.level, won.is_won, len(won.moves)) == (10892, "easy", True, 49)
    assert store.statistics() == [
        Tally(1, "easy", 1, 1, 1, Wins(), Wins(1, 49, 95.5)),
        Tally(2, None, 1, 0, 0, Wins(), Wins()),
    ]
    table = sp.Play(sp.Game(deal=1))
    assert table.get_state()["_state"]["settings"].items() >= {
        ("felt", "wine"),
        ("back", "teal"),
        ("four_colours", True),
        ("language", "ru"),
        ("live_verdict", True),
        ("suits", 1),
        ("level", "hard"),
        ("relaxed", True),
    }


def test_play_goes_on_in_a_version_1_folder_and_loses_nothing(home):
    shutil.copytree(DATA / "folder-v1-endings", home)
    shutil.copy(DATA / "folder-v1" / "settings.json", home)
    settings, tallies = Store().settings(), Store().statistics()
    assert tallies[1] == Tally(None, None, 2, 0, 1, Wins(), Wins(1, 1, 4.0))
    games = [whole(game) for game in sp.saved_games()]
    times = sp.saved_games().to_dataframe().time.tolist()
    page = Page(sp.Play())
    for saved in reversed(page.send("library")["games"]):
        page.send("resume", id=saved["id"])
        there, back = ("undo", "redo") if saved["moves"] else ("redo", "undo")
        assert page.send(there) is page.send(back) is None
    page.send("set", name="chance_meter", value=True)
    page.table.close()
    assert [whole(game) for game in sp.saved_games()] == games
    assert sp.saved_games().to_dataframe().time.tolist() == times
    assert Store().statistics() == tallies
    assert Store().settings() == settings | {"chance_meter": True}
    assert {json.loads(path.read_text())["version"] for path in home.rglob("*.json")} == {3}


def test_a_version_2_data_folder_opens_whole(home):
    shutil.copytree(DATA / "folder-v2", home)
    store = Store(on_warning=pytest.fail)
    assert (store.resume().deal, store.settings()["chance_meter"]) == (777, True)
    assert store.statistics() == [
        Tally(1, "daily", 1, 1, 1, Wins(1, 54, 54.0), Wins()),
        Tally(2, None, 1, 0, 0, Wins(), Wins()),
    ]
    frame = sp.saved_games().to_dataframe()
    assert frame.unaided.tolist() == [False, True]
    assert frame.given_away.tolist() == [0.0505, 0.5349]


def test_a_version_3_game_opens_whole():
    game = sp.Game.load(DATA / "saved-game-v3.json")
    assert game.start == sp.deal(1, suits=4, relaxed=True, variant="spider")
    assert (str(game.moves), len(game.branches())) == ("deal deal", 2)
    note = game.notes[1]
    assert (note.text, note.mark, list(map(str, note.arrows))) == ("Too soon", "?", ["10>1"])


def test_a_version_1_checkpoint_opens_whole(tmp_path):
    path = shutil.copy(DATA / "survey-v1.jsonl", tmp_path)
    with pytest.warns(UserWarning, match="another version of the solver"):
        found = sp.survey(range(1, 9), max_states=1500, checkpoint=path, progress=False)
    assert found.deals("winnable") == (4, 6, 7)
    row = found.to_dataframe().iloc[3].tolist()
    assert row == [4, 2, "winnable", 65, 1485, 348, 0.002709, False, 1500, False, 1, "spiderette"]


@pytest.mark.filterwarnings("ignore:.*another version of the solver")
def test_a_version_2_checkpoint_opens_whole_at_each_of_its_budgets(tmp_path):
    path = shutil.copy(DATA / "survey-v2.jsonl", tmp_path)
    small, large = (
        sp.survey(range(1, 9), max_states=budget, checkpoint=path, progress=False).to_dataframe()
        for budget in (1500, 5000)
    )
    assert small.deal[small.verdict == "winnable"].tolist() == [4, 6, 7]
    assert small.seconds[0] == 0.004895
    assert large.moves.tolist() == [71, 76, 74, 65, 61, 69, 69, 74]
    assert large.iloc[0].tolist() == [
        1,
        2,
        "winnable",
        71,
        2097,
        594,
        0.005105,
        False,
        5000,
        False,
        2,
        "spiderette",
    ]
