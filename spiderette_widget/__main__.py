"""`python -m spiderette_widget` is the `spiderette` command."""

import sys

from .cli import main

if __name__ == "__main__":
    sys.exit(main())
