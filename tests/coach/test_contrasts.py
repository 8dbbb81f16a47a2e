from collections import Counter
from functools import cache
from xml.etree import ElementTree

import pytest

import spiderette_widget as sp
from spiderette_widget.coach.advice import advice_for, contrast_with
from spiderette_widget.coach.contrasts import contrast_of
from spiderette_widget.coach.courses import course_of
from spiderette_widget.coach.differences.digging import _soon_turns
from spiderette_widget.coach.faults import fault_of
from spiderette_widget.coach.lookahead import find_way
from spiderette_widget.coach.parts import errands_of, line_of, parts_after, parts_of, without
from spiderette_widget.coach.searches import FULL, QUICK
from spiderette_widget.coach.themes import THEMES

from . import facts
from .games import met_in_play

EXAMPLE = THEMES["wasted_space"]
BEFORE_THE_LAST_DEAL = sp.Observation.parse(
    "Deck: SSS / Stock: 3 / 7S 6S 5S 5S 4S / 3S 2S AS KS QS / KS QS JS 5S / 2S AS / ? 9S / "
    "? ? ? ? ? 9S 8S 7S 8S 7S / ? ? ? ? ? ? JS AS"
)
RARE = {
    "tidied": (
        "Deck: CDHS / Stock: 17 / 8S 7S 6S 5S 4S 3D / AD 6H 5C / ? ? QC JS TC 9H 8H / "
        "KS QH JD TS 9D 8D 7D 6D / 9S KC / ? ? ? 4H 3H 2H AS / ? AH",
        "deal",
    ),
    "yours_turns_up": (
        "Deck: HHSS / Stock: 3 / QH JH TH 9S 8S KH QH 4H / 3H 2H KS QS JH TS / 8H TH 9H AS / "
        "? ? ? 4S 3S / ? 6H 5H KH QS JS TS 9S 8S 7S 6S / ? ? ? ? ? 3S 6S 5H 7H 6H / ? ? ? 2H AH",
        "7>4x2",
    ),
    "deal_places": (
        "Deck: HHSS / Stock: 3 / KH QH 8H 7S 6S 5S 4S 3S 2S AS 6S 5S / KS QS JS TS AS / "
        "3H 2H AH / ? ? 8S 8H 7H 6H 5H 6H / ? ? KH QH JH TH QS JS TS / ? ? ? ? ? 2H AH 9H / "
        "? ? ? JH",
        "6>5x1",
    ),
    "runs_home": (
        "Deck: SSSS / Stock: 3 / KS QS JS TS 9S 8S 7S 6S 5S 4S 3S / "
        "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S / 2S 5S 4S 3S 2S AS / AS JS TS 9S 8S 7S / ? ? ? 9S / "
        "QS JS / ? ? ? ? ? ? 5S 4S",
        "deal",
    ),
    "turns_two": (
        "Deck: SSS / Stock: 0 / KS KS QS JS TS 9S 8S / ? AS / TS / ? ? 7S / ? ? ? KS QS / "
        "? ? ? ? 7S 6S 5S 4S 3S 2S AS / ? ? ? ? ? TS 9S 8S 7S 3S",
        "6>1x7",
    ),
    "king_at_foot": (
        "Deck: CDHS / Stock: 17 / 5H 4H KD QS / - / ? ? JC TD 9H 8C 7H 6S 5S 4S / AD KC QC / "
        "? ? ? ? AH / ? ? JD TS 9D 8D 7D 6D 5D 4D / 5C 2S AC",
        "4>2x2",
    ),
    "borrows_place": (
        "Deck: HHSS / Stock: 10 / KH QH JH TH 9S 8S 7S 6S 5S 4S 3S / ? QS JS TH 9H 8H / 5H / 6S / "
        "? ? 5S / ? ? ? ? 3H KH QH JS TS 9S 8S / ? ? ? ? ? 2H AS 3S 2H",
        "5>4x1",
    ),
    "to_move_on": (
        "Deck: HHSS / Stock: 3 / 2H AH KH / 9S-2S / ? TH-7H 7H-5H / ? 4H KH-TH 9S 6H 5S 4S / "
        "9H AS / 4? 5H-2H AS / 5? KS-TS",
        "5>2x1",
    ),
    "twin_guest": (
        "Deck: HHSS / Stock: 10 / KH 3S 2S TH 9H 8S-5S / - / 2? KS QS 6H / ? 7H AH / "
        "4? 2H 8H 7S 6S 5H AS / 4? TH 9H / 5? 7H KH 4H 3H",
        "6>2x2",
    ),
    "blocked": (
        "Deck: HHSS / Stock: 10 / 7H 2H / ? KH JS 9H / ? ? KH KS JH / ? ? ? 5S 9S 8S QS / "
        "? ? ? ? 5H QH / ? ? ? ? ? 3H 8H 7H 6H / ? ? ? ? ? ? 9H JH 8S",
        "6>2x3",
    ),
}


