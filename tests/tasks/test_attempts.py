"""The rules of an episode, on the state of a mock phone."""

import pytest
from support.tasks import a_task

from phoneyard.errors import InvalidTask, NoEpisode
from phoneyard.phone import Finish, Observation, Output, Wait
from phoneyard.tasks import Attempt

SEEN = Observation(image=b"", width=1, height=1, package="p")
WIFI = {"namespace": "global", "key": "wifi_on"}


@pytest.fixture
def state(world):
    return world.phone().state


def nothing(action):
    return ""


def sql(query, **more):
    return {"sql": {"app": "contacts", "query": query, **more}}


def test_the_seed_chooses_parameters_and_later_ones_see_earlier_ones(state):
    parameters = {"a": {"choice": ["x", "y"]}, "b": {"digits": 6}, "c": sql("select :a || :b")}
    template = a_task(goal="{a}{b} {c}", parameters=parameters)
    goals = [Attempt(template, seed, state).goal for seed in (*range(8), 0)]
    assert goals[0] == goals[-1]
    assert len(set(goals)) == 8
    assert all(goal[:7] == goal[8:] for goal in goals)


def test_the_order_of_rows_does_not_change_the_choice(state):
    def drawn(order):
        template = a_task(parameters={"p": sql(f"select name from people order by name {order}")})
        return Attempt(template, 1, state).values

    assert drawn("asc") == drawn("desc")


def test_setup_runs_with_the_parameters(state):
    setup = [
        {"setting": WIFI | {"value": "{p}"}},
        sql("update contacts set name = :p"),
        {"openApp": "com.android.contacts"},
    ]
    Attempt(a_task(parameters={"p": {"choice": ["it's"]}}, setup=setup), 0, state)
    assert state.get_setting("global", "wifi_on") == "it's"
    assert [node.label for node in state.nodes()].count("it's") == 6


@pytest.mark.parametrize(
    "fields",
    [
        {"parameters": {"p": sql("select 1 where 0")}},
        {"parameters": {"p": sql("select null")}},
        {"setup": [{"openApp": "not.installed"}]},
        {"setup": [{"shell": ["true"]}]},
    ],
)
def test_a_task_that_cannot_be_set_up_is_invalid(state, fields):
    with pytest.raises(InvalidTask, match="t cannot be set up"):
        Attempt(a_task(**fields), 0, state)


@pytest.mark.parametrize(("last", "done"), [(Wait(), False), (Finish(), True)])
def test_the_last_step_either_finishes_or_truncates(state, last, done):
    attempt = Attempt(a_task(maxSteps=2), 0, state)
    attempt.step(Wait(), nothing)
    assert attempt.annotate(SEEN).steps_left == 1
    attempt.step(last, nothing)
    seen = attempt.annotate(SEEN)
    assert (seen.goal, seen.done, seen.truncated) == ("g", done, not done)
    with pytest.raises(NoEpisode):
        attempt.step(Wait(), nothing)


@pytest.mark.parametrize(
    ("action", "right"),
    [
        (Output(text="  paris. "), True),
        (Finish(text="Paris"), True),
        (Output(text="Paris or Rome"), False),
        (Finish(), False),
    ],
)
def test_an_answer_ends_the_episode_and_is_judged_whole(state, action, right):
    attempt = Attempt(a_task(), 0, state)
    attempt.step(action, nothing)
    assert attempt.verify().success == right
    with pytest.raises(NoEpisode):
        attempt.step(Wait(), nothing)


@pytest.mark.parametrize(
    ("check", "passes"),
    [
        ({"setting": WIFI | {"value": 1}}, True),
        ({"setting": WIFI | {"key": "unset", "value": ""}}, False),
        (sql("select 6", equals=6), True),
        (sql("select null", equals="None"), False),
        (sql("select 1 where 0", equals=""), False),
        ({"screen": {"package": "com.android.settings", "label": "Network"}}, True),
        ({"screen": {"package": "com.android.contacts", "label": "Network"}}, False),
        ({"screen": {"id": "home_title", "label": "Settings"}}, True),
        ({"screen": {"id": "home_title", "label": "Network"}}, False),
        ({"screen": {"label": "Network", "checked": False}}, False),
        ({"screen": {"contains": "NETW"}}, True),
        ({"screen": {"label": "Network", "absent": True}}, False),
        ({"screen": {"label": "Alice", "absent": True}}, True),
        ({"screen": {"package": "com.android.contacts", "label": "Al", "absent": True}}, False),
        ({"screen": {"package": "com.android.contacts", "absent": True}}, True),
        ({"screen": {"package": "com.android.settings", "absent": True}}, False),
    ],
)
def test_a_check_passes_only_on_what_it_finds(state, check, passes):
    template = a_task(setup=[{"openApp": "com.android.settings"}], checks=[check])
    verdict = Attempt(template, 0, state).verify()
    assert (verdict.scored, verdict.success) == (True, passes)


def test_a_verdict_gives_progress_and_names_what_failed(state):
    checks = [sql("select 1", equals=1), {"name": "off", "setting": WIFI | {"value": 0}}]
    verdict = Attempt(a_task(checks=checks), 0, state).verify()
    assert (verdict.progress, verdict.reason) == (0.5, "off: found '1', not '0'")


def test_a_check_that_cannot_be_read_leaves_the_episode_unscored(state):
    verdict = Attempt(a_task(checks=[sql("select a from b", equals=1)]), 0, state).verify()
    assert (verdict.scored, verdict.success) == (False, False)
    assert "no such table: b" in verdict.reason
