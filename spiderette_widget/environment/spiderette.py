"""The environment. An agent is told only what a player sees."""

from functools import cache
from itertools import permutations
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ..errors import OptionError, brief, check_int
from ..game.game import Game, numbered_game
from ..rules.cards import HIDDEN, KING, SUIT_SIGNS
from ..rules.deals import suits_for
from ..rules.moves import DEAL, Line, shift
from ..rules.observations import Observation
from ..rules.variants import SPIDERETTE, Rules, check_same_game, rules_for
from .frames import frame

Arrays = dict[str, Any]

_SUITS = {suit: number for number, suit in enumerate(sorted(SUIT_SIGNS), 1)}
_FACE_DOWN = KING + 1
# The low deal numbers are left for testing an agent on deals that it has not met.
_DEALS = 200_000, 10**9


@cache
def _actions(rules: Rules) -> Line:
    # A run of thirteen goes home by itself, so where only runs move, twelve cards are the most.
    counts = range(1, rules.cards if rules.lifts_any else KING)
    pairs = permutations(range(1, rules.columns + 1), 2)
    return Line([DEAL, *(shift(*pair, count) for pair in pairs for count in counts)])


class SpideretteEnv(gymnasium.Env[Arrays, np.int64]):
    """Action n is the move `actions[n]`. A win is worth 1, and nothing else has a reward."""

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}  # noqa: RUF012
    actions = _actions(SPIDERETTE)
    game: Game
    """The episode so far, for Replay. It holds the hidden cards."""

    def __init__(
        self,
        *,
        suits: int | None = None,
        relaxed: bool = False,
        variant: str = SPIDERETTE.name,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (modes := (None, *self.metadata["render_modes"])):
            raise OptionError(f"render_mode must be one of {modes}, not {brief(render_mode)}")
        self._rules = rules = rules_for(variant, relaxed)
        self._suits, self.actions = suits_for(rules, suits), _actions(rules)
        self._numbers = {move: number for number, move in enumerate(self.actions)}
        table = rules.columns, rules.cards
        self.render_mode = render_mode
        self.action_space = spaces.Discrete(len(self.actions))
        self.observation_space = spaces.Dict(
            ranks=spaces.Box(0, _FACE_DOWN, table, np.int8),
            suits=spaces.Box(0, len(_SUITS), table, np.int8),
            stock=spaces.Box(0, max(rules.stock_sizes), (1,), np.int8),
            deck=spaces.Box(0, rules.homes, (len(_SUITS),), np.int8),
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
        self.game = numbered_game(number, self._suits, None, self._rules)
        return self._observe()

    def step(self, action: int | np.int64) -> tuple[Arrays, float, bool, bool, dict[str, Any]]:
        """An action that the mask forbids changes nothing, and is reported as `illegal`."""
        number = check_int("an action", np.asarray(action).item(), 0, len(self.actions) - 1)
        move = self.actions[number]
        if is_legal := move in self.game.position.legal_moves():
            self.game.play(move)
        arrays, info = self._observe()
        reward, is_over = float(is_legal and self.game.is_won), not info["action_mask"].any()
        return arrays, reward, is_over, False, info | {"illegal": not is_legal}

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now."""
        mask = np.zeros(len(self.actions), np.bool_)
        mask[[self._numbers[move] for move in self.game.position.legal_moves()]] = True
        return mask

    def render(self) -> Any:
        if self.render_mode == "rgb_array":
            return frame(self.game.position.observed())
        return self.game.position.to_text() if self.render_mode else None

    def _observe(self) -> tuple[Arrays, dict[str, Any]]:
        seen = self.game.position.observed()
        return self.encode(seen), {"action_mask": self.action_masks().astype(np.int8), "seen": seen}

    def encode(self, seen: Observation) -> Arrays:
        """What the agent is given for an observation, so that it can play in the arena too."""
        check_same_game("the observation", seen.rules, self._rules.name)
        table = seen.rules.columns, seen.rules.cards
        ranks, suits = np.zeros(table, np.int8), np.zeros(table, np.int8)
        for index, column in enumerate(seen.columns):
            ranks[index, : len(column)] = [_FACE_DOWN if c == HIDDEN else c.rank for c in column]
            suits[index, : len(column)] = [_SUITS.get(card.suit, 0) for card in column]
        stock, deck = [seen.stock], [seen.deck.count(suit) for suit in _SUITS]
        counts = {"stock": np.array(stock, np.int8), "deck": np.array(deck, np.int8)}
        return {"ranks": ranks, "suits": suits, **counts}
