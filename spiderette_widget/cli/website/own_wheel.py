"""This package as a wheel, made from its installed files, so that a site runs the same code."""

import zipfile
from importlib import metadata
from pathlib import Path

_PACKAGE = Path(__file__).parents[2]
_LEFT_OUT = {"__pycache__", "cli", "examples"}


def licence_files() -> dict[str, str]:
    """An install holds them in its metadata, and a checkout beside the package."""
    installed = metadata.distribution("spiderette-widget")
    return {
        name: installed.read_text(f"licenses/{name}") or (_PACKAGE.parent / name).read_text("utf-8")
        for name in ("LICENSE", "NOTICES.txt")
    }


def write_own_wheel(folder: Path) -> Path:
    version = metadata.version("spiderette-widget")
    info = f"{_PACKAGE.name}-{version}.dist-info"
    files = {
        file.relative_to(_PACKAGE.parent).as_posix(): file.read_bytes()
        for file in sorted(_PACKAGE.rglob("*"))
        if file.is_file() and not _LEFT_OUT & set(file.relative_to(_PACKAGE).parts)
    }
    texts = {
        "METADATA": f"Metadata-Version: 2.1\nName: spiderette-widget\nVersion: {version}\n",
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        **{f"licenses/{name}": text for name, text in licence_files().items()},
    }
    files |= {f"{info}/{name}": text.encode() for name, text in texts.items()}
    path = folder / f"{_PACKAGE.name}-{version}-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        for name, data in files.items():
            wheel.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return path
