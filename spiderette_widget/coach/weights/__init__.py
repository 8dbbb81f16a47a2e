"""The network's weights for each game, which `scripts/train_coach.py` makes."""

from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


class Network(NamedTuple):
    """Each layer as the bytes of its array in `Memory`. The first is the start of `rows`."""

    first: bytes
    second: bytes
    last: bytes


def file_of(game: str) -> Path:
    return Path(__file__).with_name(f"{game}.zip")


def read_network(path: Path) -> Network:
    with ZipFile(path) as stored:
        return Network(*map(stored.read, Network._fields))


def write_network(path: Path, network: Network) -> None:
    with ZipFile(path, "w") as stored:
        for name, layer in network._asdict().items():
            stored.writestr(ZipInfo(name), layer, ZIP_DEFLATED)
