"""What to do next time, after a mistake that has no theme. It follows the chief difference."""

from collections.abc import Sequence

from .courses import Course
from .differences import Difference
from .reasons import Reason, reason

_DIFFERENCES = {
    "tip_space": "no_space fewer_spaces no_emptying nearly_empty king_stays buries_fewer",
    "tip_runs": "run_home runs_home run_apart fewer_suited suited_at_deal",
    "tip_dig": "turns_two no_sequel more_turns deeper piled_on piled_at_deal "
    "blocked blocked_at_deal",
    "tip_places": "fewer_places",
    "tip_last_deal": "deal_buries deal_places",
    "tip_mixing": "mixes_suits",
    "tip_turn": "deals_first",
    "tip_way_on": "dead_end misses_win",
}
_TIPS = {key: tip for tip, keys in _DIFFERENCES.items() for key in keys.split()}


def tip_of(yours: Course, coachs: Course, differences: Sequence[Difference]) -> Reason | None:
    keys = (each.reason.key for each in differences)
    tip = next((_TIPS[key] for key in keys if key in _TIPS), None)
    if coachs.deals and coachs.steps and not yours.steps and tip != "tip_last_deal":
        tip = "tip_tidy"
    return reason(tip) if tip else None
