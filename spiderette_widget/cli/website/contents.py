"""Which of a teacher's files go into a site. Whatever is in one, every visitor can read."""

import hashlib
import io
import json
import re
import sys
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from ...errors import OptionError, SaveFileError
from ...storage.textfiles import as_path, decode, reading
from ...wording import counted
from ..examples import copy_examples

Cell = dict[str, Any]

# The second is the head of the marks that `nbgrader export` writes.
_MARKS = re.compile(
    rb"BEGIN (SOLUTION|HIDDEN TESTS|MARK SCHEME)|\A\W{0,4}assignment\W{1,3}(student|duedate)\W"
)
_MOST_LISTED, _MOST_UNPACKED = 20, 50_000_000


def gather_notebooks(work: Path, own: Sequence[str], site: Path) -> Path:
    """The examples, and the user's own files, which take the place of any of the same name."""
    folder = work / "files"
    copy_examples(folder, answers=False)
    sources: dict[Path, Path] = {}
    for source, name, data in _chosen([as_path(path) for path in own], site):
        if sources.setdefault(name, source).resolve() != source.resolve():
            raise OptionError(f"{sources[name]} and {source} would both be {name} in the site")
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def visible_files(folder: Path) -> Iterator[Path]:
    for entry in sorted(folder.iterdir()):
        if entry.name.startswith((".", "__pycache__")):
            continue
        if entry.is_file():
            yield entry
        elif entry.is_dir() and not entry.is_symlink():
            yield from visible_files(entry)


def holds_answers(file: Path) -> bool:
    """By nbgrader's marks. A cell with the role of a solution needs none to be wholly an answer."""
    data = _read(file)
    with suppress(zipfile.BadZipFile, RuntimeError), zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = (archive.open(name).read(_MOST_UNPACKED) for name in archive.namelist())
        if any(map(_has_answers, members)):
            return True
    return _has_answers(data)


def _has_answers(data: bytes) -> bool:
    # Without its NUL bytes, the ASCII in UTF-16 or UTF-32 reads as it does in any other text.
    if _MARKS.search(data.replace(b"\0", b"")):
        return True
    return any(_role(cell).get("solution") and not _is_blank(cell) for cell in _cells(data) or ())


def _chosen(given: list[Path], site: Path) -> Iterator[tuple[Path, Path, bytes]]:
    """Each file that goes out, with its name in the site and its contents."""
    folders = [path for path in given if path.is_dir()]
    named = [path for path in given if path not in folders]
    for file in named:
        data = _read(file)
        if _is_notebook(file):
            if _cells(data) is None:
                raise OptionError(f"{file} is not a notebook that Jupyter could open")
            data = _as_utf8(data)
        if holds_answers(file):
            print(f"Left out {file}, which holds worked answers or marks.", file=sys.stderr)
        else:
            yield file, _name_in_site(file, folders), data

    unknown, passed = [], {file.resolve() for file in named}
    for folder in folders:
        with reading(folder):
            files = [file for file in visible_files(folder) if file.resolve() not in passed]
        for file in files:
            if _is_released(file):
                yield file, _name_in_site(file, [folder]), _as_utf8(_read(file))
            elif not file.resolve().is_relative_to(site.resolve()):
                unknown.append(file)
    if unknown:
        rest = len(unknown) - _MOST_LISTED
        print(
            f"Left out {counted(len(unknown), 'file')} that might be private. A folder gives only "
            "the blank notebooks in nbgrader's release/. To publish another file, name it too.",
            *unknown[:_MOST_LISTED],
            *[f"and {rest} more"] * (rest > 0),
            sep="\n    ",
            file=sys.stderr,
        )


def _name_in_site(file: Path, folders: list[Path]) -> Path:
    """A folder keeps its name, and a file in it keeps its place."""
    place = file.parent.resolve() / file.name
    for folder in map(Path.resolve, folders):
        if place.is_relative_to(folder):
            return place.relative_to(folder.parent)
    return Path(file.name)


def _is_released(file: Path) -> bool:
    """Whether nbgrader made this for students. Anywhere else, a teacher may have written in it."""
    in_place = file.resolve().parent.parent.name == "release"
    if not (in_place and _is_notebook(file)) or holds_answers(file):
        return False
    cells = _cells(_read(file)) or []
    has_run = any(cell.get("outputs") or cell.get("execution_count") for cell in cells)
    return not has_run and any(_role(cell).get("solution") for cell in cells)


def _is_blank(cell: Cell) -> bool:
    """nbgrader takes this checksum of a solution cell once it has cleared the answer from it."""
    role = _role(cell)
    try:
        is_graded = bool(role.get("grade"))
        parts = ["".join(cell["source"]), cell["cell_type"], is_graded, True, False]
        parts += [role["grade_id"], *([float(role["points"])] if is_graded else [])]
        digest = hashlib.md5("".join(map(str, parts)).encode(), usedforsecurity=False)
    except (KeyError, TypeError, ValueError):
        return False
    return digest.hexdigest() == role.get("checksum")


def _role(cell: Cell) -> dict[str, Any]:
    metadata = cell.get("metadata")
    role = metadata.get("nbgrader") if isinstance(metadata, dict) else None
    return role if isinstance(role, dict) else {}


def _cells(data: bytes) -> list[Cell] | None:
    """Of a notebook under any name, such as a backup. Any other file has none."""
    try:
        cells = json.loads(_as_utf8(data))["cells"]
    except (SaveFileError, ValueError, KeyError, TypeError, RecursionError):
        return None
    return cells if isinstance(cells, list) and all(isinstance(c, dict) for c in cells) else None


def _is_notebook(file: Path) -> bool:
    return file.suffix.lower() == ".ipynb"


def _as_utf8(data: bytes) -> bytes:
    return decode(data, limit=len(data)).encode()


def _read(file: Path) -> bytes:
    with reading(file):
        return file.read_bytes()
