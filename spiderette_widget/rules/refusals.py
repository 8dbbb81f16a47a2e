"""Every reason to refuse a move, in English. The table translates the same reasons."""

from ..errors import IllegalMoveError

REASONS = {
    "won": "The game is already won",
    "stock_empty": "The stock is empty",
    "fill_column": "Fill column {columns} before dealing",
    "fill_columns": "Fill columns {columns} before dealing",
    "dead_end": (
        "No deal is possible any more: it needs a card in each of the {columns} columns, "
        "and the table has only {count}"
    ),
    "no_column": "There is no column {column}: {game} has {count}",
    "same_column": "The cards are already in column {column}",
    "empty_source": "Column {column} is empty",
    "too_few_cards": "Column {column} does not hold {count} cards",
    "face_down": "A face-down card cannot move",
    "not_a_run": "{card} cannot move: the cards on it are not a run of its suit",
    "onto_ace": "Nothing goes on an ace",
    "king": "A king goes only to an empty column",
    "wrong_rank": "{card} cannot go on {onto}: it needs a card one rank higher",
    "wrong_suit": "{card} cannot go on {onto}: it needs the next higher card of its own suit",
    "only_king": "Only a king goes to an empty column",
    "no_place": "{card} has nowhere to go: it needs a card one rank higher, or an empty column",
    "no_place_in_suit": "{card} has nowhere to go: it needs the next higher card of its own suit",
    "not_in_column": "That card is no longer in a column",
    "other_game": "The table has changed to another game since that move was made",
    "stale_offer": "The position has changed since that was offered",
    "nothing_to_undo": "There is no move to undo",
    "nothing_to_redo": "There is no move to redo",
    "waiting": "The cards that this shows are not known yet",
    "shows_needed": "Say which cards this shows, from left to right, as in shows='7H'",
    "shows_count": "The number of cards that show is {count}, but shows names {given}",
    "none_left": "No {card} is left to come; if it is right, correct the card that was a slip",
    "seen_before": "That card was entered as {known}, not {card}; correct it if that was a slip",
    "relied_on": "With {card} there, move {number} would be illegal; undo that move first",
    "unknown_cards": (
        "The solver needs every card, and {count} are not known yet. The coach can still advise"
    ),
    "history_full": "A game holds at most {count:,} moves, branches included",
}


def refusal(reason: str, **details: object) -> IllegalMoveError:
    """The error for one of `REASONS`. Cards among the details are names, such as "7♥"."""
    return IllegalMoveError(REASONS[reason].format(**details), reason, details)
