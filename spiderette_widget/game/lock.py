"""The one lock."""

import os
import threading

LOCK = threading.RLock()
"""Guards every game and widget. Observers can tie any two, so two locks would have no order."""

if hasattr(os, "register_at_fork"):  # The thread that holds it does not live on in a child.
    os.register_at_fork(after_in_child=LOCK._at_fork_reinit)  # type: ignore[attr-defined]
