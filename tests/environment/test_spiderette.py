import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import spiderette_widget as sp

NAME = "spiderette_widget.environment:Spiderette-v0"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", [{}, {"suits": 4, "relaxed": True, "render_mode": "ansi"}])
def test_it_passes_the_checker_with_no_warning(options):
    check_env(gymnasium.make(NAME, **options).unwrapped)


def test_the_mask_is_the_legal_moves_and_only_a_win_pays():
    env, totals = gymnasium.make(NAME, suits=1), set()
    actions = env.unwrapped.actions
    for number in range(1, 13):
        (arrays, info), rewards, is_over = env.reset(options={"deal": number}), [], False
        while line := sp.players.greedy(info["seen"]):
            for move in line:
                assert not is_over
                allowed = {actions[n] for n in np.flatnonzero(info["action_mask"])}
                assert allowed == set(env.unwrapped.game.position.legal_moves())
                arrays, reward, is_over, _, info = env.step(actions.index(move))
                assert arrays in env.observation_space
                rewards.append(reward)
        assert sum(rewards) == rewards[-1] == env.unwrapped.game.is_won
        assert is_over == (not info["seen"].legal_moves())
        totals.add(sum(rewards))
    assert totals == {0, 1}


def test_the_arrays_hold_what_shows():
    arrays, info = gymnasium.make(NAME).reset(options={"deal": 1})
    assert info["seen"] == sp.deal(1).observed()
    assert arrays["ranks"][2, :4].tolist() == [14, 14, 3, 0]
    assert arrays["suits"][2, :4].tolist() == [0, 0, 4, 0]
    assert (arrays["stock"].tolist(), arrays["deck"].tolist()) == ([24], [0, 0, 2, 2])


def test_a_forbidden_action_changes_nothing():
    env = gymnasium.make(NAME)
    before, info = env.reset(seed=1)
    after, reward, is_over, _, info = env.step(info["action_mask"].argmin())
    assert data_equivalence(before, after)
    assert (reward, is_over, info["illegal"]) == (0, False, True)
    with pytest.raises(sp.OptionError, match="an action must be at least 0"):
        env.step(-1)
    with pytest.raises(sp.OptionError, match="only option is 'deal'"):
        env.reset(options={"suits": 1})


def test_no_chosen_deal_leaves_the_choice_to_the_seed():
    env, deals = gymnasium.make(NAME), set()
    for options in (None, {}, {"deal": None}, {"deal": None}):
        env.reset(seed=1, options=options)
        deals.add(env.unwrapped.game.deal)
    assert len(deals) == 1


def test_frames_keep_their_size_and_hold_only_what_shows():
    env = gymnasium.make(NAME, render_mode="rgb_array")
    _, info = env.reset(seed=1)
    first = env.render()
    env.step(0)
    assert (first.shape, first.dtype) == (env.render().shape, np.uint8) == ((640, 464, 3), np.uint8)
    assert not np.array_equal(first, env.render())
    env.unwrapped.game = sp.Game(position=info["seen"].sample(seed=1))
    assert np.array_equal(first, env.render())


def test_it_encodes_no_observation_of_another_game():
    with pytest.raises(sp.OptionError, match="of Scorpion, not of Spiderette"):
        gymnasium.make(NAME).unwrapped.encode(sp.deal(1, variant="scorpion").observed())
