"""Each sentence of a story is checked as a fact about positions."""

import json
from itertools import islice, pairwise
from xml.dom.minidom import parseString

import pytest

import spiderette_widget as sp
from spiderette_widget.analysis.stories.alignment import align
from spiderette_widget.cli import main
from spiderette_widget.game.events import describe
from spiderette_widget.rules.cards import run_length, run_name
from spiderette_widget.rules.variants import VARIANTS
from tests.support import benchmark

ENDING = "Stock: - / 3S 2S AS / 6S 5S 4S / 9S 8S 7S / KS QS JS TS / - / - / -"


@pytest.fixture(scope="module")
def wins():
    results = [sp.solve(sp.deal(number)).shorten() for number in (1, 2, 3, 42)]
    results += [sp.solve(sp.deal(1, suits=1, variant=name)) for name in ("spider", "scorpion")]
    results += [sp.solve(sp.deal(number)) for number in range(4, 9)]
    return [sp.explain(result) for result in results]


def hidden_in(position, column):
    return [card.name for card in position.columns[column - 1] if not card.face_up]


def runs_of(position):
    return {
        run_name(column[end - run_length(column[:end]) : end])
        for column in position.columns
        for end in range(1, len(column) + 1)
    }


def holds(key, details, tables, moves):
    first, last = tables[0], tables[-1]
    events = list(map(describe, tables, moves))
    columns, homes = details.get("columns", ()), last.runs_home - first.runs_home
    parks = any(not event.move.is_deal and event.onto is None for event in events)
    match key:
        case "dig_out":
            return all(hidden_in(first, n) and not hidden_in(last, n) for n in columns)
        case "turn_up":
            gone = (hidden_in(first, n)[len(hidden_in(last, n)) :][::-1] for n in columns)
            return [card for cards in gone for card in cards] == list(details["cards"])
        case "turn_up_many":
            return first.face_down - last.face_down == details["count"]
        case "empty":
            steps = list(pairwise(table.columns for table in tables))
            return all(any(a[n - 1] and not b[n - 1] for a, b in steps) for n in columns)
        case "build" | "build_by_space" | "make_space_and_build":
            is_built = any(details["run"] in runs_of(table) for table in tables[1:])
            is_made = holds("empty", details, tables, moves)
            return is_built and is_made and (parks or key == "build")
        case "complete" | "complete_by_space":
            suits = [suit for event in events for suit in event.suits_home]
            return suits == [details["suit"]] and (parks or key == "complete")
        case "complete_many" | "win" | "win_many":
            return homes == details.get("count", 1) and last.is_won == key.startswith("win")
        case "deal" | "prepare":
            dealt = [card.name for event in events if event.move.is_deal for card in event.cards]
            nth = first.rules.deals - last.deals_left
            return dealt and nth == details["nth"] and set(details.get("cards", ())) <= set(dealt)
        case "deal_many":
            return first.deals_left - last.deals_left == details["count"]
        case "fill":
            return not all(first.columns) and all(tables[-2].columns)
    return key == "rearrange"


def test_the_chapters_are_the_line_and_reach_their_aims(wins):
    for story in wins:
        assert sum((chapter.moves for chapter in story.chapters), sp.Line()) == story.moves
        for chapter in story.chapters:
            tables = list(story[chapter.first - 1 : chapter.last + 1])
            assert all(holds(*clause, tables, chapter.moves) for clause in chapter.clauses), chapter
        assert len(story.to_dataframe()) == len(story.moves)
        parseString(story._repr_svg_())
    assert all(6 <= len(story.chapters) <= 12 for story in wins[:4])


def test_a_move_made_for_a_card_meets_that_card_which_did_not_show(wins):
    kinds = set()
    for story in wins:
        events = list(map(describe, story, story.moves))
        for number, (key, facts) in (p for c in story.chapters for p in c.purposes.items()):
            kinds.add(key)
            table, card, other = story[number], facts["card"], facts["other"]
            assert card in [column[-1].name for column in table.columns if column]
            if "nth" in facts:
                skipped = facts["nth"] - 1 - table.rules.deals + table.deals_left
                row = table.stock[skipped * table.rules.columns :][: table.rules.columns]
                assert other in [card.name for card in row]
            else:
                assert other in hidden_in(table, facts["column"])
            if key == "catches":
                before = story[story.moves.index("deal", number)].columns[facts["column"] - 1]
                assert (before[-1].name, row[facts["column"] - 1].name) == (card, other)
            else:
                met = [(e.onto.name, e.cards[0].name) for e in events[number:] if e.onto]
                assert ((card, other) if key.startswith("place") else (other, card)) in met
    assert {"catches", "place_for_hidden", "place_for_stock"} <= kinds