@cache
def advised(variant):
    if variant == "spiderette":
        positions = met_in_play(deals=5, step=3)
    else:
        positions = []
        for number, suits in enumerate((1, 2, 4), 1):
            game = sp.Game(deal=number, suits=suits, variant=variant)
            while len(game) < 90 and (line := find_way(game.position.observed(), QUICK).moves):
                game.play(line)
            positions += game[::4]
    return [advice_for(position.observed(), QUICK) for position in positions]


@pytest.mark.parametrize("variant", ["spiderette", "spider", "scorpion"])
def test_the_parts_are_the_line_and_each_does_what_it_says(variant):
    told = Counter()
    for advice in advised(variant):
        assert line_of(advice.parts) == advice.moves
        assert all(part.moves and part.aim for part in advice.parts)
        assert not list(facts.false_aims(advice.seen, advice.parts)), advice.seen
        told.update(each.key for part in advice.parts for each in part.reasons)
    rare = {"turns_up_two", "completes_runs", "fills_columns", "opens_suit", "prepares"}
    rare |= {"parks", "clears_place", "bares_for_deal", "uncovers", "shifts"}
    assert set(told) >= (set(facts.AIMS) - rare if variant == "spiderette" else {"builds_run"})


@pytest.mark.parametrize("variant", ["spiderette", "spider", "scorpion"])
def test_every_sentence_is_a_fact_about_the_two_tables(variant):
    told = Counter()
    for advice in advised(variant):
        for move in list(advice.options)[-3:]:
            contrast = advice.why_not(move)
            assert contrast.cost == pytest.approx(advice.chance - advice.options[move])
            if contrast.cost < 0.005:
                continue
            assert 1 <= len(contrast.differences) <= 2
            assert not facts.false_sentences(contrast), (advice.seen, move)
            told.update(each.key for each in facts.sentences(contrast))
            for each in contrast.differences:
                for course, marks in ((contrast.yours, each.yours), (contrast.coachs, each.coachs)):
                    columns = course.table.columns
                    assert all(at < max(len(columns[number - 1]), 1) for number, at in marks)
    rare = {"subtle", "misses_win", "fewer_spaces", "waits_for_deal", "suited_at_deal"}
    common = set(facts.CONTRASTS) - rare - set(RARE)
    assert set(told) >= (common if variant == "spiderette" else {"run_apart"})


@pytest.mark.parametrize("key", RARE)
def test_a_rare_sentence_is_a_fact_too(key):
    contrast = sp.advise(RARE[key][0]).why_not(RARE[key][1])
    assert key in [each.key for each in facts.sentences(contrast)]
    assert not facts.false_sentences(contrast)


@pytest.mark.parametrize(
    ("table", "move"),
    [
        (
            "Deck: SSSS / Stock: 3 / JS TS AS 4S 3S 2S QS JS TS / 2S AS AS 9S TS 9S 8S / "
            "? KS QS 7S 6S / ? 7S / ? ? ? ? 6S 5S 3S 4S / ? ? ? ? ? JS KS 3S TS / "
            "? ? ? ? ? 8S KS JS 6S",
            "4>2x1",
        ),
        (
            "Deck: CDHS / Stock: 0 / KS QH JC TD 9D 8D 7D 6D 5D 4D 3D / KD QC JH JD TS 9S / "
            "2D AD KH QS JS TC 9C 8C 7C 6S 5S 4S 3S 2S / ? 6C 5C 4C 3C / - / "
            "? ? ? ? 2H AS QD TH 9H 8H 7H 6H 5H 4H 3H / KC",
            "4>5x4",
        ),
    ],
)
def test_work_that_can_still_be_done_after_the_new_card_is_not_charged(table, move):
    advice = sp.advise(table)
    assert len(advice.moves) > 2
    assert advice.why_not(move).cost < 0.005


