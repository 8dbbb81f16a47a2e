import io
import json
import socket
import subprocess
import sys
from pathlib import Path

import pytest

import spiderette_widget as sp
from spiderette_widget.cli import main
from spiderette_widget.rules.variants import VARIANTS
from tests.thrown import LOSING_MOVE, thrown_game

EXAMPLES = Path(__file__).parents[2] / "examples"
COMMANDS = ("play", "lab", "site", "deal", "solve", "review", "advise", "assess", "survey")


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Runs a command line in an empty folder, and gives its exit code, output and messages."""
    monkeypatch.chdir(tmp_path)

    def run_line(line, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            code = main(line.split())
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return run_line


def answer(run, line, stdin=b""):
    code, out, err = run(f"{line} --json", stdin)
    assert err == ""
    return code, json.loads(out)


def wins(start, moves):
    game = sp.Game(position=start)
    game.play(moves)
    return game.is_won


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_gives_the_exit_codes(run, command):
    code, out, _ = run(f"{command} --help")
    assert code == 0
    assert out.startswith(f"usage: spiderette {command}")
    assert "proven lost" in out


def test_help_names_every_game(run):
    summary = run("--help")[1].split("\n\n")[1]
    assert {rules.title for rules in VARIANTS.values()} <= set(summary.replace(",", "").split())


def test_deal_prints_notation_or_a_table_or_json(run):
    position = sp.deal(42, suits=4, relaxed=True)
    assert run("deal 42 --suits 4 --relaxed") == (0, f"{position}\n", "")
    assert run("deal 42 --table")[1] == f"{sp.deal(42).to_text()}\n"
    fields = {"deal": "9" * 20, "suits": 2, "relaxed": False, "position": str(sp.deal(10**20 - 1))}
    assert answer(run, f"deal {'9' * 20}") == (0, fields | {"variant": "spiderette"})


def test_the_variant_goes_with_a_number_and_must_agree_with_a_file(run, tmp_path, monkeypatch):
    position = sp.deal(3, suits=1, variant="spider")
    assert run("deal 3 --suits 1 --variant Spider") == (0, f"{position}\n", "")
    monkeypatch.chdir(tmp_path)
    sp.Game(position=position).save("mine.json")
    for source in ("3 --suits 1 --variant spider", "mine.json", "mine.json --variant spider"):
        code, found = answer(run, f"solve {source}")
        assert (code, found["position"]) == (0, str(position))
    assert (
        "mine.json is of Spider, not of Spiderette"
        in run("solve mine.json --variant spiderette")[2]
    )
    assert "Spider, 1 suit" in run("survey 3 --suits 1 --variant spider --workers 0")[1]


def test_solve_gives_a_line_that_wins(run):
    code, found = answer(run, "solve 20 --suits 1")
    assert (code, found["verdict"]) == (0, "winnable")
    assert wins(sp.deal(20, suits=1), found["moves"])
    assert found["stats"]["states"] == sp.solve(sp.deal(20, suits=1)).stats.states
    code, out, _ = run("solve 20 --suits 1 --shorten")
    heading, line = out.split("\n", 1)
    assert heading.startswith(f"Winnable in {len(line.split())} moves")
    assert wins(sp.deal(20, suits=1), line)
    bound = answer(run, "solve 20 --suits 1 --shorten")[1]["lower_bound"]
    assert heading.endswith(f"; none is shorter than {bound}")
    ending = b"Stock: - / 3S 2S AS / 6S 5S 4S / 9S 8S 7S / KS QS JS TS / - / - / -"
    assert "; that is the shortest\n" in run("solve - --shorten", ending)[1]
    assert len(line.split()) < len(found["moves"])


def test_solve_tells_lost_from_unknown_by_its_exit_code(run):
    thrown_game().save("thrown.json")
    code, found = answer(run, "solve thrown.json")
    assert (code, found["verdict"], found["moves"]) == (3, "lost", [])
    assert found["position"] == str(thrown_game().position)
    code, found = answer(run, "solve 20 --max-states 5")
    assert (code, found["verdict"], found["stopped_by"]) == (4, "unknown", "states")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("kind", ["position", "game"])
def test_solve_reads_files_and_standard_input_as_editors_save_them(run, kind, encoding):
    sp.Game(deal=20).save("clean.json")
    texts = {
        "position": f"# mine\n{sp.deal(20)}\n".replace(" / ", "\n").lower(),
        "game": Path("clean.json").read_text(encoding="utf-8"),
    }
    data = texts[kind].replace("\n", "\r\n").encode(encoding)
    Path("mine.txt").write_bytes(data)
    for source in ("mine.txt", "-"):
        assert answer(run, f"solve {source} --max-states 5", data)[1]["position"] == str(
            sp.deal(20)
        )


def test_solve_reads_the_json_of_deal(run):
    dealt = run("deal 20 --suits 4 --json")[1].encode()
    found = answer(run, "solve - --max-states 5", dealt)[1]
    assert found["position"] == str(sp.deal(20, suits=4))


def test_a_slip_in_csv_overwrites_no_saved_game(run):
    sp.Game(deal=20).save("mine.json")
    code, _, err = run("survey 1 --csv mine.json")
    assert (code, sp.Game.load("mine.json").deal) == (2, 20)
    assert "would overwrite mine.json" in err


def test_relaxed_applies_to_a_position_and_its_absence_changes_none(run):
    relaxed = sp.deal(20, relaxed=True)
    for flag, given in (("--relaxed", sp.deal(20)), ("", relaxed)):
        found = answer(run, f"solve - --max-states 5 {flag}", str(given).encode())[1]
        assert found["position"] == str(relaxed)


def test_review_names_the_losing_move(run):
    game = thrown_game()
    game.save("thrown.json")
    code, found = answer(run, "review -", Path("thrown.json").read_bytes())
    assert (code, found["outcome"], found["losing_move"]) == (3, "thrown", LOSING_MOVE)
    assert found["verdicts"][LOSING_MOVE - 1 :][:2] == ["winnable", "lost"]
    assert wins(game[found["last_winnable"]], found["winning_line"])
    assert run("review thrown.json")[1].startswith(found["summary"])


def test_survey_counts_writes_and_resumes(run):
    line = "survey 1-3,7 20 --suits 1 --max-states 5000 --workers 1 --checkpoint kept.jsonl"
    code, found = answer(run, f"{line} --csv rows.csv")
    verdicts = {
        str(n): sp.solve(sp.deal(n, suits=1), max_states=5000).verdict for n in (1, 2, 3, 7, 20)
    }
    assert (code, found["complete"]) == (0, True)
    assert {n: verdict for verdict, deals in found["deals"].items() for n in deals} == verdicts
    assert len(Path("rows.csv").read_text().splitlines()) == 6
    kept = Path("kept.jsonl").read_bytes()
    assert run(line)[1].startswith("Survey of 5 deals, 1 suit")
    assert Path("kept.jsonl").read_bytes() == kept


@pytest.mark.parametrize(
    ("line", "stdin", "cause"),
    [
        ("", b"", "required"),
        ("deal 0", b"", "at least 1"),
        ("deal ten", b"", "no deal number"),
        ("deal 1 --suits 3", b"", "invalid choice"),
        ("solve -5", b"", "no deal number"),
        ("solve 1,5", b"", "no deal number"),
        ("survey 1-2,500", b"", "deals 1 to 2500, or deals 1 to 2 and 500"),
        ("solve 1 --max-seconds nan", b"", "--max-seconds must be zero or more"),
        ("solve 1 --max-states 0", b"", "at least 1"),
        ("solve Расклад№0", b"", "at least 1"),
        ("solve '0',", b"", "at least 1"),
        ("advise Stock:0/AS/-/-/-/-/-/-", b"", "a position is read from a file"),
        ("solve gone.txt", b"", "gone.txt: there is no such file"),
        ("solve .", b"", "cannot be read"),
        ("solve -", b"", "standard input: no position"),
        ("solve -", b"Stock: 1X", "standard input: line 1, '1X': not a card"),
        ("solve -", b'{"format": ', "standard input: the file is damaged"),
        ("solve -", b"\x89PNG\0\0", "not text"),
        ("solve - --suits 4", b"", "--suits goes with a deal number"),
        ("solve - --relaxed", b"{}", "its own rule"),
        ("review -", b"{}", "not a saved game"),
        ("review -", b"Stock: -", "use spiderette solve"),
        ("survey 9-1", b"", "backwards"),
        ("survey 1-5-9", b"", "no deal number or range"),
        ("survey 1-3 2", b"", "given 2 times"),
        ("survey 1 --csv gone/rows.csv", b"", "folder that exists"),
        ("survey 1 --csv same --checkpoint ./same", b"", "overwrite the checkpoint"),
        ("play gone.json", b"", "no such file"),
        ("play --suits 4", b"", "need a deal number"),
        ("play --port 70000", b"", "from 1 to 65535"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(run, line, stdin, cause):
    code, out, err = run(line, stdin)
    assert (code, out) == (2, "")
    assert cause in err


def test_lab_overwrites_nothing_and_gives_answers_only_when_asked(run):
    def names(folder, pattern):
        return sorted(path.relative_to(folder) for path in Path(folder).glob(pattern))

    assert run("lab class/one --copy-only")[0] == 0
    assert names("class/one", "*") == names(EXAMPLES, "*.ipynb")
    Path("class/one/play.ipynb").write_text("my work")
    code, out, _ = run("lab class/one --copy-only --answers")
    assert code == 0
    assert f"left alone {len(names(EXAMPLES, '*.ipynb'))} " in out
    assert Path("class/one/play.ipynb").read_text() == "my work"
    assert names("class/one", "answers/*") == names(EXAMPLES, "answers/*.ipynb") != []
    assert Path("class/one/nbgrader_config.py").exists()
    code, _, err = run("lab class/one/play.ipynb --copy-only")
    assert code == 2
    assert "play.ipynb" in err


def test_the_module_is_the_command_even_in_a_pipe_with_a_narrow_code_page(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    command = [sys.executable, "-m", "spiderette_widget", "deal", "42", "--table"]
    assert "9♠" in subprocess.check_output(command, encoding="utf-8")


@pytest.mark.slow
def test_play_exits_with_1_if_its_port_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        flags = ["--no-browser", f"--port={taken.getsockname()[1]}"]
        command = [sys.executable, "-m", "spiderette_widget", "play", *flags]
        ended = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert (ended.returncode, ended.stdout) == (1, "")
    assert "port" in ended.stderr


def test_advise_says_the_same_of_a_deal_a_position_and_what_shows_of_it(run):
    start = sp.deal(42, suits=1)
    advice = sp.advise(start)
    expected = {"moves": list(map(str, advice.moves)), "chance": advice.chance}
    expected |= {"reason": advice.reason, "seen": str(start.observed())}
    expected["parts"] = [{"moves": str(p.moves).split(), "aim": p.aim} for p in advice.parts]
    assert answer(run, "advise 42 --suits 1") == (0, expected)
    for text in (start, start.observed()):
        assert answer(run, "advise -", str(text).encode()) == (0, expected)
    relaxed = answer(run, "advise - --relaxed --options", str(start.observed()).encode())[1]
    assert sp.Observation.parse(relaxed["seen"]).relaxed
    assert set(relaxed["options"]) == set(map(str, start.legal_moves()))
    assert run("advise 42 --suits 1")[1].startswith(f"{advice.moves}: {advice.reason}")


def test_advise_says_why_not_another_move(run):
    contrast = sp.advise(sp.deal(20)).why_not("deal")
    expected = {"moves": ["deal"], "cost": contrast.cost, "theme": "early_deal"}
    found = answer(run, "advise 20 --why-not deal")[1]["why_not"]
    assert found == expected | {"reason": contrast.reason}
    assert str(contrast) in run("advise 20 --why-not deal")[1]
    assert run("advise 20 --why-not 1>1")[0] == 2


def test_advise_tells_a_lost_game_from_a_faulty_file(run):
    thrown_game().save("lost.json")
    assert run("advise lost.json")[0] == 3
    code, _, err = run("advise -", b"Deck: HHSS\nStock: 24\n? ZZ")
    assert code == 2
    assert "standard input" in err


def test_assess_gives_the_figures_of_a_saved_game(run):
    thrown_game().save("game.json")
    report = sp.assess("game.json")
    code, fields = answer(run, "assess game.json")
    assert (code, fields["mistakes"], fields["luck"]) == (0, [*report.mistakes], [*report.luck])
    assert sp.Line(fields["better"][str(LOSING_MOVE)]) == report.better[LOSING_MOVE]
    assert run("assess game.json")[1] == f"{report}\n"
    assert "spiderette advise" in run("assess -", str(sp.deal(1)).encode())[2]


def test_a_survey_writes_its_rows_though_nothing_reads_its_report(tmp_path, monkeypatch):
    def closed(*_):
        raise BrokenPipeError

    monkeypatch.setattr("spiderette_widget.cli.reports._report", closed)
    monkeypatch.setattr("os.dup2", lambda *_: None)
    assert main(["survey", "1-3", "--workers", "0", "--csv", str(tmp_path / "rows.csv")]) == 1
    assert len((tmp_path / "rows.csv").read_text().splitlines()) == 4
