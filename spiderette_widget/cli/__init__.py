"""The `spiderette` command."""

import io
import os
import sys
from collections.abc import Sequence

from ..errors import SpideretteError
from .arguments import build_parser
from .exits import Exit


def main(words: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        # On Windows a pipe has a code page without the signs of the suits.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    options = build_parser().parse_args(words)
    try:
        code: Exit = options.run(options)
        sys.stdout.flush()
    except SpideretteError as error:
        print(f"spiderette {options.command}: error: {error}", file=sys.stderr)
        return Exit.BAD_INPUT
    except KeyboardInterrupt:
        return Exit.INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would fail again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return Exit.FAILED
    return code
