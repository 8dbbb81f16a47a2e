"""What to do next time, after a mistake that has no theme or that its theme's rule does not fit."""

from collections.abc import Sequence

from .courses import Course
from .differences.marks import Difference
from .faults import Fault
from .foresight import turning_columns
from .reasons import Reason, reason

_DIFFERENCES = {
    "tip_space": "no_space fewer_spaces no_emptying nearly_empty king_stays king_at_foot "
    "buries_fewer",
    "tip_runs": "run_home runs_home run_apart fewer_suited suited_at_deal",
    "tip_dig": "turns_two no_sequel more_turns piled_on piled_at_deal blocked blocked_at_deal",
    "tip_shallow": "loads_shallow",
    "tip_places": "fewer_places",
    "tip_last_deal": "deal_buries deal_places",
    "tip_tops": "deal_top",
    "tip_mixing": "mixes_suits",
    "tip_cheap_turn": "poor_turn",
    "tip_turn": "deals_first no_turn",
    "tip_way_on": "dead_end misses_win",
}
_TIPS = {key: tip for tip, keys in _DIFFERENCES.items() for key in keys.split()}
_FAULTS = {
    "fills_later": "tip_fill_last",
    "moves_later": "tip_order",
    "can_wait": "tip_first_turn",
    "waits_for_deal": "tip_wait",
    "covers_mover": "tip_cover",
    "borrows_place": "tip_borrow",
    "passing_guest": "tip_passing",
}
_FREEING = ("to_turn_up", "to_empty", "to_dig", "to_clear")


def tip_of(
    yours: Course, coachs: Course, fault: Fault, differences: Sequence[Difference]
) -> Reason | None:
    """It follows what the move did, if that teaches something, and else the chief difference."""
    keys = (each.reason.key for each in differences)
    tip = next((_TIPS[key] for key in keys if key in _TIPS), None)
    deed = fault.reason.key if fault.reason else ""
    if deed in _FAULTS and fault.theme != "hasty_king":
        tip = _FAULTS[deed]
    elif fault.theme:
        tip = _in_place_of_rule(fault, deed, tip)
    elif coachs.deals:
        tip = _before_a_deal(yours, coachs, tip)
    elif deed == "covers_place":
        tip = tip or "tip_places"
    return reason(tip) if tip else None


def _in_place_of_rule(fault: Fault, deed: str, tip: str | None) -> str | None:
    """None where the theme's own rule fits. `tip` is that of the chief difference."""
    if fault.theme == "wasted_space" and deed.endswith("_guest"):
        return "tip_guests"
    if fault.theme != "lost_place" or (fault.gain and fault.gain.key in _FREEING):
        return None
    if fault.gain and fault.reason:
        is_shared = fault.gain.details.get("other") == fault.reason.details["card"]
        return "tip_both" if is_shared else tip
    return tip


def _before_a_deal(yours: Course, coachs: Course, tip: str | None) -> str:
    if turning_columns(yours.table):
        return "tip_price"
    if coachs.steps and yours.moves[0].is_deal and tip not in ("tip_last_deal", "tip_tops"):
        return "tip_tidy"
    return tip or "tip_idle"
