"""Mine one file of puzzles from played deals. docs/practice.md describes the method.

Everything is seeded by the deal number, so a release of the coach always gives the same puzzles.
"""

import argparse
import csv
import random
from collections import Counter
from collections.abc import Iterator
from functools import reduce
from pathlib import Path
from typing import Any, NamedTuple

import spiderette_widget as sp
from spiderette_widget.analysis import practice
from spiderette_widget.analysis.endgames import is_known
from spiderette_widget.analysis.intervals import paired
from spiderette_widget.analysis.practice.tasks import GOALS, prove
from spiderette_widget.analysis.rollouts.playouts import play_some
from spiderette_widget.coach.chances import chance_of
from spiderette_widget.coach.contrasts import Contrast
from spiderette_widget.coach.courses import course_of
from spiderette_widget.coach.faults import fault_of
from spiderette_widget.coach.foresight import can_take_back, foresee, foreseen_tables, shows_cards
from spiderette_widget.coach.lookahead import find_way
from spiderette_widget.coach.memory import LOST
from spiderette_widget.coach.searches import QUICK, Size, Way
from spiderette_widget.coach.themes import THEMES

Row = dict[str, Any]

FIRST_DEAL = 5_000_000
"""Far from the deals of the levels and of the day, whose hidden cards a puzzle would give away."""
SUITS = (1, 2, 1, 2, 4)
LENGTHS = {"turn_up": (3, 8), "make_space": (3, 8), "send_home": (3, 8), "win_ending": (5, 24)}
BATCH = 8
CONFIDENCE = 0.99
"""Stricter than usual, since the playouts are looked at after each batch."""


SHORT_TASKS = ("turn_up", "make_space", "send_home")


class Plan(NamedTuple):
    """What goes into one file. Spider's lines are longer, and its playouts are dearer."""

    variant: str
    deals: range
    quotas: dict[str, int]
    """The most puzzles of each task, or else of each theme."""
    careless: float = 0.1
    """The greedy player's share of the decisions."""
    least_cost: float = 0
    most_games: int = 0
    longest: int = 14
    longest_quick: int = 18


PLANS = {
    "spiderette-tasks": Plan("spiderette", range(1150), dict.fromkeys(GOALS, 150)),
    "spiderette-choices": Plan(
        "spiderette", range(800), dict.fromkeys(THEMES, 16) | {"early_deal": 5}, 0.8, 0.18, 72
    ),
    "spider-tasks": Plan("spider", range(200), dict.fromkeys(SHORT_TASKS, 30)),
    "spider-choices": Plan(
        "spider", range(130), dict.fromkeys(THEMES, 4) | {"early_deal": 2}, 0.6, 0.25, 48, 18, 14
    ),
}


def decisions(
    start: sp.Position, dice: random.Random, share: float
) -> Iterator[tuple[sp.Position, Way]]:
    """A game of the quick coach, which now and then makes the greedy player's move."""
    position = start
    while (way := find_way(position.observed(), QUICK)).moves:
        yield position, way
        careless = dice.random() < share and sp.players.greedy(position.observed())
        position = reduce(sp.Position.after, careless or way.moves, position)


def task_at(position: sp.Position, way: Way, task: str) -> Row | None:
    """A task that the coach's own line does, and that a wrong first move can put out of reach."""
    seen, (least, most) = position.observed(), LENGTHS[task]
    if GOALS[task](seen, seen) or len(way.moves) < least:
        return None
    tables = foreseen_tables(seen, way.moves)
    if not any(GOALS[task](seen, table) for table in tables[: most + 5]):
        return None
    if task == "win_ending":
        return ending_at(position)
    proof = prove(task, seen, seen)
    if not (line := proof.line) or not least <= len(line) <= most:
        return None
    for move in (move for move in seen.legal_moves() if not move.is_deal):
        if shows_cards(seen, move) or (not can_take_back(seen, move) and spoils(task, seen, move)):
            theme = "early_deal" if task == "turn_up" else task
            found = {"task": task, "theme": theme, "tables": proof.tables}
            return found | {"solution": line, "tempting": move}
    return None


def ending_at(position: sp.Position) -> Row | None:
    """An ending with every card showing, which the greedy player fails to win."""
    end, (least, most) = position, LENGTHS["win_ending"]
    while line := sp.players.greedy(end.observed()):
        end = reduce(sp.Position.after, line, end)
    if end.is_won:
        return None
    found = sp.solve(position)
    if not least <= len(line := found.shorten().moves) <= most:
        return None
    kind = {"task": "win_ending", "theme": "win_ending"}
    return kind | {"tables": found.stats.states, "solution": line}


def spoils(task: str, seen: sp.Observation, move: sp.Move) -> bool:
    proof = prove(task, seen, foresee(seen, move))
    return proof.is_complete and not proof.line


