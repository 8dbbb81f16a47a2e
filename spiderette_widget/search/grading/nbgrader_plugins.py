"""What `examples/nbgrader_config.py` plugs into nbgrader, which does all of the marking."""

import csv
import json
import re
from pathlib import Path
from typing import Any

from nbgrader.plugins import ExportPlugin, FileNameCollectorPlugin
from nbgrader.preprocessors import ClearSolutions


class LeaveBlanks(ClearSolutions):  # type: ignore[misc]
    """`### BEGIN SOLUTION: return ...` leaves `return ...` in place of its solution."""

    code_stub: dict[str, str]

    def preprocess_cell(self, cell: Any, resources: Any, cell_index: int) -> Any:
        begin = re.escape(self.begin_solution_delimeter)
        blanks = re.findall(rf"{begin}(?:: *(.+))?", cell.source)
        stubs = self.code_stub
        self.code_stub = dict.fromkeys(stubs, "\0") if any(blanks) else stubs
        try:
            cell, resources = super().preprocess_cell(cell, resources, cell_index)
        finally:
            self.code_stub = stubs
        for blank in blanks:
            cell.source = cell.source.replace("\0", blank or "raise NotImplementedError()", 1)
        return cell, resources


class CollectByName(FileNameCollectorPlugin):  # type: ignore[misc]
    """Takes `ada.ipynb`, or a notebook of any name in the folder `ada`, for the work of `ada`."""

    def collect(self, submitted_file: str) -> dict[str, str] | None:
        app, path = self.parent, Path(submitted_file)
        folder = Path(app._format_collect_path(app.extracted_directory))
        if not _is_notebook(path, folder):
            return None
        course = app.coursedir
        release = Path(course.format_path(course.release_directory, ".", course.assignment_id))
        lessons = sorted(release.glob("*.ipynb"))
        if not lessons:
            app.fail(f"Run `nbgrader generate_assignment {course.assignment_id}` first.")
        student = _student_of(path, folder)
        theirs = [
            each
            for each in sorted(folder.rglob("*.ipynb"))
            if _is_notebook(each, folder) and _student_of(each, folder) == student
        ]
        # The wrong notebook is collected if there is no other, so that its student gets a row.
        lesson = _lesson_of(path, lessons)
        if lesson is None and any(_lesson_of(each, lessons) for each in theirs):
            return None
        copies = [each for each in theirs if _lesson_of(each, lessons) == lesson]
        lesson = lesson or lessons[0]
        if path != max(copies, key=lambda each: (_answered(each, lesson), each.stat().st_mtime)):
            return None
        if len(copies) > 1:
            names = ", ".join(str(each.relative_to(folder)) for each in copies if each != path)
            told = "%s handed in %d copies. Marking %s, and not %s"
            app.log.warning(told, student, len(copies), path.relative_to(folder), names)
        return {"student_id": student, "file_id": lesson.name}


def _student_of(path: Path, folder: Path) -> str:
    first, *rest = path.relative_to(folder).parts
    # nbgrader reads a student's name as a glob pattern.
    return re.sub(r"[][*?]", "_", first if rest else path.stem).strip()


def _answered(notebook: Path, lesson: Path) -> int:
    """How many of the answer cells differ from the blank lesson's."""

    def answers(path: Path) -> set[tuple[str, str]]:
        cells = json.loads(path.read_bytes())["cells"]
        roles = [(cell["metadata"].get("nbgrader", {}), cell["source"]) for cell in cells]
        return {(role["grade_id"], "".join(text)) for role, text in roles if role.get("solution")}

    try:
        return len(dict(answers(notebook) - answers(lesson)))
    except (ValueError, LookupError, TypeError):  # A damaged file.
        return -1


def _is_notebook(path: Path, folder: Path) -> bool:
    """Jupyter's checkpoints and the copies that macOS packs are hidden, and are no one's work."""
    hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
    return path.suffix == ".ipynb" and path.is_file() and not hidden


def _lesson_of(notebook: Path, lessons: list[Path]) -> Path | None:
    """Told by the names of its checks, since files get renamed."""

    def checks(path: Path) -> set[bytes]:
        return set(re.findall(rb'"grade_id":\s*"(check[^"]*)"', path.read_bytes()))

    return next((lesson for lesson in lessons if checks(lesson) & checks(notebook)), None)


class MarksByExercise(ExportPlugin):  # type: ignore[misc]
    """A row for each submission, with a column for each check.

    nbgrader's own table gives 0 to a notebook that it could not run. Here the score is left empty.
    """

    def export(self, gradebook: Any) -> None:
        rows = [
            _row(submission)
            for assignment in gradebook.assignments
            if not self.assignment or assignment.name in map(str, self.assignment)
            for submission in sorted(assignment.submissions, key=lambda each: each.student_id)
            if not self.student or submission.student_id in map(str, self.student)
        ]
        first = ["assignment", "student", "score", "max_score", "note"]
        columns = list(dict.fromkeys([*first, *(column for row in rows for column in row)]))
        # Excel takes a file for UTF-8 only if it starts with a byte order mark.
        with Path(self.to or "grades.csv").open("w", encoding="utf-8-sig", newline="") as file:
            writer = csv.DictWriter(file, columns)
            writer.writeheader()
            writer.writerows(rows)


def _row(submission: Any) -> dict[str, str]:
    grades = [grade for notebook in submission.notebooks for grade in notebook.grades]
    marks = {
        grade.name: "" if grade.auto_score is grade.manual_score is None else f"{grade.score:g}"
        for grade in sorted(grades, key=lambda grade: grade.name)
    }
    unmarked = [name for name, mark in marks.items() if not mark]
    score = max(0, submission.score - submission.late_submission_penalty)
    return {
        "assignment": _as_text(submission.assignment.name),
        "student": _as_text(submission.student_id),
        "score": "" if unmarked else f"{score:g}",
        "max_score": f"{submission.max_score:g}",
        "note": f"not marked: {' '.join(unmarked)}" if unmarked else "",
        **marks,
    }


def _as_text(words: str) -> str:
    """A spreadsheet would run a name that starts as a formula does."""
    return "'" + words if words.startswith(("=", "+", "-", "@")) else words
