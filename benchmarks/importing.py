"""How long `import spiderette_widget` takes in a new interpreter."""

import subprocess
import sys
from statistics import median

RUNS = 15
PROGRAM = """
import time
started = time.perf_counter()
import spiderette_widget
print(time.perf_counter() - started)
"""


def main() -> None:
    seconds = [float(subprocess.check_output([sys.executable, "-c", PROGRAM])) for _ in range(RUNS)]
    print(
        f"import: median {median(seconds):.3f} s, slowest {max(seconds):.3f} s "
        f"of {RUNS} (target: under 0.3 s)"
    )


if __name__ == "__main__":
    main()
