"""`spiderette site`: a static site that runs the package in the visitor's browser.

index.html, page/   the table, with no notebook around it
python/             Pyodide and every wheel
jupyter/            JupyterLite, with the notebooks
"""

import shutil
import sys
import tempfile
from argparse import Namespace
from pathlib import Path

from ...errors import OptionError
from ...storage.textfiles import as_path, reading, writing
from ..exits import Exit
from .bytecode import add_bytecode
from .caching import stamp_scripts
from .contents import gather_notebooks, holds_answers, visible_files
from .fetching import BuildError
from .jupyterlite import add_jupyterlite, install_jupyterlite
from .own_wheel import licence_files
from .python import add_python

_PAGES = Path(__file__).with_name("pages")
_MARK = ".spiderette-site"
_ENTRIES = ("index.html", "page", "python", "jupyter", "LICENSE", "NOTICES.txt")
_NOTICE = f"""
{"-" * 80}

This site also holds these, each under its own terms.

python/pyodide.*: Pyodide, under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/).
Its source is at https://github.com/pyodide/pyodide. It holds Python, whose standard library is in
python/python_stdlib.zip, under the Python Software Foundation License
(https://docs.python.org/3/license.html).

python/*.whl: Python packages. Each is a zip file, and states its terms in its .dist-info folder.

jupyter/: JupyterLite, under the BSD 3-Clause License (https://github.com/jupyterlite/jupyterlite).
The files named third-party-licenses.json there give the terms of what it holds.
"""


def site(options: Namespace) -> Exit:
    folder = as_path(options.folder).absolute()
    _check_folder(folder)
    others = _other_files(folder)
    with tempfile.TemporaryDirectory(prefix="spiderette-", ignore_cleanup_errors=True) as name:
        work, built = Path(name), Path(name, "site")
        notebooks = gather_notebooks(work, options.notebooks, folder)
        _list_contents(notebooks, others)
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
        try:
            print("Fetching JupyterLite…", flush=True)
            tools = install_jupyterlite(work)
            print("Fetching Python for the browser…", flush=True)
            add_python(built / "python", tools, options.pyodide, plots=not options.no_plots)
            print("Building the site…", flush=True)
            add_bytecode(built / "python", work)
            add_jupyterlite(built / "jupyter", tools, notebooks)
        except BuildError as error:
            print(f"spiderette site: error: {error}", file=sys.stderr)
            return Exit.FAILED
        _add_first_page(built)
        stamp_scripts(built)
        with writing(folder):
            _publish(built, folder)
    print(
        f"The site is in {folder}. Copy that folder to any web host, or try it with:\n\n"
        f'    python -m http.server --bind 127.0.0.1 --directory "{folder}"\n'
    )
    return Exit.DONE


def _check_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise OptionError(f"{folder} is a file; name a folder for the site")
    taken = [name for name in _ENTRIES if (folder / name).exists()]
    if taken and not (folder / _MARK).exists():
        raise OptionError(
            f"the site would replace {', '.join(taken)} in {folder}, "
            "which this command did not make; name another folder"
        )


def _other_files(folder: Path) -> list[Path]:
    """What the site's folder holds besides the site. It goes to the host with the rest."""
    others = []
    with reading(folder):
        for file in visible_files(folder) if folder.exists() else ():
            if (name := file.relative_to(folder)).parts[0] in _ENTRIES:
                continue
            if file.name == "gradebook.db" or holds_answers(file):
                raise OptionError(
                    f"{file} holds answers or marks, and would go to the host with the site; "
                    "name another folder for the site"
                )
            others.append(name)
    return others


def _list_contents(notebooks: Path, others: list[Path]) -> None:
    names = sorted(file.relative_to(notebooks) for file in notebooks.rglob("*") if file.is_file())
    print("Every visitor will be able to read these files:", *names, sep="\n    ")
    if others:
        print("And these, which are in the site's folder already:", *others, sep="\n    ")


def _add_first_page(built: Path) -> None:
    shutil.copytree(
        _PAGES, built / "page", ignore=shutil.ignore_patterns("__pycache__", "rehearsal.py")
    )
    (built / "page" / "index.html").rename(built / "index.html")
    texts = licence_files()
    texts["NOTICES.txt"] += _NOTICE
    for name, text in texts.items():
        (built / name).write_text(text, encoding="utf-8")


def _publish(built: Path, folder: Path) -> None:
    """Replace an earlier site, and leave alone whatever else is there, such as `.git`."""
    (folder / _MARK).write_text(f"spiderette site replaces these: {' '.join(_ENTRIES)}\n")
    (folder / ".nojekyll").touch()  # GitHub Pages would leave out the names that start with _
    for name in _ENTRIES:
        if (old := folder / name).is_dir():
            shutil.rmtree(old)
        shutil.move(built / name, old)
