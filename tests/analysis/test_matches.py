import os
import pickle
import random
import threading
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import pytest

import spiderette_widget as sp
from spiderette_widget.analysis.intervals import paired
from spiderette_widget.analysis.self_play import play_out
from spiderette_widget.game import scheduler
from spiderette_widget.game.events import describe
from tests.coach.games import KINDS, thrown

SIMPLE = {"greedy": sp.players.greedy, "random": sp.players.random}
DEALS = range(1, 31)


def here(players, deals=DEALS, **options):
    return sp.arena(players, deals, **{"suits": 1, "workers": 0, "progress": False} | options)


@pytest.fixture(scope="module")
def match():
    return here(SIMPLE)


def test_the_figures_are_those_of_games_that_replay(match):
    table = match.to_dataframe()
    assert (len(match), match.complete, len(table)) == (30, True, 60)
    for row in table.itertuples():
        game = match.game(row.player, row.deal)
        assert (game.start, game.is_won) == (sp.deal(row.deal, suits=1), row.won)
        assert len(game.moves) == row.moves
    assert match.rates == table.groupby("player").won.mean().to_dict()
    low, high = match.interval("greedy")
    assert 0 == match.rates["random"] < low < match.rates["greedy"] < high
    lead, low, high = match.difference("greedy", "random")
    assert low < lead == match.rates["greedy"] < high
    assert match.difference("random", "greedy") == (-lead, -high, -low)
    assert pickle.loads(pickle.dumps(match)) == match


def test_the_coach_plays_its_advice():
    played = here({"coach": sp.players.coach}, [1, 2], suits=2, relaxed=True)
    for number in (1, 2):
        assert played.game("coach", number).moves == play_out(sp.deal(number, relaxed=True))[0]


@pytest.mark.parametrize(("suits", "relaxed"), KINDS)
def test_greedy_neither_loops_nor_errs(suits, relaxed):
    table = here({"greedy": sp.players.greedy}, suits=suits, relaxed=relaxed).to_dataframe()
    assert set(table.ending) <= {"won", "stuck", "resigned"}


def test_the_players_answer_any_position_with_legal_moves():
    answered = 0
    for position in map(thrown, range(150)):
        for player in SIMPLE.values():
            if answer := player(position.observed()):
                sp.Game(position=position).play(answer)
                answered += 1
    assert answered > 200


def test_a_player_is_told_only_what_shows():
    told = []
    here({"spy": told.append}, [5])
    assert told == [sp.deal(5, suits=1).observed()]
    assert type(told[0]) is sp.Observation


def raises(seen):
    return {}["king"]


def raises_late(seen):
    yield {}["king"]


def spins(seen):
    while True:
        pass


def ignores_the_clock(seen):
    try:
        spins(seen)
    except BaseException:
        return None


def circles(seen):
    """Greedy, until it finds a move that it can make and take back for ever."""
    for move in seen.legal_moves():
        back = sp.Move(move.target, move.source, move.count)
        after = seen.sample(seed=0).after(move)
        if back in after.legal_moves() and after.after(back).observed() == seen:
            return [move, back]
    return sp.players.greedy(seen)


@pytest.mark.parametrize(
    ("player", "ending", "words"),
    [
        (raises, "raised", "KeyError: 'king' (in raises, line"),
        (raises_late, "raised", "KeyError: 'king' (in raises_late, line"),
        (lambda seen: exit(), "raised", "SystemExit"),
        (lambda: None, "raised", "takes 0 positional arguments"),
        (lambda seen: "deal 1>1", "illegal", "played 1>1 as move 2"),
        (lambda seen: "hello", "illegal", "returned 'hello', which is no move"),
        (lambda seen: 0, "illegal", "returned 0, which is no move"),
        (lambda seen: [], "resigned", ""),
        (circles, "looped", "the same position 20 times"),
        (spins, "overran", "took over 0.5 s (in spins, line"),
        (lambda seen: time.sleep(3), "overran", "took over 0.5 s"),
        (ignores_the_clock, "overran", "took over 0.5 s"),
    ],
)
def test_a_fault_loses_that_game_and_the_match_goes_on(player, ending, words):
    limit = 0.5 if ending == "overran" else None
    played = here({"faulty": player, "next": lambda seen: None}, [1], max_seconds=limit)
    first, second = played.to_dataframe().itertuples()
    assert (first.ending, second.ending) == (ending, "resigned")
    assert str(first.won) == ("<NA>" if ending == "overran" else "False")
    assert words in first.reason
    said = "“overran” in 1 game" if ending == "overran" else f"lost 1 game as “{ending}”"
    assert (f"faulty {said}" in str(played)) == bool(words)
    assert len(played.game("faulty", 1).moves) == first.moves


def test_an_overrun_of_the_coach_blames_no_line_of_its_runtime():
    sp.advise(sp.deal(1, variant="spider"))
    coach = {"coach": sp.players.coach}
    played = sp.arena(coach, [1, 2, 3], variant="spider", max_seconds=0.05, workers=0)
    games = played.to_dataframe()
    assert set(games.ending) == {"overran"}
    assert not any("wasmtime" in reason for reason in games.reason)


