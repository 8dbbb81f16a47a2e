"""The environment. An agent is told only what a player sees."""

from itertools import permutations
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ..errors import OptionError, brief, check_bool, check_int
from ..game.game import Game
from ..rules.cards import HIDDEN, SUIT_SIGNS
from ..rules.deals import check_suits
from ..rules.moves import DEAL, Line, shift
from ..rules.observations import Observation
from ..rules.shape import COLUMNS, HOMES, KING, STOCK_SIZES
from .frames import frame

Arrays = dict[str, Any]

# A run of thirteen goes home by itself, so no move takes more than twelve cards.
_PAIRS = permutations(range(1, COLUMNS + 1), 2)
ACTIONS = Line([DEAL, *(shift(*pair, count) for pair in _PAIRS for count in range(1, KING))])

_NUMBERS = {move: number for number, move in enumerate(ACTIONS)}
_SUITS = {suit: number for number, suit in enumerate(sorted(SUIT_SIGNS), 1)}
_FACE_DOWN = KING + 1
_TABLE = COLUMNS, HOMES * KING
# The low deal numbers are left for testing an agent on deals that it has not met.
_DEALS = 200_000, 10**9


class SpideretteEnv(gymnasium.Env[Arrays, np.int64]):
    """Action n is the move `actions[n]`. A win is worth 1, and nothing else has a reward."""

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}  # noqa: RUF012
    actions = ACTIONS
    game: Game
    """The episode so far, for Replay. It holds the hidden cards."""

    def __init__(
        self, *, suits: int = 2, relaxed: bool = False, render_mode: str | None = None
    ) -> None:
        if render_mode not in (modes := (None, *self.metadata["render_modes"])):
            raise OptionError(f"render_mode must be one of {modes}, not {brief(render_mode)}")
        self._suits, self._relaxed = check_suits(suits), check_bool("relaxed", relaxed)
        self.render_mode = render_mode
        self.action_space = spaces.Discrete(len(ACTIONS))
        self.observation_space = spaces.Dict(
            ranks=spaces.Box(0, _FACE_DOWN, _TABLE, np.int8),
            suits=spaces.Box(0, len(_SUITS), _TABLE, np.int8),
            stock=spaces.Box(0, max(STOCK_SIZES), (1,), np.int8),
            deck=spaces.Box(0, HOMES, (len(_SUITS),), np.int8),
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Arrays, dict[str, Any]]:
        """Start a deal at random, or the one given as `options={"deal": 42}`."""
        super().reset(seed=seed)
        for name in (options or {}).keys() - {"deal"}:
            raise OptionError(f"the only option is 'deal', not {brief(name)}")
        if (number := (options or {}).get("deal")) is None:
            number = int(self.np_random.integers(*_DEALS))
        self.game = Game(deal=number, suits=self._suits, relaxed=self._relaxed)
        return self._observe()

    def step(self, action: int | np.int64) -> tuple[Arrays, float, bool, bool, dict[str, Any]]:
        """An action that the mask forbids changes nothing, and is reported as `illegal`."""
        move = ACTIONS[check_int("an action", np.asarray(action).item(), 0, len(ACTIONS) - 1)]
        if is_legal := move in self.game.position.legal_moves():
            self.game.play(move)
        arrays, info = self._observe()
        reward, is_over = float(is_legal and self.game.is_won), not info["action_mask"].any()
        return arrays, reward, is_over, False, info | {"illegal": not is_legal}

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now."""
        mask = np.zeros(len(ACTIONS), np.bool_)
        mask[[_NUMBERS[move] for move in self.game.position.legal_moves()]] = True
        return mask

    def render(self) -> Any:
        if self.render_mode == "rgb_array":
            return frame(self.game.position.observed())
        return self.game.position.to_text() if self.render_mode else None

    def _observe(self) -> tuple[Arrays, dict[str, Any]]:
        seen = self.game.position.observed()
        return self.encode(seen), {"action_mask": self.action_masks().astype(np.int8), "seen": seen}

    @staticmethod
    def encode(seen: Observation) -> Arrays:
        """What the agent is given for an observation, so that it can play in the arena too."""
        ranks, suits = np.zeros(_TABLE, np.int8), np.zeros(_TABLE, np.int8)
        for index, column in enumerate(seen.columns):
            ranks[index, : len(column)] = [_FACE_DOWN if c == HIDDEN else c.rank for c in column]
            suits[index, : len(column)] = [_SUITS.get(card.suit, 0) for card in column]
        stock, deck = [seen.stock], [seen.deck.count(suit) for suit in _SUITS]
        counts = {"stock": np.array(stock, np.int8), "deck": np.array(deck, np.int8)}
        return {"ranks": ranks, "suits": suits, **counts}