def test_a_move_after_which_the_coachs_line_can_still_be_played_costs_nothing():
    contrast = sp.advise(
        "Deck: HHSS / Stock: 0 / 2S AS 8H 7S KS / ? QH / QS JS TS 9S 8S 7S 6S 5S 4S / ? 3S / "
        "? ? ? 5S 4S 3S 2H / ? ? ? ? QS JH TH 9S 8S 7H / "
        "? ? ? ? 4H QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH"
    ).why_not("4>3")
    assert len(contrast.coachs.moves) == 13
    assert (contrast.cost, contrast.fault.reason.key) == (0, "transposes")


def test_a_mistake_with_no_theme_still_says_what_to_do_next_time():
    contrast = sp.advise(RARE["tidied"][0]).why_not("deal")
    assert contrast.theme is None
    assert "Next time: Before you deal, make the moves that sort" in str(contrast)


def test_the_check_of_a_sentence_fails_when_the_tables_are_swapped():
    for theme in THEMES.values():
        contrast = sp.advise(theme.table).why_not(theme.mistake)
        tables = [
            facts.Table(contrast.seen, each.moves) for each in (contrast.coachs, contrast.yours)
        ]
        key, details = contrast.differences[0].reason
        assert not facts.CONTRASTS[key](*tables, **details)


@pytest.mark.parametrize("key", THEMES)
def test_the_example_of_a_theme_is_a_mistake_of_that_theme(key):
    advice = sp.advise(THEMES[key].table)
    contrast = advice.why_not(THEMES[key].mistake)
    assert (contrast.theme, str(advice.moves)) == (key, THEMES[key].better)
    assert contrast.cost >= 0.02
    assert not facts.false_sentences(contrast)


def test_a_contrast_marks_the_cards_that_it_names_and_draws_both_tables():
    contrast = sp.advise(THEMES["wrong_suit"].table).why_not("5>4")
    apart = contrast.differences[0]
    assert str(apart).startswith("The coach's line leaves 4♠–3♠ as one run")
    assert (apart.yours, apart.coachs) == (((4, 3), (3, 2)), ((4, 3), (4, 4)))
    picture = ElementTree.fromstring(contrast._repr_svg_())
    marks = [box for box in picture.findall(".//{*}rect") if box.get("fill-opacity")]
    assert len({box.get("fill") for box in marks}) == 2
    assert "Next time: Before you mix suits" in str(contrast)


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("lost_place", "Moving 6♠ off column 3 turns up a card there."),
        ("unused_space", "Moving Q♠–10♠ off column 5 uncovers K♥, as a place for Q♥–J♥."),
    ],
)
def test_a_contrast_says_what_the_coach_does_instead_and_what_for(key, words):
    assert words in sp.advise(THEMES[key].table).why_not(THEMES[key].mistake).reason


def test_a_twin_that_the_coach_parks_first_is_named_by_the_column_that_it_starts_in():
    seen = sp.Observation.parse(
        "Deck: HHSS / Stock: 24 / 7S / ? 6S / ? 9H 6S / TH / - / ? ? ? ? ? ? ? ? KH / "
        "? ? ? ? ? ? ? ? ? ? ? KS"
    )
    lines = (course_of(seen, sp.Line(line)) for line in ("2>1x1", "3>5x1 5>1x1 3>4x1"))
    assert str(fault_of(seen, *lines).reason).endswith("the 6♠ from column 3.")


def test_a_long_line_is_told_in_parts_beside_the_best_that_can_follow_your_move():
    contrast = sp.advise(
        "Deck: HHSS / Stock: 10 / 7S 8S 7S 6H 5S / KS 6S / ? ? 3S 2H AS 8S / "
        "? ? KH 3H 2S AH QH JH / ? ? 7H 4S / ? ? ? ? ? JS 5H / ? ? ? ? ? ? 7H JH TH 9S"
    ).why_not("3>7")
    words = " ".join(str(contrast).split())
    assert "lets the coach go on to empty that column" in words
    assert "the best that you can do is 4♠ onto 5♠ and 7♥ onto 8♠, which" in words
    assert "2. Builds the run 9♠–7♠: 6♥ onto 7♥ and 8♠–7♠ onto 9♠. 3. " in words
    assert not facts.false_sentences(contrast)


