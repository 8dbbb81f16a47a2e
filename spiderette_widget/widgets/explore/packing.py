"""The forms in which a search travels to the browser."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ...solver.verdicts import Stats

Data = dict[str, Any]


def pack(kind: str, /, **columns: ArrayLike) -> Data:
    """Columns of one kind of number ("i4", "f4" or "f8"), for `js/explore/columns.js`."""
    with np.errstate(over="ignore"):
        return {
            name: {"type": kind, "bytes": np.asarray(values).astype(f"<{kind}").tobytes()}
            for name, values in columns.items()
        }


def sendable(text: str) -> str:
    """Text without the lone surrogates that no message can carry."""
    return text.encode(errors="replace").decode()


def caption(key: str, **details: str | float | None) -> Data:
    """Something to say, for `js/explore/captions.js` to put into words."""
    return {"key": key} | {k: sendable(v) if isinstance(v, str) else v for k, v in details.items()}


def heading(tone: str, badge: str, ending: Data, stats: Stats) -> Data:
    """How a search ended, and its figures."""
    names = ("peak_frontier", "depth", "branching_factor", "seconds")
    return {
        "outcome": {"tone": tone, "badge": badge, "ending": ending},
        "totals": {name: getattr(stats, name) for name in names},
        "inferred": list(stats.inferred),
    }
