"""The page's words for the solver's explanations."""

import json
import subprocess
from pathlib import Path

from spiderette_widget.analysis.stories.chapters import Chapter
from spiderette_widget.analysis.stories.sentences import SENTENCES, say
from spiderette_widget.rules.moves import Line

WORDING = """
import { readFileSync } from "node:fs";
import { aimWords } from "./js/story/sentences.js";
const asked = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(["en", "ru"].map((code) => asked.map((one) => aimWords(code, one)))));
"""
COMMON = {"card": "7♥", "other": "8♠", "run": "6♦–4♦", "column": 4, "count": 5, "several": 3}
CASES = [
    {"columns": (2,), "cards": ("7♥",), "kind": 8, "suit": "H", "nth": 1, "move": 1},
    {"columns": (2, 5), "cards": ("7♥", "K♠"), "kind": 6, "suit": "S", "nth": 2, "move": 1200},
    {"columns": (1, 3, 10), "cards": ("7♥", "K♠", "A♣"), "kind": 13, "suit": "C", "nth": 2},
    {"columns": (7,), "cards": ("10♦",), "kind": "9♦", "suit": "D", "nth": 1},
]


def test_the_page_words_every_sentence_as_python_does_and_in_russian():
    asked = []
    for count, case in enumerate(CASES):
        counts = dict.fromkeys(("moves", "deals", "runs", "hidden", "move"), count)
        asked += [(say(key, **COMMON | counts | case),) for key in SENTENCES]
    asked += [(*asked[0], *asked[1]), (*asked[0], *asked[1], *asked[2])]
    command, root = ["node", "--input-type=module", "-e", WORDING], Path(__file__).parents[2]
    output = subprocess.check_output(command, input=json.dumps(asked).encode(), cwd=root)
    english, russian = json.loads(output)
    assert english == [Chapter(Line(), 1, clauses, {}).aim for clauses in asked]
    for words in russian:
        assert not any(char.isascii() and char.isalpha() and char not in "AK" for char in words)
