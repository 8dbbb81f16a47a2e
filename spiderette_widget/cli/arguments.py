"""The command's words and flags."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable

from .. import __version__
from ..errors import OptionError
from ..rules.cards import DECKS
from ..rules.deal_numbers import read_number
from ..rules.variants import VARIANTS
from ..solver import DEFAULT_STATES
from . import examples, exporting, reports, website, window
from .exits import EXPLANATION, Exit

_SOURCE = "a deal number, a code, a file with a saved game or a position, or - for standard input"


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="spiderette",
        description="Spiderette, Spider and Scorpion, with a solver and a coach.\n"
        "Start with: spiderette play",
        epilog=EXPLANATION,
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"spiderette {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, title="commands")

    def command(run: Callable[[Namespace], Exit], summary: str) -> ArgumentParser:
        one = commands.add_parser(
            run.__name__,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog=EXPLANATION,
            formatter_class=RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        one.set_defaults(run=run)
        return one

    play = command(window.play, "open the table in a browser")
    play.add_argument("source", nargs="?", help=f"{_SOURCE} (default: your unfinished game)")
    _add_rules(play)
    _add_server(play)

    lab = command(examples.lab, "copy the example notebooks, overwriting nothing, and open them")
    lab.add_argument(
        "folder", nargs="?", default="spiderette-examples", help="(default: %(default)s)"
    )
    _add_switch(lab, "--answers", "copy the lessons with their answers too, and set up marking")
    _add_switch(lab, "--copy-only", "do not start JupyterLab")
    _add_server(lab)

    site = command(website.site, "build a static web site with the table and the notebooks")
    site.add_argument("folder", help="where to put it; an earlier site there is replaced")
    site.add_argument(
        "--notebooks",
        nargs="+",
        action="extend",
        default=[],
        metavar="PATH",
        help="files of your own to add; a folder gives only nbgrader's copies for students",
    )
    _add_switch(site, "--no-plots", "leave out Matplotlib and pandas")
    site.add_argument(
        "--pyodide", metavar="SOURCE", help="a folder or address with Pyodide's full distribution"
    )

    deal = command(reports.deal, "print the position of a deal number")
    deal.add_argument("number", help="from 1, with up to 20 digits")
    _add_rules(deal)
    _add_switch(deal, "--table", "print the columns as a player sees them")

    solve = command(reports.solve, "decide whether a deal, a saved game or a position can be won")
    solve.add_argument("source", help=_SOURCE)
    _add_rules(solve)
    _add_budget(solve)
    solve.add_argument(
        "--max-seconds", type=float, metavar="S", help="the time to search (default: no limit)"
    )
    _add_switch(solve, "--shorten", "shorten the winning line")

    explain = command(reports.explain, "tell the plan of a win, or the cause of a loss")
    verdicts = command(reports.verdicts, "solve the position after each legal move")
    for one in (explain, verdicts):
        one.add_argument("source", help=_SOURCE)
        _add_rules(one)
        _add_budget(one)

    review = command(reports.review, "find the move that threw a saved game's win away")
    review.add_argument("file", help="a saved game, a code, or - for standard input")
    _add_budget(review)

    advise = command(reports.advise, "ask the coach, which sees only what a player sees")
    advise.add_argument("source", help=f"{_SOURCE}; a position may have ? for a hidden card")
    _add_rules(advise)
    _add_switch(advise, "--options", "give the coach's chance after each legal move too")
    advise.add_argument(
        "--why-not",
        metavar="MOVES",
        help="set your move or line, such as '3>4', beside the coach's",
    )

    assess = command(reports.assess, "tell skill from luck in a saved game")
    assess.add_argument("file", help="a saved game, a code, or - for standard input")

    export = command(exporting.export, "write a game or a line as a web page or an animation")
    export.add_argument("source", help=_SOURCE)
    export.add_argument("file", help="a name that ends in .html or .gif")
    shown = export.add_mutually_exclusive_group()
    for flag, meaning in {
        "--solve": "show the solver's line, in place of the game's own moves",
        "--explain": "show the plan of a win, or the cause of a loss",
        "--assess": "show what each move of the game cost",
    }.items():
        shown.add_argument(flag, action="store_true", help=meaning)
    _add_switch(export, "--xray", "show the face-down cards")
    _add_rules(export)
    _add_budget(export)

    survey = command(reports.survey, "solve many deals, and count the verdicts")
    survey.add_argument("deals", nargs="+", help="deal numbers and ranges, such as 1-100 250")
    _add_rules(survey)
    _add_budget(survey)
    _add_switch(survey, "--shorten", "shorten each winning line before counting its moves")
    _add_switch(survey, "--coach", "let the coach play each deal, and add its result to the rows")
    _add_switch(survey, "--features", "add plain facts about each deal to the rows")
    survey.add_argument(
        "--workers", type=_whole_number, metavar="N", help="processes (default: one for each core)"
    )
    survey.add_argument("--checkpoint", metavar="FILE", help="keep results here, and resume")
    survey.add_argument("--csv", metavar="FILE", help="write a row for each deal")

    for one in (deal, solve, explain, verdicts, review, advise, assess, survey):
        _add_switch(one, "--json", "print the result as one JSON object")
    return parser


def _add_switch(parser: ArgumentParser, flag: str, meaning: str) -> None:
    parser.add_argument(flag, action="store_true", help=meaning)


def _add_rules(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--variant",
        type=str.lower,
        choices=VARIANTS,
        help="the game of a numbered deal (default: spiderette)",
    )
    meaning = "the suits of a numbered deal (default: 2, or 4 in Scorpion)"
    parser.add_argument("--suits", type=_whole_number, choices=DECKS, help=meaning)
    _add_switch(parser, "--relaxed", "allow a deal while a column is empty (not for Scorpion)")


def _add_budget(parser: ArgumentParser) -> None:
    meaning = f"the budget of one search (default: {DEFAULT_STATES:,})"
    parser.add_argument(
        "--max-states", type=_whole_number, default=DEFAULT_STATES, metavar="N", help=meaning
    )


def _add_server(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, help="on 127.0.0.1 (default: a free one)")
    _add_switch(parser, "--no-browser", "only print the address")


def _whole_number(text: str) -> int:
    try:
        return read_number(text)
    except OptionError as error:
        raise ArgumentTypeError(str(error)) from None


def _port(text: str) -> int:
    if not 1 <= (port := _whole_number(text)) <= 65535:
        raise ArgumentTypeError("a port is from 1 to 65535")
    return port