def test_a_player_that_wanders_without_repeating_is_stopped_too(monkeypatch):
    monkeypatch.setattr("spiderette_widget.analysis.matches.referee.MOST_QUIET_MOVES", 9)
    assert "9 moves in a row" in here({"circles": circles}, [1]).to_dataframe().reason[0]


def test_ctrl_c_gives_the_deals_that_every_player_finished(match):
    def impatient(seen):
        if seen == sp.deal(4, suits=1).observed():
            raise KeyboardInterrupt
        return sp.players.random(seen)

    part = here(SIMPLE | {"random": impatient})
    assert (len(part), part.complete) == (3, False)
    assert str(part).startswith("Match stopped at 3 of 30 deals")
    assert part.game("random", 3).moves == match.game("random", 3).moves
    nothing = here({"random": impatient, "greedy": sp.players.greedy}, [4])
    assert nothing.to_dataframe().empty
    assert "stopped at 0" in nothing._repr_html_()
    assert nothing.plot()._repr_mimebundle_()


def test_it_needs_no_thread_and_no_process(match, monkeypatch):
    monkeypatch.setattr(scheduler, "HAS_THREADS", False)
    monkeypatch.setattr(threading.Thread, "start", lambda _: pytest.fail("started a thread"))
    played = sp.arena(SIMPLE, [1, 2], suits=1)
    assert played.game("random", 2).moves == match.game("random", 2).moves
    assert sp.arena({"spins": spins}, [1], max_seconds=0.05).to_dataframe().ending[0] == "overran"


def test_threads_give_the_same_match_and_pickle_nothing(match):
    lock = threading.Lock()
    players = SIMPLE | {"greedy": lambda seen: lock and sp.players.greedy(seen)}
    with ThreadPoolExecutor(3) as pool:
        assert here(players, workers=None, executor=pool) == match
    with pytest.raises(sp.OptionError, match=r"'greedy' cannot be sent.*workers=0"):
        here(players, workers=1)


@pytest.mark.slow
def test_a_function_with_no_module_reaches_any_pool(match):
    players = SIMPLE | {"greedy": lambda seen: sp.players.greedy(seen)}
    assert here(players, workers=2) == match
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        assert here(players, workers=None, executor=pool) == match


@pytest.mark.slow
def test_a_player_that_ends_or_freezes_its_process_loses_only_that_game():
    fatal, frozen = (sp.deal(number, suits=1).observed() for number in (2, 5))

    def reckless(seen):
        if seen == fatal:
            os._exit(1)
        return sum(range(10**14)) if seen == frozen else None

    table = here({"reckless": reckless}, range(1, 8), workers=2, max_seconds=0.5).to_dataframe()
    endings = table.set_index("deal").ending.to_dict()
    assert endings == dict.fromkeys(range(1, 8), "resigned") | {2: "crashed", 5: "overran"}


def test_the_paired_interval_covers_the_true_difference():
    source = random.Random(1)
    for only_first, only_second, size in [(0.2, 0.1, 100), (0.03, 0.0, 100), (0.3, 0.3, 40)]:
        covered = 0
        for _ in range(1000):
            weights = only_first, only_second, 1 - only_first - only_second
            drawn = source.choices("ABx", weights, k=size)
            low, high = paired(drawn.count("A"), drawn.count("B"), size)
            covered += low <= only_first - only_second <= high
        assert 930 <= covered <= 995


def test_it_shows_who_is_ahead_and_names_stay_text(match):
    assert "greedy beats random" in str(match)
    name = "<b>$\\oops$</b>"
    twins = here({name: sp.players.greedy, "same": sp.players.greedy}, range(1, 6))
    assert "too close to call: they won as often" in " ".join(str(twins).split())
    assert "<b>" not in twins._repr_html_()
    figure = twins.plot()
    assert figure._repr_mimebundle_()
    assert figure.axes[0].get_yticklabels()[0].get_text() == name


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda m: here(sp.players.greedy), TypeError, "map names to functions"),
        (lambda m: here({}), sp.OptionError, "from 1 to 100 players"),
        (lambda m: here({"a": "greedy"}), TypeError, "'a' must be a function"),
        (lambda m: here(SIMPLE, 100), TypeError, "range"),
        (lambda m: here(SIMPLE, [1, 1]), sp.OptionError, "given 2 times"),
        (lambda m: here(SIMPLE, max_seconds=-1), sp.OptionError, "max_seconds"),
        (lambda m: m.game("mine", 1), sp.OptionError, "has 'greedy', 'random'"),
        (lambda m: m.game("greedy", 31), sp.OptionError, "deal 31 was not played"),
    ],
)
def test_bad_input_is_named(match, call, error, words):
    with pytest.raises(error, match=words):
        call(match)


@pytest.mark.parametrize("player", [sp.players.greedy, sp.players.coach])
def test_a_ready_made_player_takes_a_game_as_advise_does(player):
    game = sp.Game(deal=7)
    assert player(game) == player(game.position.observed()) != ()
    with pytest.raises(TypeError, match="expected an Observation"):
        player(7)


def test_a_player_may_answer_in_words():
    def in_words(seen):
        moves = sp.Line(sp.players.greedy(seen) or ())
        return describe(seen.sample(seed=0), moves[0]).words if moves else None

    rows = here({"words": in_words}, range(1, 4)).to_dataframe()
    assert "illegal" not in set(rows.ending)
    assert rows.moves.min() > 5
