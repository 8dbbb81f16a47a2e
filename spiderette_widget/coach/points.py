"""Chances as they are written. `js/coach/points.js` must round in the same way."""


def whole(amount: float) -> int:
    """In points of 0.01, with a half rounded away from zero. Chances have four places."""
    size = (round(10_000 * abs(amount)) + 50) // 100
    return -size if amount < 0 else size


def percent(chance: float) -> str:
    """Only what is sure is written as 0% or 100%."""
    if 0 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 else f"{whole(chance)}%"
