"""The kernels' speed beside another commit's, such as the last release, in turns in one run.

python benchmarks/kernels.py COMMIT
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parents[1]
ROUNDS = 3
FIRST_USE = "import spiderette_widget as sp; start = sp.deal(1); sp.solve(start); sp.advise(start)"
PROGRAM = """
import json, statistics, time
import spiderette_widget as sp

def timed(ask, *given, **options):
    began = time.process_time()
    return ask(*given, **options), 1000 * (time.process_time() - began)

sp.solve(sp.deal(1)), sp.advise(sp.deal(1))
time.sleep(2)
solves = [timed(sp.solve, sp.deal(n), max_states=20_000)[1] for n in range(1, 401)]
advice = []
for number in range(101, 109):
    game = sp.Game(deal=number)
    while (asked := timed(sp.advise, game))[0].moves:
        advice.append(asked[1])
        game.play(asked[0].moves)
hard = [timed(sp.solve, sp.deal(n, suits=4), max_states=300_000) for n in (284, 538, 854)]
speed = sum(result.stats.states for result, _ in hard) / sum(spent for _, spent in hard)
print(json.dumps([statistics.median(solves), statistics.median(advice), speed]))
"""
ROWS = (
    ("median two-suit solve, ms", min, "at most 1"),
    ("median advice, ms", min, "at most 1.2"),
    ("states a millisecond on hard deals", max, "at least 0.8"),
)


def run(folder: Path, *words: str) -> bytes:
    env = os.environ | {"PYTHONPATH": str(folder)}
    return subprocess.check_output([sys.executable, *words], cwd=folder, env=env)


def first_use() -> float:
    """An install compiles its Python as it installs, and keeps nothing else between processes."""
    began = time.perf_counter()
    run(ROOT, "-c", FIRST_USE)
    return time.perf_counter() - began


def main(other: Path) -> None:
    if (other / "spiderette_widget" / "compiling").exists():
        run(other, "-m", "spiderette_widget", "compile")
    rounds = [[json.loads(run(at, "-c", PROGRAM)) for at in (ROOT, other)] for _ in range(ROUNDS)]
    for index, (name, best, target) in enumerate(ROWS):
        now, then = (best(each[side][index] for each in rounds) for side in (0, 1))
        print(f"{name}: {now:.2f} against {then:.2f}, {now / then:.2f} times (target: {target})")
    seconds = statistics.median(first_use() for _ in range(5))
    print(f"a new process imports, solves and advises in {seconds:.2f} s (target: 0.5)")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        files = subprocess.check_output(["git", "archive", sys.argv[1]], cwd=ROOT)
        subprocess.run(["tar", "-xC", folder], input=files, check=True)
        main(Path(folder))
