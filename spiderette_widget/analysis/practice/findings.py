"""What practice keeps of the assessment of each game, and which saved games still need one."""

import os
from collections.abc import Iterable
from contextlib import suppress

from ...coach.foresight import can_take_back, shows_cards
from ...game.game import Game
from ...game.scheduler import Slices
from ...storage.saves.scorecards import scorecard_of
from ...storage.store import listing
from ...storage.store.folder import Folder
from ...storage.store.journal import Finding, Mistake
from ..assessments import grading
from ..assessments.results import Assessment

OTHER = "other"

_LEAST_CHANCE = 0.01
_KEPT_COST, _MOST_KEPT = 0.04, 5


def finding_of(game: Game, file: str = "", stamp: str = "") -> Slices[Finding]:
    """Of the current line of a game that nothing else will change."""
    report = yield from grading.in_slices(game, lambda _: None)
    numbers = _decisions(game, report)
    themes, mistakes = dict[str, tuple[float, int]](), list[Mistake]()
    for number in (number for number in report.mistakes if number in numbers):
        yield 0
        theme, cost = report._contrast(number).theme or OTHER, report.costs[number - 1]
        total, count = themes.get(theme, (0.0, 0))
        themes[theme] = round(total + cost, 4), count + 1
        # The costliest of each theme is kept too, so that every theme has an example.
        if not count or (cost >= _KEPT_COST and len(mistakes) < _MOST_KEPT):
            move, seen = game.moves[number - 1], game[number - 1].observed()
            mistakes.append(Mistake(number, str(move), cost, theme, str(seen)))
    card, cost = scorecard_of(game), round(sum(report.costs[n - 1] for n in numbers), 4)
    origin = file, stamp, card.identity or file, card.updated, game.variant, game.suits
    return Finding(*origin, len(numbers), cost, themes, mistakes)


def _decisions(game: Game, report: Assessment) -> set[int]:
    """The numbers of the player's moves that could have given some chance away."""
    numbers, study = set(), game._study
    for node in game.history.path:
        if not (node.parent and node.move):
            continue
        step = node.parent.index, node.move
        if step in study.hints or step in study.coached:
            continue
        seen = node.parent.position.observed()
        is_final = shows_cards(seen, node.move) or not can_take_back(seen, node.move)
        is_open = report.chances[node.depth - 1] >= _LEAST_CHANCE and len(seen.legal_moves()) > 1
        if report.costs[node.depth - 1] or (is_final and is_open):
            numbers.add(node.depth)
    return numbers


def of_saved(folder: Folder, id: str) -> Slices[tuple[Game, Finding]]:
    """Of the line that is the player's: to their win, or as far as the moves are their own."""
    stamp = _stamp(folder, id)  # first, so that a move made meanwhile is not taken as assessed
    game = Game.load(folder.game(id))
    card, history = scorecard_of(game), game.history
    played, own = card.updated, card.own_win() or card.last_own(history.current)
    if own.depth or not folder.is_added(id):
        history.visit(own)
    return game, (yield from finding_of(game, id, stamp))._replace(played=played)


def _stamp(folder: Folder, id: str) -> str:
    with suppress(OSError):
        facts = os.stat(f"{folder.games}/{id}.json")  # noqa: PTH116 (a Path takes twice as long)
        return f"{facts.st_size} {facts.st_mtime_ns}"
    return ""


def unassessed(folder: Folder, findings: Iterable[Finding]) -> list[listing.Glimpse]:
    """The latest first. Only a file that has changed since its finding is read."""
    known, due = {each.file: each for each in findings}, []
    for id in folder.ids():
        if id not in known or known[id].stamp != _stamp(folder, id):
            file = listing.glimpse(folder, id)
            if file and file.saved and (id not in known or known[id].played != file.updated):
                due.append(file)
    return sorted(due, key=lambda file: -file.updated)


def latest(findings: Iterable[Finding]) -> list[Finding]:
    """One for each game with a decision in it, however often it was assessed or forked."""
    by_file = {each.file: each for each in findings}
    by_game = {each.game: each for each in sorted(by_file.values(), key=lambda each: each.played)}
    return sorted((each for each in by_game.values() if each.decisions), key=lambda e: e.played)
