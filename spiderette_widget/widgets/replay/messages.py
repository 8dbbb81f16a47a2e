"""What the browser is told. `js/replay/tree.js` and `session.js` describe the same shapes."""

from itertools import zip_longest
from typing import Any

from ... import solver
from ...analysis.reviews import Review
from ...game.card_ids import faces
from ...game.history import Node
from ...rules.moves import Move
from ...rules.positions import Position
from ..outbox import Message
from ..views import face_of, origin, shape
from .analysis import Analysis, line_to

# The other moves along a solver's line are sent ahead, so that they show while the kernel is busy.
_STEPS_AHEAD = 400

SCORED_AT_ONCE = 1_000
"""Scores are the slow part of opening a long game, so those of later nodes follow it."""

_Pile = tuple[tuple[int, ...], int]


def opening(analysis: Analysis) -> dict[str, Any]:
    """All that never changes."""
    result, game = analysis.result, analysis.game
    ahead = analysis.main_line[:_STEPS_AHEAD] if result else []
    return {
        "game": origin(game) | {"won": game.is_won},
        "shape": shape(game.rules),
        "faces": [face_of(card) for card in faces(analysis.game.start)],
        "rows": [row(node, scored=node.index < SCORED_AT_ONCE) for node in analysis.nodes],
        "main": analysis.main.index,
        "choices": {str(node.index): choices(node) for node in ahead},
        "result": _figures(result) if result else None,
    }


def row(node: Node, *, scored: bool = True) -> list[Any]:
    """A node as its difference from its parent."""
    score = score_of(node.position) if scored else None
    if not (node.parent and node.move):
        return [-1, "", None, None, None, score, _changes([], _piles(node))]
    changes = _changes(_piles(node.parent), _piles(node))
    return [node.parent.index, *move_fields(node.move), score, changes]


def score_of(position: Position) -> int | None:
    """The score needs the hidden cards."""
    return None if position.unknown_cards else solver.score(position)


def choices(node: Node) -> list[tuple[Any, ...]]:
    """Each legal move with the score that it leads to, best first."""
    position = node.position
    found = [
        (*move_fields(move), score_of(position.after(move))) for move in position.legal_moves()
    ]
    return sorted(found, key=lambda choice: choice[-1] or 0)


def proven(analysis: Analysis) -> dict[str, Any]:
    """What has been proven. A verdict is its first letter."""
    return {
        "verdicts": "".join(verdict[0] for verdict in analysis.verdicts),
        "checked": {
            str(node.index): {str(move): verdict[0] for move, verdict in verdicts.items()}
            for node, verdicts in analysis.checked.items()
        },
        "wins": {str(node.index): end.index for node, end in analysis.wins.items()},
        "unlucky": sorted(node.index for node in analysis.unlucky),
    }


def notice(key: str, **details: object) -> Message:
    """One of the `notices` of `js/replay/strings/en.js`."""
    return {"key": key, "details": details}


def offer(start: Node, end: Node) -> Message:
    """A line for the page to show. Only the page knows whether its user has moved on."""
    return {"offer": [start.depth, end.index]}


def reviewed(review: Review, end: Node) -> Message:
    """What `Review.summary` says of the line to `end`, for as long as that is on show."""
    return _finding(review, end) | {"end": end.index}


def _finding(review: Review, end: Node) -> Message:
    won, lost = review.last_winnable, review.first_lost
    if review.losing_move:
        node = line_to(end)[review.losing_move]
        return notice("losing_move", lost=lost, node=node.index, bad_luck=review._bad_luck)
    undecided = "winnable_at" if won is not None else "lost_from" if lost else "nothing_decided"
    keys = {"winnable": "still_winnable", "thrown": "losing_moves", "undecided": undecided}
    key = "won" if end.position.is_won else keys.get(review.outcome, review.outcome)
    return notice(key, won=won, lost=lost, moves=len(review.winning_line))


def move_fields(move: Move) -> tuple[str, int | None, int | None, int | None]:
    return str(move), move.source, move.target, move.count


def _piles(node: Node) -> list[_Pile]:
    """The ids and the face-down count of the columns, the stock (next card last) and the homes."""
    card_ids = node.card_ids
    columns = [
        (ids, next((place for place, card in enumerate(cards) if card.face_up), 0))
        for ids, cards in zip(card_ids.columns, node.position.columns, strict=True)
    ]
    return [*columns, (card_ids.stock[::-1], 0), *((ids, 0) for ids in card_ids.homes)]


def _changes(before: list[_Pile], after: list[_Pile]) -> list[list[int]]:
    changes = []
    for index, (old, new) in enumerate(zip_longest(before, after)):
        if old != new:
            ids, down = new
            kept = min(len(old[0]), len(ids)) if old else 0
            kept = kept if old and old[0][:kept] == ids[:kept] else 0
            changes.append([index, kept, down, *ids[kept:]])
    return changes


def _figures(result: solver.Result) -> Message:
    names = ("states", "expansions", "duplicates", "peak_frontier", "depth", "seconds")
    ending = {name: getattr(result, name) for name in ("verdict", "stopped_by", "max_states")}
    if result._origin:
        deal, suits, played = result._origin
        ending["origin"] = {"deal": str(deal), "suits": suits, "played": played}
    return ending | {name: getattr(result.stats, name) for name in names}