def test_the_summary_names_the_first_time_that_each_thing_happens(wins):
    tests = {
        "first_space": lambda table: not all(table.columns),
        "all_shown": lambda table: not table.face_down,
        "first_run": lambda table: table.runs_home and table.stock,
        "first_run_late": lambda table: table.runs_home,
    }
    for story in wins:
        marks = [(key, facts["move"]) for key, facts in story.sentences if key in tests]
        assert len(marks) == 3
        for key, move in marks:
            assert move == next(step for step, table in enumerate(story) if tests[key](table))


def test_at_a_key_move_most_lasting_choices_lose(wins):
    story = wins[2]
    assert story.key_moves
    for number in story.key_moves:
        table = story[number - 1]
        reached = map(table.after, table.legal_moves())
        lasting = [one for one in reached if table not in map(one.after, one.legal_moves())]
        lost = [one for one in lasting if sp.solve(one, max_states=10_000).verdict == "lost"]
        assert 2 * len(lost) > len(lasting)
    assert story.to_dataframe(key_moves=True)["is_key"].sum() == len(story.key_moves)


@pytest.mark.parametrize("game", VARIANTS)
def test_no_card_that_moves_is_called_stuck_and_most_that_do_not_are(game):
    tally = benchmark("stuck")["compare"](25, VARIANTS[game], most_states=40)
    assert min(tally["named"], tally["by proofs alone"]) >= 0.9 * tally["stuck"] > 0


def test_a_loss_says_where_the_cards_lie_that_a_stuck_one_needs():
    story = sp.explain(sp.deal(45))
    assert story.stuck == (1, 2, 3, 2, 5, 6, 7)
    assert "J♠, stuck in column 4, needs a queen or a space. Every queen lies" in story.summary
    assert story[-1].face_down == 19 < story.start.face_down
    assert len(story.to_dataframe()) == sum(story.stuck)
    parseString(story._repr_svg_())
    piles = (story.start.stock, *story.start.columns)
    for wait in story.loss.waits:
        ranks = [piles[column][place].rank for column, place in wait.buried + wait.others]
        assert ranks == [wait.card.rank + 1] * 4 * (wait.card.rank < 13)
        assert all(place + 1 < story.stuck[column - 1] for column, place in wait.buried)


@pytest.mark.parametrize("game", VARIANTS)
def test_each_sentence_of_a_loss_holds_in_the_positions_within_reach(game):
    for start in islice(benchmark("stuck")["lost_positions"](VARIANTS[game], 25), 15):
        story, seen, waiting = sp.explain(start), {start}, [start]
        while waiting and len(seen) < 200:
            table = waiting.pop()
            waiting += set(map(table.after, table.legal_moves())) - seen
            seen.update(waiting)
        assert waiting or story[-1] in seen
        assert story.loss.finding.key != "all_stuck" or all(all(one.columns) for one in seen)
        for wait in story.loss.waits:
            assert all(len(one.columns[n - 1]) > at + 1 for n, at in wait.buried for one in seen)
            columns = tuple(sorted({column for column, _ in wait.buried}))
            assert wait.sentences[-1].key != "all_buried" or not wait.others
            assert all(s.details.get("columns", columns) == columns for s in wait.sentences)
            assert not any(can_go_on_a_card(one, wait.spot) for one in seen)
            if wait.sentences[-1].key == "only_late":
                (_, need), (_, late) = wait.sentences
                assert need["other"] in [card.name for card in start.columns[late["column"] - 1]]
        assert "{" not in str(story)


def can_go_on_a_card(table, spot):
    count = len(table.columns[spot.column - 1]) - spot.place
    return any(move.source == spot.column and move.count == count for move in table.legal_moves())


def test_a_loss_with_no_stuck_card_says_only_what_was_proven():
    story = sp.explain("Stock: KS QS JS TS 9S 8S 7S 6S 5S 4S / 3S / 2S / AS / - / - / - / -")
    assert (story.verdict, any(story.stuck), story.loss.waits) == ("lost", False, ())
    assert story.summary.startswith("Too few cards are left")


