"""Why a line is worth playing, drawn from what it does. A table translates the same keys."""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

from ..rules.moves import Move
from ..rules.observations import Observation
from .foresight import foresee, turning_columns

REASONS = {
    "wins": "wins the game",
    "turns_up": "turns up a card in column {column}",
    "turns_up_two": "turns up cards in columns {column} and {other}",
    "deals": "deals the next cards",
    "deals_now": "brings new cards, as the coach sees nothing to gain first",
    "completes_run": "completes a run",
    "completes_runs": "completes {count} runs",
    "empties": "empties column {column}",
    "empties_several": "empties {count} columns",
    "suits_one": "puts a card on its own suit",
    "suits_several": "puts {count} cards on their own suit",
    "fills": "fills every column",
    "builds": "puts more cards in order of rank",
    # These are the aims of parts, with some of those above.
    "builds_run": "builds the run {run}",
    "makes_way": "makes way for a later move of {card}",
    "clears_place": "uncovers {under}, as a place for {card}",
    "frees_card": "uncovers {under}, so that it can move",
    "parks": "parks {card}, to move it on later",
    "unblocks": "takes {card} off {under}, where it does not fit",
    "opens_place": "uncovers {card}, so that a new card one rank lower has a place",
    "opens_suit": "uncovers {card}, since an unseen card would fit on it in suit",
    "bares_for_deal": "uncovers {card} before the deal, so that only the new card will lie on it",
    "lightens": "leaves fewer cards on the face-down ones in column {column}",
    "fills_column": "fills column {column}, since a deal needs every column filled",
    "fills_columns": "fills empty columns, since a deal needs every column filled",
    "prepares": "sets up the table for the next cards",
    "dodges_deal": "takes {card} out of the way of the last deal",
    "shortens": "shortens column {column} to make it easier to empty",
    "rated": "uncovers {card} in column {column}, "
    "for a gain that the coach puts at {points} points",
    "rated_slightly": "uncovers {card} in column {column}, "
    "for a gain that the coach puts at a point or less",
    "uncovers": "leaves {card} on top of column {column}",
    "proven": "keeps to a line that is proven to win",
    "shifts": "moves {card} to column {column}",
    # Each of these is the whole reason for an advice with no moves.
    "won": "the game is already won",
    "no_way": "there is no way on, so the game cannot be won",
    "none_found": "the coach sees no way on, though it could not try every line",
    # The rest are whole sentences. These say how two tables differ.
    "dead_end": "After your line, the coach finds no way to turn up a card, deal or win.",
    "misses_win": "The coach's line wins the game, and yours does not yet.",
    "run_home": "The coach's line sends a whole run home, which yours leaves on the table.",
    "runs_home": "The coach's line sends {coachs} whole runs home, and yours sends {yours}.",
    "turns_two": "The coach's line turns up two cards, and yours only one.",
    "no_space": "Your line leaves no empty column. The coach's leaves column {column} empty.",
    "fewer_spaces": "The coach's line leaves {coachs} columns empty, and yours leaves {yours}.",
    "deals_first": "Your line deals new cards on top of the old. "
    "The coach's turns up a card in column {column} with no deal.",
    "no_turn": "After your move, no card can be turned up without a deal. "
    "The coach's line turns one up in column {column}.",
    "poor_turn": "After your move a card can still be turned up, but only at a price, so a deal is "
    "then better. The coach's line turns one up in column {column} with no deal.",
    "run_apart": "The coach's line leaves {run} as one run of one suit. Yours leaves it in pieces.",
    "blocked": "Your line leaves {under} buried under {card} in column {column}. "
    "The coach's does not.",
    "fewer_places": "The coach's line leaves {card} on top, as a place for the card that turns up. "
    "Of the {unseen} unseen cards, {coachs} would fit on a card, against {yours} after yours.",
    "no_sequel": "After the coach's line, a second card can be turned up within two moves, in "
    "column {column}. After yours, a second card takes more moves or some luck.",
    "no_emptying": "After the coach's line, {card} onto {onto} would empty column {column}. "
    "After yours, no one move empties a column.",
    "nearly_empty": "The coach's line leaves only {run} in column {column}, "
    "which is then easier to empty.",
    "king_stays": "Your line leaves {card} holding column {column}, and a king fits on no card. "
    "The coach's leaves only {run} there, which is easier to move away.",
    "king_at_foot": "Your line leaves {card} at the foot of column {column}, and a king fits on "
    "no card. The coach's has {other} there, which can leave again.",
    "piled_on": "Your line leaves {yours} separate runs on the face-down cards of column {column}. "
    "The coach's leaves only {coachs}.",
    "loads_shallow": "Your line leaves more runs on column {column}, which has only {yours} face "
    "down and so is nearer to being cleared. The coach leaves more on column {other}, which has "
    "{coachs}.",
    "fewer_suited": "The coach's line leaves {coachs} cards on the next card of their own suit, "
    "and yours leaves {yours}. Only such cards move together.",
    "more_turns": "After the coach's line, {coachs} columns are within two moves of turning up "
    "another card. After yours, only {yours}.",
    "deal_buries": "The last deal falls only on columns 1 to {count}, so after your line it "
    "buries {card}. The coach first moves that card to column {column}, out of its"
    " reach.",
    "deal_places": "The last deal falls only on columns 1 to {count}. Beyond them the coach keeps"
    " {card} on top, as a place for a new card. In all, {coachs} unseen cards would fit in those "
    "further columns, against {yours} after your line.",
    "blocked_at_deal": "Your line leaves {under} buried under {card} in column {column}. The coach "
    "has the two apart when it deals.",
    "piled_at_deal": "Not counting the deal, your line leaves {yours} separate runs on the "
    "face-down cards of column {column}. The coach's leaves only {coachs}.",
    "suited_at_deal": "Not counting the deal, the coach's line leaves {coachs} cards on the next "
    "card of their own suit, and yours leaves {yours}. Only such cards move "
    "together.",
    "mixes_suits": "Your line leaves {card} on {under} in column {column}, and two suits cannot "
    "move together. The coach keeps those cards apart.",
    "tidied": "Before the deal covers column {column}, the coach puts {card} on {onto} there. Your "
    "line leaves those two cards apart, in columns {own} and {other}.",
    "buries_fewer": "Column {column} has no face-down cards, and the coach makes it easier to "
    "empty first. Your line leaves {yours} separate runs there for the deal to bury, and the "
    "coach's only {coachs}.",
    "deal_top": "The deal covers {card} in your column {column}, and {other} in the coach's. The "
    "new card is likelier to fit on the coach's, which takes {coachs} of the unseen cards against "
    "{yours}.",
    "slight": "The coach can name only a small way in which its table is better.",
    "subtle": "The coach can name no clear way in which its table is better. The cost is its "
    "estimate, which you can test by playing both lines out.",
    # These say what a move did that the coach's line does not.
    "borrows": "You fill an empty column with {card}. The coach uses one to park {other}, "
    "and later moves it on.",
    "needs_no_space": "You fill an empty column with {card}. The coach's line fills none.",
    "other_guest": "You give an empty column to {card}. The coach gives one to {other}.",
    "twin_guest": "You give an empty column to the {card} from column {own}. The coach gives one "
    "to the {card} from column {column}.",
    "passing_guest": "You give an empty column to {card}. "
    "The coach gives one to {other}, which can then leave it again, for {onto}.",
    "own_suit": "You put {card} on {onto}. The coach finds it a place in its own suit, on {other}.",
    "takes_place": "Your {card} takes the place on {onto} that the coach needs for the {other} in "
    "column {column}.",
    "borrows_place": "Your move comes too early. The coach first lends the place on {onto} to the"
    " {other} from column {column}, and makes your move later.",
    "takes_twins_place": "You put the {card} from column {own} on {onto}. The coach gives that "
    "place to the {other} from column {column}.",
    "takes_buried_twins_place": "You put the {card} from column {own} on {onto}. The coach keeps "
    "that place for the {other} in column {column}, which it first digs out from under {over}.",
    "covers_mover": "Your {card} covers {onto}. The coach puts nothing on that card, and moves it "
    "to column {column}.",
    "fills_later": "The coach also gives an empty column to {card}, but first uses one for "
    "{other}.",
    "can_wait": "{card} onto {onto} turns up a card, but it can wait. The coach turns up another "
    "card first, and so keeps {onto} free for that one. Your move will still be there.",
    "uses_place": "{card} onto {onto} turns up nothing, and uses up the place on {onto}. The "
    "coach turns up a card first, and can still make your move once it has seen the card.",
    "waits_for_deal": "{card} onto {onto} can wait, since the last deal covers neither card. The "
    "coach deals first, and can still make that move once it has seen the new "
    "cards.",
    "moves_later": "Your move comes too early. The coach moves {card} too, but moves {other} "
    "first.",
    "moves_elsewhere": "The coach finds another place for {card}, in column {column}.",
    "covers_place": "Your {card} uses up the place on {onto}. The coach leaves that place free "
    "for a new card.",
    "leaves_card": "The coach leaves {card} in column {column} for now.",
    "tidies_first": "The coach deals too, but first makes moves that the new cards may block.",
    "pins": "Your {card} pins {onto} under another suit, so the two cannot move together. The "
    "coach moves {run} to column {column}.",
    "pins_early": "Your {card} pins {onto} under another suit, so the two cannot move together. "
    "The coach first moves {run} to column {column}, and makes your move only later.",
    # These say what the coach gains by the move that one of those names.
    "to_turn_up": "Moving {card} off column {source} turns up a card there.",
    "to_empty": "Moving {card} empties column {source}.",
    "to_dig": "Moving {card} off column {source} lets the coach go on to turn up a card there.",
    "to_clear": "Moving {card} off column {source} lets the coach go on to empty that column.",
    "to_move_on": "Moving {card} off column {source} uncovers {under}, which then goes to an "
    "empty column.",
    "to_move_onto": "Moving {card} off column {source} uncovers {under}, so that the coach can "
    "put {run} on {onto}.",
    "to_build_on": "Moving {card} off column {source} uncovers {under}, as a place for {other}.",
    "to_open": "Moving {card} off column {source} uncovers {under}, as a place for a new card.",
    # These lead up to the differences.
    "played_far": "Even with the best play after your move, your table ends up worse.",
    "played_on": "After your move the best that you can do is {moves}, which still leaves a worse"
    " table.",
    "both_turn_up": "Both lines turn up a card, so what counts is the table that they leave.",
    "yours_turns_up": "Your line does turn up a card, but the coach's gains more without one.",
    "yours_keeps_space": "Your line does keep more columns empty, but the coach gains more by "
    "filling them.",
    # These say what to do next time, where no theme does.
    "tip_tidy": "Before you deal, make the moves that sort the table. The new cards may block "
    "them.",
    "tip_last_deal": "Before the last deal, move the cards that you will need out of its reach.",
    "tip_space": "Of two lines, prefer the one that brings a column nearer to being empty.",
    "tip_runs": "Build what you can in one suit before you make a move that cannot be taken back.",
    "tip_dig": "Of two lines, prefer the one that leaves the fewest separate runs on the face-"
    "down cards that you will dig for next.",
    "tip_tops": "Before a deal, leave on top the cards that a new card is likely to fit on, above"
    " all in the columns that you can empty.",
    "tip_price": "A card turned up is not always worth its price. First see what the move would "
    "cover or use up.",
    "tip_idle": "Before a deal, make only those moves that leave the columns easier to dig "
    "through.",
    "tip_cover": "Before you cover a card, check whether it has to move first.",
    "tip_wait": "If a move will still be there after the next cards show, look at those cards "
    "first.",
    "tip_first_turn": "Of two moves that turn up a card, first play the one that covers the less "
    "useful place.",
    "tip_borrow": "Before you fill a place for good, see whether another card can borrow it first.",
    "tip_both": "When two cards want one place, see whether one of them uncovers a place for the "
    "other.",
    "tip_guests": "Before you fill an empty column, compare what each move into it would uncover.",
    "tip_passing": "Give an empty column to a card that can leave it again.",
    "tip_cheap_turn": "Before a move that cannot be taken back, see what it will then cost to turn "
    "up a card.",
    "tip_order": "Before a move that cannot be taken back, make the useful moves that it would "
    "block.",
    "tip_fill_last": "Do the sorting that needs an empty column before you fill it.",
    "tip_shallow": "Dig where the fewest cards are face down, and pile cards on the deep columns.",
    "tip_places": "Before you turn up a card, keep on top the ranks on which most of the unseen "
    "cards would fit.",
    "tip_mixing": "Put a card on another suit only if you gain something by moving it.",
    "tip_turn": "Before you move, check that you will still be able to turn up a card with no "
    "deal.",
    "tip_way_on": "Before a move that cannot be taken back, work out what can follow it.",
    # These say why a move costs less than a point.
    "is_advised": "That is what the coach would play.",
    "can_undo": "It can be taken back.",
    "transposes": "The coach's line can still follow it, and leads to the same table.",
    "as_good": "The coach rates it about as high as its own line.",
    "no_rival": "The coach has no line to set against it.",
}


