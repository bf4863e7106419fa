import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector.utils import concatenate, create_empty_array

from phoneyard.errors import InvalidAction, InvalidTask
from phoneyard_world.gym import ACTIONS

ID = "phoneyard_world.gym:Phoneyard/World-v0"


@pytest.fixture
def options(world):
    return {"world": world, "suite": "starter", "width": 64, "height": 128}


def test_it_passes_gymnasiums_own_check(options):
    check_env(gymnasium.make(ID, **options).unwrapped)


def test_a_misspelt_option_is_refused(options):
    with pytest.raises(InvalidTask, match="not taks"):
        gymnasium.make(ID, **options).reset(options={"taks": "contacts.open"})


def test_every_kind_of_sampled_action_is_taken_and_steps_run_out(options):
    env = gymnasium.make(ID, **options)
    env.action_space.seed(0)
    for name in range(len(ACTIONS)):
        env.reset(seed=name)
        terminated = env.step(env.action_space.sample() | {"name": name})[2]
        assert terminated == (ACTIONS[name] in ("finish", "output"))
    env.reset(options={"task": "contacts.open"})
    wait = env.action_space.sample() | {"name": ACTIONS.index("wait")}
    assert [env.step(wait)[1:4] for _ in range(6)][-2:] == [(0, False, False), (0, False, True)]
    with pytest.raises(InvalidAction):
        env.step(wait | {"name": 99})
    with pytest.raises(InvalidTask, match="no task in the split test"):
        gymnasium.make(ID, split="test", **options)


def test_references_earn_the_reward_in_a_vector(options):
    envs = gymnasium.make_vec(ID, num_envs=3, **options)
    seen, _ = envs.reset(seed=0)
    assert seen["screen"].shape == (3, 128, 64, 3)
    space, ends = envs.single_action_space, []
    for _ in range(12):
        actions = concatenate(space, envs.call("reference"), create_empty_array(space, 3))
        _, rewards, terminated, _, _ = envs.step(actions)
        assert not rewards[~terminated].any()
        ends += rewards[terminated].tolist()
    assert len(ends) >= 3
    assert set(ends) == {1}
