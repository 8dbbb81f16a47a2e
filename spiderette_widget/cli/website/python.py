"""The Python of a site: Pyodide, its wheels, and a lock file that names only those."""

import hashlib
import json
import runpy
import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from .caching import name_by_checksum
from .fetching import BuildError, download, fetch_runtime, fetch_wheels
from .own_wheel import write_own_wheel

Packages = dict[str, dict[str, Any]]
"""The entries of a lock file, by name."""

# Pyodide's lock gives the versions of these, and what each needs.
KNOWN = ("micropip", "ipython", "jedi", "platformdirs", "tqdm", "typing-extensions")
PLOTS = ("matplotlib", "pandas", "numpy")
# It lacks these, or has a version that only its own distribution holds.
PINNED = {
    "anywidget": "==0.11.0",
    "comm": "==0.2.3",
    "fsrs": "==6.3.4",
    "ipython-pygments-lexers": "==1.2.0",
    "ipywidgets": "==8.1.9",
    "jupyterlab-widgets": "==3.0.17",
    "networkx": "==3.6.1",
    "numpy": ">=2.6.0rc1,<2.7",
    "psygnal": "==0.17.0",
}
KERNEL = ("ipykernel", "piplite", "pyodide-kernel")
_NEEDS = {
    "anywidget": ("ipywidgets", "psygnal", "typing-extensions"),
    "fsrs": ("typing-extensions",),
    "ipywidgets": ("comm", "traitlets"),
    "pyodide-kernel": ("ipython-pygments-lexers",),
    "spiderette-widget": ("anywidget", "fsrs", "platformdirs", "tqdm", "networkx", *PLOTS),
}


def add_python(folder: Path, tools: Path, source: str | None, *, plots: bool) -> None:
    folder.mkdir(parents=True)
    wanted = runpy.run_path(str(tools / "jupyterlite_pyodide_kernel" / "constants.py"))
    distribution = source or wanted["PYODIDE_CDN_URL"]
    fetch_runtime(wanted["PYODIDE_VERSION"], distribution, folder)
    lock = json.loads((folder / "pyodide-lock.json").read_bytes())
    known = {_normal(name): entry for name, entry in lock["packages"].items()}

    packages = fetch_plots(known, distribution, folder) if plots else {}
    versions = {name: f"=={entry['version']}" for name, entry in _with_needs(KNOWN, known).items()}
    missing = {name: one for name, one in (versions | PINNED).items() if name not in packages}
    fetch_wheels([name + version for name, version in missing.items()], folder, lock["info"])
    for wheel in tools.glob("share/jupyter/labextensions/@jupyterlite/*/static/pypi/*.whl"):
        if _name_of(wheel) in KERNEL:
            shutil.copy(wheel, folder)
    write_own_wheel(folder)

    wheels = {_name_of(wheel): wheel for wheel in sorted(folder.glob("*.whl"))}
    for name, wheel in wheels.items():
        needs = known[name]["depends"] if name in versions else _NEEDS.get(name, ())
        packages.setdefault(name, _entry(wheel, [n for n in map(_normal, needs) if n in wheels]))
    for entry in packages.values():
        entry["file_name"] = name_by_checksum(folder / entry["file_name"], entry["sha256"]).name
    (folder / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": packages}))


def fetch_plots(known: Packages, distribution: str, folder: Path) -> Packages:
    """Matplotlib and pandas have no wheels for a browser except in Pyodide's own distribution."""
    packages = _with_needs(PLOTS, known)
    try:
        for entry in packages.values():
            if _checksum(download(distribution, entry["file_name"], folder)) != entry["sha256"]:
                raise BuildError(f"{entry['file_name']} from {distribution} has a wrong checksum")
    except BuildError as error:
        advice = "Name a copy of it with --pyodide, or build with --no-plots."
        raise BuildError(
            f"{error}\nMatplotlib and pandas come from Pyodide's distribution. {advice}"
        ) from None
    return packages


def _with_needs(names: Iterable[str], known: Packages) -> Packages:
    found: Packages = {}
    for name in map(_normal, names):
        found |= {name: known[name]} | _with_needs(known[name]["depends"], known)
    return found


def _entry(wheel: Path, needs: list[str]) -> dict[str, Any]:
    module, version = wheel.name.split("-")[:2]
    return {
        "name": _name_of(wheel),
        "version": version,
        "file_name": wheel.name,
        "sha256": _checksum(wheel),
        "depends": needs,
        "imports": [module],
        "install_dir": "site",
        "package_type": "package",
    }


def _name_of(wheel: Path) -> str:
    return _normal(wheel.name.split("-")[0])


def _normal(name: str) -> str:
    return name.lower().replace("_", "-")


def _checksum(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()
