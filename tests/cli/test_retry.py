"""Which stage `phoneyard retry` chooses. tests/controllers has the operator act on it."""

import pytest
from support.resources import a_run

from phoneyard.api import RLRun
from phoneyard.cli.retry import stuck_stage
from phoneyard.errors import PhoneyardError


def with_states(*states, observed=0):
    stages = [{"name": f"s{number}", "state": state} for number, state in enumerate(states)]
    return RLRun.read(a_run() | {"status": {"observedGeneration": observed, "stages": stages}})


@pytest.mark.parametrize("state", ["Failed", "Waiting"])
def test_it_is_the_one_that_the_run_has_reached(state):
    assert stuck_stage(with_states("Succeeded", state, "Pending")) == 1


@pytest.mark.parametrize(
    ("run", "why"),
    [
        (with_states("Running", "Failed"), "stage s0 of demo is Running"),
        (with_states("Succeeded"), "add a stage"),
        (with_states("Failed", observed=-1), "yet to act on the last change"),
    ],
)
def test_a_run_with_nothing_to_retry_is_refused(run, why):
    with pytest.raises(PhoneyardError, match=why):
        stuck_stage(run)
