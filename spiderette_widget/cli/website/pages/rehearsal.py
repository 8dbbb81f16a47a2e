"""Runs in Pyodide as a site is built: imports what its pages will, and keeps the bytecode."""

import importlib.util
import marshal
import runpy
import sys
import zipfile
from pathlib import Path
from types import ModuleType

CACHE = Path("/bytecode")
SITE = Path("/python")
# The flags of a .pyc file. One that is checked is passed over if its source has changed.
UNCHECKED, CHECKED = 1, 3


def header(flags: int, source: bytes) -> bytes:
    return (
        importlib.util.MAGIC_NUMBER
        + flags.to_bytes(4, "little")
        + importlib.util.source_hash(source)
    )


def keep_packages(name: str) -> None:
    """Move what has been compiled so far into an archive, which a page unpacks in the cache."""
    with zipfile.ZipFile(SITE / f"{name}-bytecode.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for file in sorted(CACHE.rglob("*.pyc")):
            start = header(CHECKED, Path(importlib.util.source_from_cache(str(file))).read_bytes())
            archive.writestr(str(file.relative_to(CACHE)), start + file.read_bytes()[len(start) :])
            file.unlink()


def keep_library() -> None:
    """The standard library is imported from its archive, before a page could fill the cache."""
    modules = [module for module in sys.modules.values() if type(module) is ModuleType]
    files = {str(vars(module).get("__file__")) for module in modules}
    with zipfile.ZipFile(SITE / "python_stdlib.zip", "a", zipfile.ZIP_DEFLATED) as archive:
        names = set(archive.namelist())
        for file in sorted(files):
            name = file.partition(".zip/")[2]
            if name in names and name.endswith(".py"):
                source = archive.read(name)
                code = compile(source, file, "exec", dont_inherit=True)
                archive.writestr(f"{name}c", header(UNCHECKED, source) + marshal.dumps(code))


def rehearse() -> None:
    CACHE.mkdir()
    sys.pycache_prefix, sys.dont_write_bytecode = str(CACHE), False
    importlib.invalidate_caches()
    runpy.run_path("/scripts/table.py")["open_table"](lambda _: None)
    import spiderette_widget as sp

    sp.solve(sp.deal(1), max_states=1)
    sp.advise(sp.Game(deal=1))
    keep_packages("table")

    for name in [name for name in sys.modules if name.startswith("IPython")]:
        del sys.modules[name]
    for name in ("IPython", "micropip", "tqdm.auto"):
        importlib.import_module(name)
    for name in sp.__all__:
        getattr(sp, name)
    keep_packages("notebook")
    keep_library()


if __name__ == "__main__":
    rehearse()
