"""Spiderette solitaire for notebooks, with a solver and a place to watch search think."""

from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from .errors import (
    IllegalMoveError,
    NotationError,
    OptionError,
    SaveFileError,
    SpideretteError,
    StepError,
)
from .game.game import Game
from .rules.cards import Card
from .rules.deals import deal
from .rules.moves import Line, Move
from .rules.observations import Observation
from .rules.positions import Position

__all__ = [
    "Advice",
    "Assessment",
    "Card",
    "Explore",
    "Game",
    "IllegalMoveError",
    "Line",
    "Move",
    "NotationError",
    "Observation",
    "OptionError",
    "Play",
    "Position",
    "Replay",
    "Result",
    "Review",
    "SaveFileError",
    "SpideretteError",
    "Stats",
    "StepError",
    "Story",
    "Survey",
    "Verdict",
    "advise",
    "arena",
    "assess",
    "deal",
    "explain",
    "export",
    "insights",
    "players",
    "puzzles",
    "review",
    "rollout",
    "saved_games",
    "search",
    "solve",
    "survey",
    "verdicts",
]

if TYPE_CHECKING:
    from . import search
    from .analysis import players
    from .analysis.advising import advise
    from .analysis.assessments import Assessment, assess
    from .analysis.choices import verdicts
    from .analysis.matches import arena
    from .analysis.practice.insights import insights
    from .analysis.practice.puzzles import puzzles
    from .analysis.reviews import Review, review
    from .analysis.rollouts import rollout
    from .analysis.stories import Story, explain
    from .analysis.surveys import Survey, survey
    from .coach.advice import Advice
    from .exports import export
    from .solver import Result, solve
    from .solver.verdicts import Stats, Verdict
    from .storage.store.shelf import saved_games
    from .widgets.explore import Explore
    from .widgets.play import Play
    from .widgets.replay import Replay

    __version__: str
else:
    # These load on first use, so that a script or a cluster worker pays only for what it calls.
    _MODULES = {
        "Advice": "coach.advice",
        "Assessment": "analysis.assessments",
        "Explore": "widgets.explore",
        "Play": "widgets.play",
        "Replay": "widgets.replay",
        "Result": "solver",
        "Review": "analysis.reviews",
        "Stats": "solver.verdicts",
        "Story": "analysis.stories",
        "Survey": "analysis.surveys",
        "Verdict": "solver.verdicts",
        "advise": "analysis.advising",
        "arena": "analysis.matches",
        "assess": "analysis.assessments",
        "explain": "analysis.stories",
        "export": "exports",
        "insights": "analysis.practice.insights",
        "players": "analysis.players",
        "puzzles": "analysis.practice.puzzles",
        "review": "analysis.reviews",
        "rollout": "analysis.rollouts",
        "saved_games": "storage.store.shelf",
        "search": "search",
        "solve": "solver",
        "survey": "analysis.surveys",
        "verdicts": "analysis.choices",
    }

    def __getattr__(name: str) -> object:
        if name == "__version__":
            from importlib import metadata

            with suppress(metadata.PackageNotFoundError):  # a checkout that is not installed
                return metadata.version("spiderette-widget")
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = import_module(f".{_MODULES[name]}", __name__)
        return module if name in ("players", "search") else getattr(module, name)

    def __dir__() -> list[str]:
        return __all__