class Reason(NamedTuple):
    """A key of `REASONS`, and the numbers and the cards, such as "7♥", for its clause."""

    key: str
    details: dict[str, int | str]

    def __str__(self) -> str:
        return REASONS[self.key].format(**self.details)


def reason(key: str, **details: int | str) -> Reason:
    return Reason(key, details)


def clauses(reasons: Sequence[Reason]) -> str:
    return ", and ".join(map(str, reasons))


def ending(after: Observation, move: Move) -> Reason:
    """What a way out does, from the table foreseen after it."""
    if after.is_won or move.is_deal:
        return reason("deals" if move.is_deal else "wins")
    column, *others = turning_columns(after)
    if others:
        return reason("turns_up_two", column=column, other=others[0])
    return reason("turns_up", column=column)


def reasons_for(seen: Observation, line: Sequence[Move], is_complete: bool) -> tuple[Reason, ...]:
    """One clause or two: how the line ends, and the best of what else it gains."""
    if not line:
        return (reason("won" if seen.is_won else "no_way" if is_complete else "none_found"),)
    after = reduce(foresee, line, seen)
    if after.is_won:
        return (reason("wins"),)
    if line[0].is_deal:
        return (reason("deals_now"),)
    gains = _gains(seen, after)
    if line[-1].is_deal:
        if not all(seen.columns) and all(after.columns):
            gains.append(reason("fills"))
        return (*gains[:1], reason("deals"))
    return (ending(after, line[-1]), *gains[:1])