@pytest.mark.parametrize(
    ("table", "move", "told"),
    [
        (
            "Deck: HHSS / Stock: 10 / 6S 5S 4S 3S / 6H 5H / QS / 8H JS TS 9S 8H 7S 6S 5H 4H 3H 2H"
            " / 3S 2S / ? ? ? ? ? QS JH TS 8S 2H / ? ? ? ? ? ? AS 3H KH QH JH TH",
            "6>1x1",
            "leaves only",
        ),
        (
            "Deck: CDHS / Stock: 17 / 5H 4H KD QS / - / ? ? JC TD 9H 8C 7H 6S 5S 4S / AD KC QC / "
            "? ? ? ? AH / ? ? JD TS 9D 8D 7D 6D 5D 4D / 5C 2S AC",
            "4>2x2",
            "leave it again",
        ),
    ],
)
def test_no_column_is_called_easy_to_empty_when_the_coach_then_deals_on_it(table, move, told):
    contrast = contrast_with(sp.advise(table), sp.Line(move), cost=0.03)
    assert contrast.coachs.deals
    assert contrast.differences
    assert told not in contrast.reason


@pytest.mark.parametrize(
    ("columns", "line", "told"),
    [
        ("9S 8S / 9S / KS 8S / 5H 4H / 5H / KH 4H", "3>2x1 6>5x1 deal", ["suited_at_deal"]),
        ("9S 8S 7S / 8S / KS 2S / QH 4H / JS / KH", "1>2x1 deal", ["slight", "deal_top"]),
        ("9S 2H 7S / 8H / KS / QH 8H 7S / JS / KH", "1>2x1 deal", ["buries_fewer"]),
    ],
)
def test_tidying_before_a_deal_is_told_as_it_stands_before_the_deal(columns, line, told):
    seen = sp.Observation.parse(f"Deck: HHSS / Stock: 24 / {columns} / {'? ' * 17}AH")
    parts = parts_of(seen, sp.Line(line))
    contrast = contrast_of(seen, sp.Line("deal"), sp.Line(()), parts, 0.04)
    assert [each.reason.key for each in contrast.differences] == told
    assert not facts.false_sentences(contrast)


def test_a_card_that_the_deal_will_cover_is_not_called_a_place():
    seen = sp.Observation.parse(
        "Deck: HHSS / Stock: 24 / 9S 8S / 9H / ? 8H 8H / 2S / 3S / 4S / " + "? " * 18 + "5H"
    )
    parts = parts_of(seen, sp.Line("1>2x1 deal"))
    assert parts[0].aim == "uncovers 9♠ before the deal, so that only the new card will lie on it"
    assert not list(facts.false_aims(seen, parts))


def test_a_move_that_the_last_deal_leaves_open_can_wait_and_a_run_that_is_only_cut_is_no_gain():
    contrast = contrast_with(sp.advise(BEFORE_THE_LAST_DEAL), sp.Line("6>5x2"), cost=0.03)
    told = [each.key for each in facts.sentences(contrast)]
    assert told == ["waits_for_deal", "subtle"]
    assert not facts.false_sentences(contrast)


@pytest.mark.parametrize(
    ("line", "aim"),
    [
        ("1>2x1 5>6x1 3>1x1", "uncovers 9♠, as a place for 8♥"),
        ("1>2x1 5>6x1 2>7x1", "parks 4♥, to move it on later"),
        ("1>2x1 5>6x1 1>4x1 7>1x1", "uncovers 9♠, so that it can move"),
    ],
)
def test_a_move_that_prepares_a_later_one_says_how(line, aim):
    seen = sp.Observation.parse(
        "Deck: HHSS / Stock: 24 / 9S 4H / 5S / ? 8H / TH / ? KH 2S / 3S / " + "? " * 17 + "5H"
    )
    parts = parts_of(seen, sp.Line(line))
    assert parts[0].aim == aim
    assert not list(facts.false_aims(seen, parts))


def test_a_line_is_judged_up_to_its_first_new_card():
    advice = sp.advise(EXAMPLE.table)
    assert advice.why_not(f"{EXAMPLE.mistake} 1>2 deal") == advice.why_not(EXAMPLE.mistake)
    assert advice.why_not(EXAMPLE.better).cost == 0
    assert advice.why_not("3>1").reason == "That is what the coach would play."
    assert advice.why_not("2>1").reason == "It can be taken back."
    assert advice.why_not("2>1 5>2").theme == "wasted_space"


def test_a_move_that_cannot_be_played_is_refused_with_its_cause():
    advice = sp.advise(EXAMPLE.table)
    with pytest.raises(sp.IllegalMoveError, match="4♥"):
        advice.why_not("6>7")
    with pytest.raises(sp.OptionError, match="give a move"):
        advice.why_not([])


