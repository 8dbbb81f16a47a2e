"""docs/api.md is what a release promises, so it must match the code."""

import re
from pathlib import Path

import pytest

import spiderette_widget as sp
from spiderette_widget import search
from spiderette_widget.cli import main
from spiderette_widget.cli.exits import EXPLANATION, Exit

PAGE = (Path(__file__).parents[1] / "docs" / "api.md").read_text(encoding="utf-8")


def section(title):
    return PAGE.split(f"# {title}\n")[1].split("\n#")[0]


def test_it_lists_exactly_the_names_of_the_package():
    assert set(re.findall(r"`sp\.([A-Za-z]\w*)", PAGE)) == set(sp.__all__)


def test_it_lists_exactly_the_names_of_the_search_kit():
    assert set(re.findall(r"`(\w+)`", section("Search"))) == set(search.__all__)


@pytest.mark.parametrize(
    "command",
    [
        "play",
        "lab",
        "deal",
        "solve",
        "explain",
        "verdicts",
        "review",
        "advise",
        "assess",
        "export",
        "survey",
    ],
)
def test_it_lists_exactly_the_flags_of_a_command(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    usage = capsys.readouterr().out.split("\n\n")[0]
    row = re.search(rf"^\| `{command} .*", section("The command"), re.M)[0]
    assert set(re.findall(r"--[\w-]+", row)) == set(re.findall(r"--[\w-]+", usage))


def test_it_and_the_help_list_every_exit_code():
    for text in (section("Exit codes"), EXPLANATION):
        assert list(map(int, re.findall(r"^[| ] (\d+) ", text, re.M))) == list(Exit)