def _gains(seen: Observation, after: Observation) -> list[Reason]:
    """What is better on the table than it was, the greatest first."""
    gains = []
    if runs := len(seen.deck) - len(after.deck):
        gains.append(_counted("completes_run", "completes_runs", runs))
    pairs = enumerate(zip(seen.columns, after.columns, strict=True), 1)
    emptied = [number for number, (old, new) in pairs if old and not new]
    # A column that is emptied only by filling another is no gain.
    if after.columns.count(()) > seen.columns.count(()):
        several = reason("empties_several", count=len(emptied))
        gains.append(several if emptied[1:] else reason("empties", column=emptied[0]))
    old, new = _steps(seen), _steps(after)
    if (suited := sum(new) - sum(old)) > 0:
        gains.append(_counted("suits_one", "suits_several", suited))
    if len(new) > len(old):
        gains.append(reason("builds"))
    return gains


def _counted(one: str, several: str, count: int) -> Reason:
    return reason(one) if count == 1 else Reason(several, {"count": count})


def _steps(seen: Observation) -> list[bool]:
    """For each card that lies on one a rank higher, whether that is of its suit."""
    return [
        under.suit == card.suit
        for column in seen.columns
        for under, card in pairwise(column)
        if under.rank == card.rank + 1 and card.face_up
    ]
