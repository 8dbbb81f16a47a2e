"""Pages and animations. `tests/browser/test_exported_page.py` opens a page."""

import base64
import gzip
import json
import re
from functools import partial
from itertools import pairwise

import pytest
from PIL import Image, ImageColor, ImageSequence

import spiderette_widget as sp
from spiderette_widget import search
from spiderette_widget.cli import main
from spiderette_widget.exports.lines import frames_of
from spiderette_widget.exports.searches import figures_of
from spiderette_widget.render.svg import LILAC, SKY
from tests.search.toys import detour
from tests.tables import NO_MOVES, OPEN
from tests.thrown import thrown_game


def recording(path):
    packed = re.search(r'id="recording">(.*?)<', path.read_text("utf-8"))[1]
    return json.loads(gzip.decompress(base64.b64decode(packed)))


@pytest.mark.parametrize("variant", ["spiderette", "spider", "scorpion"])
@pytest.mark.parametrize("followed", [False, True])
def test_every_game_becomes_a_page_and_a_gif(variant, followed, tmp_path):
    start = sp.deal(7, variant=variant)
    game = sp.Game(position=start.observed() if followed else start)
    game.play("deal", shows=start.stock[: start.rules.columns] if followed else None)
    game.annotate(1, "</script> заметка", arrows=["1>4"])
    recorded = recording(sp.export(game, tmp_path / "game.HTML"))
    assert recorded["traits"]["_notes"]["1"]["text"] == "</script> заметка"
    assert [frame["_here"]["node"] for frame in recorded["frames"].values()] == [0, 1]
    with Image.open(sp.export(game, tmp_path / "game.gif", xray=True)) as gif:
        frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(gif)]
    sky = ImageColor.getrgb(SKY)
    counts = [
        sum(
            n
            for n, ink in f.getcolors()
            if all(abs(a - b) < 25 for a, b in zip(ink, sky, strict=True))
        )
        for f in frames
    ]
    assert counts[0] == 0 < counts[1]


@pytest.mark.parametrize("position", [OPEN, NO_MOVES])
def test_a_story_says_its_sentences(position, tmp_path):
    story = sp.explain(position)
    traits = recording(sp.export(story, tmp_path / "story.html"))["traits"]
    assert traits["_losses" if story.loss else "_wins"]
    said = "".join(piece.body for _, piece in frames_of(story, xray=False)[1][0].pieces)
    assert str(story.loss.finding if story.loss else story.chapters[0])[:20] in said


def test_an_assessment_brings_the_coachs_moves(tmp_path):
    report = sp.assess(thrown_game())
    traits = recording(sp.export(report, tmp_path / "report.html"))["traits"]
    assert len(traits["_coach"]["lines"]) == len(report.mistakes) > 0
    frames = frames_of(report, xray=False)[1]
    lilac = {
        n for n, f in enumerate(frames, 1) if any(LILAC in piece.body for _, piece in f.pieces)
    }
    assert lilac == set(report.mistakes)


def test_a_page_from_the_button_starts_afresh_and_names_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    board = sp.Replay(thrown_game(), step=5)
    board._on_gesture({"type": "save", "node": 0})
    answer = board._on_gesture({"type": "export", "node": 0})
    (page := tmp_path / answer["name"]).write_text(answer["text"], "utf-8")
    assert (recording(page)["traits"]["step"], board.step, page.suffix) == (0, 5, ".html")
    assert tmp_path.name not in json.dumps(recording(page))


def test_a_growing_tree_holds_still():
    places, sizes = [], set()
    for figure in figures_of(
        search.trace(search.breadth_first, search.Problem(OPEN), max_states=25)
    ):
        places.append({box.get_bbox().bounds for box in figure.axes[0].patches})
        sizes.add((*figure.get_size_inches(), *figure.axes[0].get_xlim()))
    assert len(places) > 1 == len(sizes)
    assert all(before <= after for before, after in pairwise(places))


def test_a_map_has_a_frame_for_each_step(tmp_path):
    run = search.trace(search.uniform_cost, detour())
    with Image.open(sp.export(run, tmp_path / "run.gif")) as gif:
        assert gif.n_frames == run.record.steps + 1


def test_a_local_search_is_animated_to_its_end():
    annealing = partial(search.simulated_annealing, steps=300)
    run = search.trace(annealing, search.QueensProblem(3))
    titles = [figure.axes[0].get_title("left") for figure in figures_of(run)]
    assert len(titles) == 80
    assert titles[0] == "Step 0 of 300: the value held is -3"
    assert titles[-1] == "Step 300 of 300: the value held is -1"


def test_a_refusal_leaves_the_old_file(tmp_path):
    (file := tmp_path / "old.gif").write_text("old")
    game = sp.Game(position=OPEN)
    game.play("1>6 6>1 " * 251)
    with pytest.raises(sp.OptionError, match="at most 500 moves"):
        sp.export(game, file)
    with pytest.raises(TypeError, match="export takes a game"):
        sp.export(42, file)
    with pytest.raises(sp.OptionError, match=r"\.html or \.gif"):
        sp.export(game, tmp_path / "game.json")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_the_command_exports_the_solvers_line(tmp_path):
    (tmp_path / "open.txt").write_text(OPEN)
    assert main(["export", str(tmp_path / "open.txt"), str(tmp_path / "a.html"), "--solve"]) == 0
    assert len(recording(tmp_path / "a.html")["frames"]) == 5
