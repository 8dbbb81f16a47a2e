"""The player's data folder."""

import os
import secrets
import shutil
import time
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from ..sharing import with_retries
from ..textfiles import as_path, writing

_DRAFT_SECONDS = 3600
_ADDED = "-added"


class Folder:
    """Nothing is made on disk until something is written."""

    def __init__(self) -> None:
        home = os.environ.get("SPIDERETTE_HOME") or user_data_path("spiderette", appauthor=False)
        self.root = as_path(home).absolute()
        self.games = self.root / "games"
        self.ledger = self.root / "statistics.jsonl"
        self.settings = self.root / "settings.json"
        self.order = self.root / "order.json"
        self.findings = self.root / "findings.jsonl"
        self.tries = self.root / "practice.jsonl"

    def prepare(self) -> None:
        with writing(self.root):
            with_retries(lambda: self.games.mkdir(parents=True, exist_ok=True))

    def game(self, id: str) -> Path:
        return self.games / f"{id}.json"

    def new_game_path(self, *, added: bool = False) -> Path:
        return self.game(f"{time.strftime('%Y-%m-%d')}-{secrets.token_hex(6)}{_ADDED * added}")

    def is_added(self, id: str) -> bool:
        """Whether the player has claimed this game as their own, by `saved_games().add`."""
        return id.endswith(_ADDED)

    def ids(self) -> list[str]:
        """The names of the saved games."""
        return [name.removesuffix(".json") for name in self._names() if name.endswith(".json")]

    def _names(self) -> list[str]:
        try:
            return with_retries(lambda: os.listdir(self.games))  # noqa: PTH208
        except OSError:
            return []

    def remove(self, path: Path) -> None:
        with writing(path):
            with_retries(lambda: path.unlink(missing_ok=True))

    def sweep(self) -> None:
        """Remove the drafts that killed kernels left."""
        with suppress(OSError):
            for name in self._names():
                if name.startswith(".") and name.endswith((".drafts", ".tmp")):
                    left = self.games / name
                    if time.time() - left.stat().st_mtime > _DRAFT_SECONDS:
                        shutil.rmtree(left) if left.is_dir() else left.unlink()
