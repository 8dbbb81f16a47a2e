"""The coach's explanations as messages, and in a page's words."""

import json
import subprocess
from collections import Counter
from pathlib import Path

import pytest

import spiderette_widget as sp
from spiderette_widget.coach.courses import moves_in_words
from spiderette_widget.coach.themes import THEMES
from spiderette_widget.widgets import lessons

WORDING = """
import { readFileSync } from "node:fs";
import { headline, movesWords, sentences } from "./js/coach/words.js";
const say = (code, c) =>
  [movesWords(code, c.coachs.steps), headline(code, c), ...sentences(code, c)];
const all = JSON.parse(readFileSync(0));
console.log(JSON.stringify(all.map((each) => [say("en", each), say("ru", each)])));
"""


def example(key):
    theme = THEMES[key]
    return sp.advise(theme.table.replace(" / ", "\n")).why_not(theme.mistake)


def test_a_page_words_a_contrast_as_python_does():
    found = list(map(example, THEMES))
    told = subprocess.run(
        ["node", "--input-type=module", "-e", WORDING],
        input=json.dumps(list(map(lessons.contrast, found))).encode(),
        cwd=Path(__file__).parents[2],
        capture_output=True,
        check=True,
    )
    for contrast, (english, russian) in zip(found, json.loads(told.stdout), strict=True):
        assert english[0] == moves_in_words(contrast.coachs)
        assert " ".join(english[2:]) == contrast._notes()[0]
        assert not any("undefined" in words or " the " in words for words in russian)


@pytest.mark.parametrize("key", THEMES)
def test_the_tables_show_no_face_but_those_that_showed(key):
    contrast = example(key)
    message = lessons.contrast(contrast)
    shown = Counter(str(card) for column in contrast.seen.columns for card in column if card.rank)
    for view in message["yours"]["view"], message["coachs"]["view"], message["theme"]["view"]:
        faces = [view["faces"][id] for pile in (*view["columns"], view["stock"]) for id in pile]
        assert Counter() < Counter(filter(None, faces)) <= shown