def temptations(seen: sp.Observation, way: Way, plan: Plan) -> Iterator[tuple[sp.Move, str | None]]:
    """The greedy move, and others that turn up a card, if the quick coach thinks them costly."""
    best = chance_of(way.odds, QUICK, seen)
    if best < plan.least_cost or is_known(seen) or len(way.moves) > plan.longest_quick:
        return
    greedy = [seen.sample(seed=0).apply(move)[0] for move in sp.players.greedy(seen)[:1]]
    # A deal tempts only where no single move turns up a card.
    for move in dict.fromkeys(
        [*greedy, *([m for m in way.at_once if not m.is_deal] or way.at_once)]
    ):
        if shows_cards(seen, move):
            line, odds = [move], way.at_once.get(move, LOST)
        else:
            sequel = find_way(foresee(seen, move), QUICK)
            line, odds = [move, *sequel.moves], sequel.odds
        if odds != LOST and best - chance_of(odds, QUICK, seen) >= plan.least_cost:
            yield move, fault_of(seen, course_of(seen, line), course_of(seen, way.moves)).theme


def choice_of(advice: sp.Advice, contrast: Contrast, plan: Plan) -> Row | None:
    """Play both lines out until the coach's is clearly ahead, or until that looks unlikely."""
    seen, lines, lead = advice.seen, (advice.moves, contrast.yours.moves), Counter[int]()
    for games in range(BATCH, plan.most_games + 1, BATCH):
        outcomes = play_some(seen, lines, 0, list(range(games - BATCH, games)))
        lead.update(best - tempting for _, (best, tempting) in outcomes)
        ahead = (lead[1] - lead[-1]) / games
        if games > BATCH and paired(lead[1], lead[-1], games, CONFIDENCE)[0] > 0:
            margin = min(ahead - paired(lead[1], lead[-1], games)[0], contrast.cost / 3)
            found = {"task": "choose", "theme": contrast.theme, "tables": effort(advice, margin)}
            figures = {"lead": round(ahead, 2), "games": games, "margin": round(margin, 3)}
            return found | {"solution": lines[0], "tempting": lines[1]} | figures
        if ahead < plan.least_cost * games / plan.most_games:
            break
    return None


def effort(advice: sp.Advice, margin: float) -> int:
    """The tables that the coach must search, by doubling, to find a line within the margin."""
    tried = set()
    for tables in (1 << power for power in range(13)):
        line = find_way(advice.seen, Size(tables, tables)).moves
        if line and line not in tried and advice.why_not(sp.Line(line)).cost <= margin:
            break
        tried.add(line)
    return tables


def played_games(plan: Plan) -> Iterator[tuple[str, list[tuple[sp.Position, Way]]]]:
    for deal in (FIRST_DEAL + number for number in plan.deals):
        start = sp.deal(deal, suits=SUITS[deal % len(SUITS)], variant=plan.variant)
        yield f"{plan.variant}-{deal}", list(decisions(start, random.Random(deal), plan.careless))


def mine_tasks(plan: Plan) -> Iterator[Row]:
    """A deal gives at most one, so that no two are alike. The rarest task is tried first."""
    room = Counter(plan.quotas)
    for name, played in played_games(plan):
        tasks = sorted(+room, key=lambda task: -room[task])
        for position, row in ((at, task_at(at, way, t)) for t in tasks for at, way in played):
            if row:
                room[row["task"]] -= 1
                yield row | {"id": f"{name}-task", "start": position}
                break


def mine_choices(plan: Plan) -> Iterator[Row]:
    """A deal has at most one choice played out."""
    room: Counter[Any] = Counter(plan.quotas)
    for name, played in played_games(plan):
        rivals = ((at, *one) for at, way in played for one in temptations(at.observed(), way, plan))
        for position, move, _ in (rival for rival in rivals if room[rival[-1]]):
            contrast = (advice := sp.advise(position)).why_not(move)
            is_clear = len(advice.moves) <= plan.longest and contrast.cost >= plan.least_cost
            if room[contrast.theme] and is_clear:
                if row := choice_of(advice, contrast, plan):
                    room[contrast.theme] -= 1
                    yield row | {"id": f"{name}-choice", "start": position}
                break


def graded(rows: list[Row]) -> Iterator[Row]:
    """The thirds of each task, by the tables searched and then by the length of the solution."""

    def measure(row: Row) -> tuple[int, int]:
        return row["tables"], len(row["solution"])

    for row in rows:
        peers = [measure(each) for each in rows if each["task"] == row["task"]]
        easier = sum(each < measure(row) for each in peers)
        yield row | {"grade": ("easy", "medium", "hard")[3 * easier // len(peers)]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", choices=PLANS)
    name, rows = parser.parse_args().file, []
    path = Path(practice.__file__).with_name(f"{name}.tsv")
    mine = mine_tasks if name.endswith("tasks") else mine_choices
    try:
        for row in mine(PLANS[name]):
            rows.append(row)
            print(len(rows), row["id"], row["task"], row["theme"], flush=True)
    finally:  # Ctrl+C keeps what was found
        fields = ["id", "task", "theme", "grade", "tables", "solution", "tempting"]
        fields += ["lead", "games", "margin", "start"]
        with path.open("w", newline="") as file:
            writer = csv.DictWriter(file, fields, delimiter="\t", lineterminator="\n")
            writer.writeheader()
            writer.writerows(graded(rows))


if __name__ == "__main__":
    main()
