"""A browser keeps a file under its address, so a file that a rebuild changes needs a new one."""

import hashlib
import re
from pathlib import Path

_SCRIPT = re.compile(r'(?<=["/])\w+\.(?:js|css)(?=")')


def name_by_checksum(file: Path, checksum: str) -> Path:
    """Two sources give different wheels under one name. The checksum becomes the build tag."""
    tag = f"0{checksum[:10]}"
    if file.suffix != ".whl":
        return file.rename(file.with_name(f"{tag}-{file.name}"))
    parts = file.name.split("-")
    return file.rename(file.with_name("-".join([*parts[:2], tag, *parts[-3:]])))


def stamp_scripts(site: Path) -> None:
    """Add one query to every mention of the files in page/, so that two builds' never mix."""
    own = sorted((site / "page").iterdir())
    names = {file.name for file in own}
    stamp = hashlib.sha256(b"".join(file.read_bytes() for file in own)).hexdigest()[:10]

    def stamped(found: re.Match[str]) -> str:
        return f"{found[0]}?{stamp}" if found[0] in names else found[0]

    lite = [*site.glob("jupyter/*/index.html"), *site.glob("jupyter/jupyter-lite.json")]
    for file in [site / "index.html", *site.glob("page/*.js"), *lite]:
        if file.parent.name != "files":  # That one would be the teacher's own.
            file.write_text(_SCRIPT.sub(stamped, file.read_text("utf-8")), "utf-8")
