"""The choices that a player has made, such as the felt and the language."""

import json
import secrets

from ...errors import OptionError, SaveFileError, brief
from ..file_problems import problem
from ..saves.document import VERSION, parse_json
from ..textfiles import read_text, reading, update_text, writing
from .folder import Folder

Settings = dict[str, str | bool | int]

_HEAD = {"format": "spiderette-settings", "version": VERSION}
_LONGEST = 100


def check(settings: Settings) -> Settings:
    for name, value in settings.items():
        if not _fits(name, value):
            raise OptionError(f"the setting {brief(name)} cannot be {brief(value)}")
    return settings


def _fits(name: str, value: object) -> bool:
    short = isinstance(value, str) and len(value) <= _LONGEST
    return len(name) <= _LONGEST and (short or (isinstance(value, int) and abs(value) < 2**53))


def read(folder: Folder) -> Settings:
    try:
        text = read_text(folder.settings)
    except SaveFileError as error:
        if error.reason == "missing":
            return {}
        raise
    with reading(folder.settings):
        settings = parse_json(text)
        if not isinstance(settings, dict):
            raise problem("bad_field", field="the file", cause="expected names with values")
        # Version 1 is the same names and values, with no head.
        if isinstance(version := settings.get("version"), int) and version > VERSION:
            raise problem("newer", version=brief(version))
    return {k: value for k, value in settings.items() if k not in _HEAD and _fits(k, value)}


def update(folder: Folder, changes: Settings) -> None:
    """Merge with the file, which another kernel may have changed. A damaged one is set aside."""
    path = folder.settings

    def merged() -> str:
        try:
            settings = read(folder)
        except SaveFileError as error:
            if error.reason in ("unreadable", "newer"):
                raise
            settings = {}
            with writing(path):
                path.rename(path.with_name(f"settings-damaged-{secrets.token_hex(4)}.json"))
        return json.dumps(_HEAD | settings | changes, indent=2) + "\n"

    folder.prepare()
    update_text(path, merged)
