"""Use every part of an installed package once. `check_install.py` runs this."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
import urllib.request
from http.cookiejar import CookieJar
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Any

PACKAGE = Path(metadata.distribution("spiderette-widget").locate_file("spiderette_widget"))  # type: ignore[arg-type]
network_calls: list[str] = []


def note_network(event: str, arguments: tuple[Any, ...]) -> None:
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"):
        network_calls.append(f"{event} {arguments}")


def check_surroundings() -> None:
    assert PACKAGE.is_relative_to(sys.prefix), PACKAGE
    assert (PACKAGE / "py.typed").exists()
    installed = {path.name for path in metadata.files("spiderette-widget") or ()}
    assert {"LICENSE", "NOTICES.txt"} <= installed
    assert not find_spec("numba")
    assert not any(map(shutil.which, ("node", "npm", "cc", "gcc", "clang", "cl", "wasm-ld")))
    if "--read-only" in sys.argv:
        try:
            (PACKAGE / "probe").touch()
        except PermissionError:
            return
        raise AssertionError("the install folder can still be written")


def use_library() -> None:
    import spiderette_widget as sp

    assert Path(sp.__file__).parent == PACKAGE
    game = sp.Game(level="easy", seed=1)
    table = sp.Play(game)
    result = sp.solve(game).shorten()
    game.play(result.moves)
    assert table.position.is_won
    game.save("won.json")
    assert sp.review("won.json", progress=False).outcome == "winnable"
    problem = sp.search.Problem(sp.deal(42), goal=sp.search.turn_up(2))
    trace = sp.search.trace(sp.search.astar, problem)
    assert trace.verdict == "winnable"
    for widget in (table, sp.Replay(result), sp.Explore(trace)):
        assert "application/vnd.jupyter.widget-view+json" in widget._repr_mimebundle_()[0]
        widget.close()
    found = sp.survey([20, 42], workers=1, progress=False)
    assert len(found.to_dataframe()) == 2
    comparison = sp.search.compare([sp.search.astar, sp.search.greedy], problem)
    for figure in (result.plot(), found.plot(), comparison.plot()):
        figure.savefig(io.BytesIO(), format="png")
    assert sp.advise(sp.deal(1)).moves
    assert not network_calls, network_calls


def use_command() -> None:
    position = subprocess.check_output(["spiderette", "deal", "20"])
    answer = subprocess.check_output(["spiderette", "solve", "-", "--json"], input=position)
    assert json.loads(answer)["verdict"] == "winnable"
    subprocess.run(["spiderette", "lab", "class", "--answers", "--copy-only"], check=True)
    for name in ("play.ipynb", "answers/lesson1_blind_search.ipynb"):
        assert os.access(Path("class", name), os.W_OK), name


def serve_table() -> None:
    command = ["spiderette", "play", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = re.findall(r"http://\S+", server.stdout.readline())[0]
            cookies = urllib.request.HTTPCookieProcessor(CookieJar())
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}), cookies)
            with opener.open(address, timeout=120) as reply:
                assert b"application/vnd.jupyter.widget-view+json" in reply.read()
        finally:
            server.terminate()


if __name__ == "__main__":
    sys.addaudithook(note_network)
    check_surroundings()
    use_library()
    use_command()
    serve_table()
    needs = (need for need in metadata.requires("spiderette-widget") or () if "extra" not in need)
    names = (re.split(r"[^\w-]", need)[0] for need in needs)
    versions = ", ".join(f"{name} {metadata.version(name)}" for name in names)
    print(f"It plays and solves on Python {sys.version.split()[0]}, with {versions}")
