"""Generate the students' copies of the lessons from their sources in examples/answers/.

Run: python scripts/make_lessons.py [--check]. It first gives each source's cells the metadata that
nbgrader reads, going by what they hold. With --check it writes nothing, and fails if it would.
"""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

import nbformat

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
HEADING = re.compile(r"^### Exercise (\w+)\.(\d+): .* \((\d+) points?\)$", re.M)


def labelled(path: Path) -> str:
    """A source with no outputs, and with a role for each answer, check and `setup` cell."""
    notebook = nbformat.read(path, as_version=4)
    number, points = "name", 0  # An answer before the first exercise is the student's name.
    for cell in notebook.cells:
        if cell.cell_type != "code":
            if heading := HEADING.search(cell.source):
                number, points = f"{heading[1]}_{heading[2]}", int(heading[3])
            continue
        cell.outputs, cell.execution_count = [], None
        cell.metadata.pop("nbgrader", None)
        if "BEGIN SOLUTION" in cell.source:
            cell.metadata.nbgrader = role(f"answer_{number}", solution=True, locked=False)
        elif "@search.exercise" in cell.source:
            if f"def check_{number}(" not in cell.source:
                sys.exit(f"{path.name}: a check_N_M must follow '### Exercise N.M: … (P points)'")
            cell.metadata.nbgrader = role(f"check_{number}", grade=True, points=points)
        elif "setup" in cell.metadata.get("tags", []):
            cell.metadata.nbgrader = role(f"setup_{cell.id}")
    return f"{nbformat.writes(notebook)}\n"


def role(name: str, **fields: Any) -> dict[str, Any]:
    read_only = {"grade": False, "solution": False, "task": False, "locked": True}
    return {"grade_id": name, "schema_version": 3, **read_only, **fields}


def generated() -> dict[Path, str]:
    """What each source and each student's copy should hold."""
    sources = {path: labelled(path) for path in sorted(EXAMPLES.glob("answers/*.ipynb"))}
    with tempfile.TemporaryDirectory() as course:
        shutil.copy(EXAMPLES / "nbgrader_config.py", course)
        source, release = Path(course, "source", "all"), Path(course, "release", "all")
        source.mkdir(parents=True)
        for path, text in sources.items():
            (source / path.name).write_text(text, encoding="utf-8")
        command = ["nbgrader", "generate_assignment", "all", "--log-level=ERROR"]
        # nbgrader runs programs of this environment by their bare names.
        programs = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
        environment = {**os.environ, "PATH": programs}
        subprocess.run([sys.executable, "-m", *command], cwd=course, env=environment, check=True)
        copies = {EXAMPLES / path.name: path.read_text("utf-8") for path in release.iterdir()}
    return sources | copies


def main(check: bool) -> None:
    for path, text in generated().items():
        if path.exists() and path.read_text(encoding="utf-8") == text:
            continue
        name = path.relative_to(EXAMPLES.parent)
        if check:
            sys.exit(f"{name} is out of step. Edit the source, and run scripts/make_lessons.py.")
        path.write_text(text, encoding="utf-8", newline="\n")
        print(f"Wrote {name}")


if __name__ == "__main__":
    main("--check" in sys.argv[1:])
