"""Why a position is lost, for a page. `js/story/loss.js` describes the same shape."""

from ..analysis.stories.losses import Loss
from .outbox import Message


def loss_message(loss: Loss) -> Message:
    """It names hidden cards."""
    return {
        "stuck": loss.stuck,
        "waits": [{"spot": wait.spot, "needed": wait.needed} for wait in loss.waits],
        "paragraphs": loss.paragraphs,
        "locked_in": loss.locked_in,
        "furthest": len(loss.furthest),
    }
