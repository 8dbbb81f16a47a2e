"""The commands that print a result, as text or as JSON."""

import json
import sys
import textwrap
import warnings
from argparse import Namespace

from .. import solver
from ..analysis import choices, reviews, stories, surveys
from ..errors import OptionError, check_seconds
from ..game.game import Game
from ..rules.moves import Line
from ..solver.verdicts import Verdict
from ..storage.textfiles import as_path
from .exits import Exit
from .sources import read_game, read_saved_game, read_seen

_EXITS = {
    "winnable": Exit.DONE,
    "lost": Exit.LOST,
    "thrown": Exit.LOST,
    "never_winnable": Exit.LOST,
    "unknown": Exit.UNDECIDED,
    "undecided": Exit.UNDECIDED,
    "no_way": Exit.LOST,
    "none_found": Exit.UNDECIDED,
}
_STATS = ("states", "expansions", "duplicates", "peak_frontier", "depth", "seconds")


def deal(options: Namespace) -> Exit:
    game = Game(
        deal=options.number, suits=options.suits, relaxed=options.relaxed, variant=options.variant
    )
    position = game.start
    fields = {
        # Twenty digits do not fit the numbers of most JSON readers.
        "deal": str(game.deal),
        "variant": game.variant,
        "suits": game.suits,
        "relaxed": options.relaxed,
        "position": str(position),
    }
    _report(options, position.to_text() if options.table else str(position), fields)
    return Exit.DONE


def solve(options: Namespace) -> Exit:
    game = read_game(options.source, options)
    solver.check_budget(options.max_states, game.rules)
    check_seconds("--max-seconds", options.max_seconds)
    result = solver.solve(game, max_states=options.max_states, max_seconds=options.max_seconds)
    bound = ""
    if options.shorten and result.verdict is Verdict.WINNABLE:
        result = result.shorten()
        is_best = result.lower_bound == len(result.moves)
        bound = (
            "; that is the shortest" if is_best else f"; none is shorter than {result.lower_bound}"
        )
    fields = {
        "verdict": result.verdict,
        "moves": _words(result.moves),
        "lower_bound": result.lower_bound,
        "stats": {name: getattr(result.stats, name) for name in _STATS},
        "stopped_by": result.stopped_by,
        "position": str(result.start),
    }
    lines = [result._finding() + bound, *textwrap.wrap(str(result.moves), 80)]
    _report(options, "\n".join(lines), fields)
    return _EXITS[result.verdict]


def explain(options: Namespace) -> Exit:
    story = stories.explain(read_game(options.source, options), max_states=options.max_states)
    fields = {name: getattr(story, name) for name in ("verdict", "summary", "stuck")}
    chapters = [{"moves": _words(one.moves), "aim": one.aim} for one in story.chapters]
    _report(options, str(story), fields | {"moves": _words(story.moves), "chapters": chapters})
    return _EXITS[story.verdict]


def verdicts(options: Namespace) -> Exit:
    game = read_game(options.source, options)
    found = choices.verdicts(game, max_states=options.max_states, progress=sys.stderr.isatty())
    text = "The game is already won." if game.is_won else str(found)
    _report(options, text, {"position": str(game.position), "moves": found.rows()})
    best = next((result.verdict for result in found.values()), Verdict.LOST)
    return Exit.DONE if game.is_won else _EXITS[best]


def review(options: Namespace) -> Exit:
    game = read_saved_game(options.file, instead="to decide a position, use spiderette solve")
    report = reviews.review(game, max_states=options.max_states, progress=sys.stderr.isatty())
    names = ("outcome", "summary", "last_winnable", "first_lost", "losing_move", "verdicts")
    fields = {name: getattr(report, name) for name in names}
    _report(options, str(report), fields | {"winning_line": _words(report.winning_line)})
    return _EXITS[report.outcome]


def advise(options: Namespace) -> Exit:
    from ..analysis import advising

    source = read_seen(options.source, options)
    advice = advising.advise(source)
    lines = [textwrap.fill(line, 80, subsequent_indent="     ") for line in str(advice).split("\n")]
    fields: dict[str, object] = {
        "moves": _words(advice.moves),
        "chance": advice.chance,
        "reason": advice.reason,
        "parts": [{"moves": _words(part.moves), "aim": part.aim} for part in advice.parts],
        "seen": str(advice.seen),
    }
    if options.why_not is not None:
        contrast = advice.why_not(options.why_not)
        facts = {name: getattr(contrast, name) for name in ("cost", "theme", "reason")}
        fields["why_not"] = {"moves": _words(contrast.moves)} | facts
        lines += ["", str(contrast)]
    if options.options:
        fields["options"] = {str(move): chance for move, chance in advice.options.items()}
        lines += [f"{move!s:<8}{chance:>7.1%}" for move, chance in advice.options.items()]
    _report(options, "\n".join(lines), fields)
    return _EXITS.get(advice.reasons[0].key, Exit.DONE)


def assess(options: Namespace) -> Exit:
    from ..analysis import assessments

    game = read_saved_game(options.file, instead="to ask about a position, use spiderette advise")
    report = assessments.assess(game, progress=sys.stderr.isatty())
    names = ("summary", "chances", "costs", "luck", "mistakes", "themes")
    fields = {name: getattr(report, name) for name in names}
    better = {number: _words(line) for number, line in report.better.items()}
    reasons = {number: report._contrast(number).reason for number in sorted(report.mistakes)}
    _report(options, str(report), fields | {"better": better, "reasons": reasons})
    return Exit.DONE


def survey(options: Namespace) -> Exit:
    if options.csv is not None:
        _check_csv(options.csv, options.checkpoint)
    found = surveys.survey(
        " ".join(options.deals),
        suits=options.suits,
        relaxed=options.relaxed,
        variant=options.variant,
        max_states=options.max_states,
        shorten=options.shorten,
        coach=options.coach,
        features=options.features,
        workers=options.workers,
        checkpoint=options.checkpoint,
        progress=sys.stderr.isatty(),
    )
    fields = {
        "complete": found.complete,
        "counts": found.counts,
        "interval": found.interval(),
        "deals": {verdict: list(map(str, found.deals(verdict))) for verdict in Verdict},
    }
    try:
        if options.csv is not None:  # first, since whatever reads the report may have gone
            with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
                written = found.to_csv(options.csv)
            if not found.complete:
                print(f"The survey is incomplete, so its rows are in {written}", file=sys.stderr)
    finally:
        _report(options, str(found), fields)
    return Exit.DONE if found.complete else Exit.UNDECIDED


def _check_csv(csv: str, checkpoint: str | None) -> None:
    """A slip in the path should not come to light only after hours of solving."""
    path = as_path(csv).resolve()
    if path.is_dir() or not path.parent.is_dir():
        raise OptionError(f"--csv {csv} must be a file in a folder that exists")
    if checkpoint is not None and path == as_path(checkpoint).resolve():
        raise OptionError("--csv would overwrite the checkpoint; give them different files")
    if path.suffix.lower() != ".csv" and path.is_file() and path.stat().st_size:
        raise OptionError(f"--csv would overwrite {csv}, whose name does not end in .csv")


def _words(line: Line) -> list[str]:
    return list(map(str, line))


def _report(options: Namespace, text: str, fields: object) -> None:
    print(json.dumps(fields) if options.json else text)