def test_a_move_that_buys_nothing_is_not_advised():
    trimmed = 0
    for advice in advised("spiderette"):
        found = find_way(advice.seen, QUICK).moves
        assert Counter(advice.moves) <= Counter(found)
        trimmed += len(advice.moves) < len(found)
    assert trimmed


def test_an_errand_is_left_out_only_as_far_as_the_line_stays_legal():
    seen = sp.Observation.parse(
        "Deck: HHSS / Stock: 17 / 7H 6H 5S 4S 3S 2S / 4H 3H 2H / ? QH / ? ? 2S AS KS / "
        "? ? KH QH JH / ? ? ? ? QS JS TS / ? ? ? ? 9H 8S 7S"
    )
    line = sp.Line("5>4x2 6>4x1 3>5x1")
    errand = errands_of(seen, line)[0]
    assert errand.steps == (0, 1)
    assert without(line, errand) == (line[0], line[2])


def test_following_the_advice_a_move_at_a_time_never_loops():
    for number in range(1, 7):
        game, met = sp.Game(deal=number, suits=1), set()
        while moves := advice_for(game.position.observed(), FULL if number < 2 else QUICK).moves:
            assert game.position not in met
            met.add(game.position)
            game.play(moves[0])


def test_a_plan_is_kept_only_while_it_is_followed():
    theme = THEMES["unused_space"]
    parts = parts_of(sp.Observation.parse(theme.table), line := sp.Line(theme.better))
    assert [(len(part.moves), part.aim) for part in parts] == [
        (2, "builds the run K♥–J♥"),
        (1, "builds the run K♠–10♠"),
        (1, "turns up a card in column 7"),
    ]
    assert line_of(parts_after(parts, line[0])) == line[1:]
    assert parts_after(parts, line[1]) == ()


def test_a_long_errand_is_cut_where_it_digs_out_a_card():
    seen = sp.Observation.parse(
        "Deck: CDHS / Stock: 17 / - / QH 9C 8H / ? KD QC JS TD 2C / 3? 9S 8C 7C 6H 5H 4D AD / "
        "4? 9D 8S 7H 6D / 3S 2S AS QS JH / TS 4C 3H"
    )
    parts = parts_of(
        seen,
        sp.Line(
            "4>1x1 7>4x1 3>4x1 1>4x1 6>1x1 3>1x1 3>6x1 1>6x1 1>3x1 6>3x1 7>1x1 7>6x1 2>7x1 2>6x1 "
            "7>6x1 5>7x1 5>6x1 7>6x1 5>7x1 5>3x1"
        ),
    )
    assert [len(part.moves) for part in parts] == [5, 2, 4, 5, 2, 2]
    assert parts[0].aim == "uncovers Q♠, as a place for J♠"
    assert not list(facts.false_aims(seen, parts))


def test_a_cost_is_not_judged_on_the_hands_that_chose_the_coachs_line():
    """On those it came to 3 points. On 220 other hands it is under 1."""
    assert sp.advise(BEFORE_THE_LAST_DEAL).why_not("6>5x2").cost < 0.01


def test_a_card_that_turns_up_beside_an_empty_column_can_make_way_for_a_second():
    seen = sp.Observation.parse(
        "Deck: SSSS / Stock: 24 / - / ? 9S / 2? 8S / 3? 4S / 4? KS / 5? QS / 6? AS 2S"
    )
    course = course_of(seen, sp.Line("3>2x1"))
    assert 3 in _soon_turns(course.table)
    assert 3 in facts.Table(seen, course.moves).soon_turns()


def test_a_move_after_which_only_a_deal_is_left_is_told_so():
    seen = sp.Observation.parse(
        "Deck: SSSS / Stock: 24 / - / ? AS / 2? KS QS / 3? 4S / 4? 9S / 5? 9S / 6? 7S"
    )
    contrast = sp.advise(seen).why_not("3>1x2")
    assert "turned up without a deal" not in contrast.reason  # That move itself turns one up.
    stuck = sp.Observation.parse(
        "Deck: SSSS / Stock: 24 / - / ? AS / 2? 7S KS / 3? 4S / 4? 9S / 5? 9S / 6? 7S"
    )
    contrast = sp.advise(stuck).why_not("3>1x1")
    assert "After your move, no card can be turned up without a deal." in contrast.reason
    assert not facts.false_sentences(contrast)
