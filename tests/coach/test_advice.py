import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

import spiderette_widget as sp
from spiderette_widget.analysis.self_play import play_out
from spiderette_widget.coach.advice import advice_for
from spiderette_widget.coach.lookahead import find_way
from spiderette_widget.coach.points import percent
from spiderette_widget.coach.searches import FULL, QUICK, Size

from .games import KINDS, coached, met_in_play, shows_cards, thrown

HIGH, LOW = "KS QS JS TS 9S 8S 7S", "6S 5S 4S 3S 2S AS"
STUCK = (
    "Deck: SS / Stock: 0 / ? ? ? ? AS / ? ? ? AS / ? ? ? 3S / ? ? ? 3S / ? ? 5S / ? ? 5S / ? ? 7S"
)


def said(advice):
    contrasts = [advice.why_not(move) for move in list(advice.options)[-2:]]
    told = [(each, str(each), each._repr_svg_()) for each in (advice, *contrasts)]
    return advice.reasons, advice.parts, list(advice.options.items()), told


def test_advice_is_the_same_under_any_shuffle_of_the_hidden_cards():
    for seed, position in enumerate(met_in_play(deals=2, step=9)):
        shuffled = position.observed().sample(seed=seed)
        assert said(sp.advise(shuffled)) == said(sp.advise(position))


def test_it_takes_an_observation_a_position_their_notation_or_a_game():
    game = sp.Game(deal=7)
    game.play("deal")
    seen = game.position.observed()
    assert len({sp.advise(x) for x in (seen, str(seen), game.position, str(game[1]), game)}) == 1
    with pytest.raises(TypeError, match=r"not 7; deal\(42\)"):
        sp.advise(7)


def test_a_line_is_legal_and_ends_at_the_first_new_card_or_the_win():
    lines = 0
    for position in [*met_in_play(), *map(thrown, range(150))]:
        moves = advice_for(position.observed(), QUICK).moves
        for number, move in enumerate(moves, 1):
            before, position = position, position.after(move)
            assert (shows_cards(before, position) or position.is_won) == (number == len(moves))
            assert not position.is_dead_end
        lines += bool(moves)
    assert lines > 200


@pytest.mark.parametrize("size", [Size(1), Size(20), QUICK, Size(2000, shortlist=8)], ids=str)
def test_playing_one_move_and_asking_again_never_loops(size):
    """More than that: a way out that is as good as the last is nearer."""
    steps = 0
    for position in [*(sp.deal(n, suits=s, relaxed=r) for s, r in KINDS for n in range(1, 9))]:
        visited, before = set(), None
        while (way := find_way(position.observed(), size)).moves:
            assert position not in visited
            visited.add(position)
            if before and way.odds == before.odds:
                assert len(way.moves) < len(before.moves)
                steps += 1
            position, before = position.after(way.moves[0]), way if way.moves[1:] else None
        assert before is None
    assert steps > 50


def test_no_move_of_a_line_can_be_left_out_or_merged():
    lines = 0
    for start in met_in_play():
        game = sp.Game(position=start)
        game.play(advice_for(start.observed(), QUICK).moves)
        for step, position in enumerate(game):
            assert not {position, *map(position.after, position.legal_moves())} & {
                *game[step + 2 :]
            }
        lines += len(game.moves) > 2
    assert lines > 50


def test_a_sure_win_is_taken_by_the_shortest_line():
    advice = sp.advise(f"Stock: - / {HIGH} / 6S 5S 4S / 3S 2S / AS / - / - / -")
    assert (len(advice.moves), advice.chance, advice.reason) == (3, 1, "wins the game")


def test_it_splits_runs_to_fill_the_columns_for_a_deal():
    advice = sp.advise("Deck: HS / Stock: 3 / KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H / "
        "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S / - / - / - / - / -")  # fmt: skip
    assert advice.reason == "fills every column, and deals the next cards"


@pytest.mark.parametrize(
    ("text", "key", "chance"),
    [
        (STUCK, "no_way", 0),
        (
            STUCK.replace("? ? 5S / ? ? 7S", "? ? 6S / ? 6S 5S").replace("? ? 5S", "? ? 9S"),
            "no_way",
            0,
        ),
        ("Deck: S / Stock: 10 / ? AS / 2S / - / - / - / - / -", "no_way", 0),
        ("Deck: - / Stock: 0 / - / - / - / - / - / - / -", "won", 1),
    ],
    ids=["no move", "only to and fro", "too few cards to deal", "won"],
)
def test_it_says_when_there_is_no_way_on(text, key, chance):
    advice = sp.advise(text)
    assert (advice.moves, advice.chance, advice.reasons[0].key) == ((), chance, key)
    assert advice.options == dict.fromkeys(advice.seen.legal_moves(), 0)


def test_no_way_on_is_said_only_of_a_lost_position():
    ends = [coached(number, *kind).position for kind in KINDS for number in range(1, 9)]
    stuck = [p for p in (*ends, *map(thrown, range(150))) if "cannot be" in sp.advise(p).reason]
    assert len(stuck) > 30
    assert {sp.solve(position).verdict for position in stuck} == {"lost"}


def test_options_hold_every_legal_move_and_lead_with_the_advice():
    worse = 0
    for position in [*met_in_play(), *map(thrown, range(60))]:
        advice = advice_for(position.observed(), QUICK)
        chances = list(advice.options.values())
        assert set(advice.options) == set(position.legal_moves())
        assert chances == sorted(chances, reverse=True)
        if advice.moves:
            assert next(iter(advice.options.items())) == (advice.moves[0], advice.chance)
            assert 0 <= chances[-1] <= chances[0] <= 1
            worse += chances[-1] < chances[0] - 0.02
    assert worse > 50


def test_an_option_that_throws_the_game_away_has_no_chance():
    advice = sp.advise(f"Deck: HS / Stock: 10 / {HIGH} / {LOW} / AH / 3H / 5H / - / -")
    assert advice.options[sp.Move(2, 1, 6)] == 0 < advice.chance


@pytest.mark.parametrize(("suits", "least"), [(1, 55), (2, 18), (4, 2)])
def test_it_wins_its_share_and_expects_to(suits, least):
    games = [coached(number, suits) for number in range(1, 101)]
    wins = sum(game.is_won for game in games)
    assert wins >= least
    expected = sum(advice_for(game.start.observed(), QUICK).chance for game in games)
    assert abs(wins - expected) < 13


def test_self_play_follows_the_advice_and_noise_varies_it_by_seed():
    game = sp.Game(deal=5)
    while moves := sp.advise(game).moves:
        game.play(moves)
    assert play_out(game.start, FULL) == (game.moves, game.is_won)
    noisy = [play_out(game.start, QUICK, noise=0.5, seed=seed) for seed in (1, 1, 2)]
    assert noisy[0] == noisy[1] != noisy[2]


def test_advice_depends_on_no_earlier_question_or_other_thread():
    positions = met_in_play(deals=1)
    alone = [sp.advise(position) for position in positions]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(sp.advise, positions[::-1])) == alone[::-1]


def test_advice_shows_itself_and_pickles():
    advice = sp.advise(sp.deal(1))
    assert said(pickle.loads(pickle.dumps(advice))) == said(advice)
    assert repr(advice).startswith(f"<Advice: {advice.moves}: {advice.reason}; the coach wins ")
    assert percent(advice.chance) in advice._repr_svg_()
    assert str(sp.advise(STUCK)) == "There is no way on, so the game cannot be won"
