"""The command that writes a page or an animation."""

from argparse import Namespace

from .. import solver
from ..analysis import stories
from .exits import Exit
from .sources import read_game


def export(options: Namespace) -> Exit:
    # These load NumPy, which the other commands do without.
    from .. import exports
    from ..analysis import assessments

    file = exports.checked_name(options.file)
    game = read_game(options.source, options)
    source: exports.Source = game
    if options.solve:
        source = solver.solve(game, max_states=options.max_states)
        source = source.shorten() if source.moves else source
        print(str(source).partition("\n")[0])
    elif options.explain:
        source = stories.explain(game, max_states=options.max_states)
    elif options.assess:
        source = assessments.assess(game)
    print(f"Wrote {exports.export(source, file, xray=options.xray)}")
    return Exit.DONE