def test_nothing_is_claimed_of_an_undecided_or_a_won_position():
    story = sp.explain(sp.deal(42), max_states=20)
    assert (story.chapters, story.key_moves, any(story.stuck)) == ((), (), False)
    assert "neither" in story.summary
    assert sp.explain(sp.solve(ENDING)[-1]).summary == "The game is already won."
    with pytest.raises(TypeError, match=r"deal\(42\)"):
        sp.explain(42)


def test_a_review_names_the_cards_that_the_losing_move_locked_in():
    game = sp.Game(deal=42)
    game.play("deal deal deal")
    report = sp.review(game)
    assert report.locked_in == sp.explain(game[report.losing_move]).stuck
    assert f"locks in {sum(report.locked_in)} cards" in str(report)


def test_review_and_assess_take_a_result():
    result = sp.solve(ENDING)
    assert sp.review(result).summary == "The game is won."
    assert len(sp.assess(result).costs) == len(result.moves)


def test_verdicts_rank_every_legal_move(capsys):
    start = sp.Position.parse(ENDING)
    found = sp.verdicts(start)
    assert set(found) == set(start.legal_moves())
    lengths = [len(result.moves) for result in found.values()]
    assert lengths == sorted(lengths)
    assert (lengths[0], found["1>2"].start) == (2, start.after("1>2"))
    assert main(["verdicts", "45", "--json"]) == 3
    assert {row["verdict"] for row in json.loads(capsys.readouterr().out)["moves"]} == {"lost"}
    assert main(["explain", "45", "--json"]) == 3
    assert json.loads(capsys.readouterr().out)["stuck"] == [1, 2, 3, 2, 5, 6, 7]


def test_a_survey_takes_positions_and_adds_features_and_the_coach(tmp_path):
    starts = [sp.Position.parse(ENDING), sp.deal(652)]
    options = {"workers": 0, "progress": False, "checkpoint": tmp_path / "rows.jsonl"}
    plain = sp.survey(starts, **options)
    full = sp.survey(iter(starts), features=True, coach=True, **options)
    assert full.deals("lost") == (starts[1],)
    rows = full.to_dataframe()
    assert list(rows["position"]) == list(map(str, starts))
    assert (list(rows["coach_won"]), list(rows["suits"])) == ([True, False], [1, 2])
    assert (rows["suited_pairs"][0], rows["suited_moves"][0], rows["face_down"][1]) == (9, 3, 21)
    size = options["checkpoint"].stat().st_size
    assert sp.survey(starts, features=True, coach=True, **options) == full
    assert sp.survey(starts, **options) == plain
    assert options["checkpoint"].stat().st_size == size
    with pytest.raises(sp.OptionError, match="indexes 0 and 2 are the same"):
        sp.survey(starts * 2)
    with pytest.raises(sp.OptionError, match="of Spider, not of Spiderette"):
        sp.survey([sp.deal(1), sp.deal(1, variant="spider")])


def test_two_lines_are_aligned_by_their_deals(wins):
    lines = sp.solve(sp.deal(42)), wins[3]
    found = align(*lines)
    assert (found.pairs[0], found.pairs[-1]) == ((0, 0), tuple(len(one.moves) for one in lines))
    assert {(c - a, d - b) for (a, b), (c, d) in pairwise(found.pairs)} <= {(0, 1), (1, 0), (1, 1)}
    assert all(lines[0][a].deals_left == lines[1][b].deals_left for a, b in found.pairs)
    assert lines[0][found.shared] == lines[1][found.shared]
    assert lines[0].moves[found.shared] != lines[1].moves[found.shared]
    for stretch in found.stretches:
        ends = [line[last] for line, (_, last) in zip(lines, stretch.steps, strict=True)]
        assert ("meet" in dict(stretch.differences)) == (ends[0] == ends[1])
        for key, facts in stretch.differences:
            if key == "only_turns_up":
                own, other = ends if facts["nth"] == 1 else ends[::-1]
                still = [
                    c for n in range(1, 8) for c in hidden_in(other, n)[len(hidden_in(own, n)) :]
                ]
                assert list(facts["cards"]) == still
    assert str(align(lines[1], lines[1]).parting) == "The two lines are the same."
    with pytest.raises(sp.OptionError, match="same position"):
        align(wins[0], wins[1])
