"""`functools.cached_property` as Python 3.12 has it.

In 3.11 it holds one lock for all the objects of a class while it computes. A value that needs
the games' lock could then deadlock with a thread that has that lock and asks for such a value.
"""

import sys
from contextlib import nullcontext
from functools import cached_property as cached_property  # noqa: TID251
from typing import TYPE_CHECKING

if sys.version_info < (3, 12) and not TYPE_CHECKING:

    class cached_property(cached_property):
        def __init__(self, function: object) -> None:
            super().__init__(function)
            self.lock = nullcontext()
