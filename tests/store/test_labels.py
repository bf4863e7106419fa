import pytest

from phoneyard.api.evaluation import Review
from phoneyard.phone import Verdict
from phoneyard.report import agreements, build_report, summarize
from phoneyard.store import Label
from phoneyard.store.labels import both_verdicts


@pytest.fixture
def label(stage, episode):
    """The verifier failed `a`, `b` and `mock`, left `rubric` to a judge, and `lost` broke off."""
    unscored = Verdict(scored=False)
    real = [episode("a"), episode("b"), episode("rubric", verdict=unscored)]
    real.append(episode("lost", steps=0, verdict=unscored))
    stage.write_shard(
        "s1", [episode(e.id, e.step_count, verdict=e.verdict, environment="real") for e in real]
    )
    stage.write_shard("s2", [episode("mock")])
    outcomes = {outcome.id: outcome for outcome in stage.outcomes()}
    return lambda id, *said: stage.write_label(Label.of(outcomes[id], *said))


def successes(stage, **review):
    verdicts = ((each.id, each.verdict) for each in stage.verdicts(Review(**review)))
    return {id: verdict.success for id, verdict in verdicts if verdict.scored}


def test_people_judge_only_where_the_stage_asks_for_it(stage, label):
    assert successes(stage, environments=["real"]) == {"mock": False}
    for id in ("a", "rubric", "mock"):
        label(id, "one", True)
    review = Review(environments=["real"])
    real, mock = summarize("eval", stage.verdicts(review))
    assert (real.episodes, real.unscored, real.success, real.judged_by) == (2, 2, 1, "people")
    assert (mock.success, mock.judged_by) == (0, "rubric")
    (failure,) = build_report({"eval": stage.verdicts(review)}).failures
    assert failure.unscored == 1
    assert stage.verdicts(None) == stage.outcomes()


def test_a_reviewer_has_one_vote_and_can_change_it_or_take_it_back(stage, label):
    label("a", "one", True)
    label("a", "one", False, "It saved <b>Zoe</b>.")
    assert successes(stage) == {"a": False}
    assert successes(stage, votes=2) == {}
    ((standing,),) = stage.labels().values()
    assert (standing.episode_id, standing.note) == ("a", "It saved <b>Zoe</b>.")
    label("a", "one", None)
    assert stage.labels() == {}


def test_a_tie_waits_for_another_label(stage, label):
    label("a", "one", True)
    label("a", "two", False)
    assert successes(stage, votes=2) == {}
    label("a", "three", True)
    assert successes(stage, votes=2) == {"a": True}


def test_labels_are_of_one_try(stage, label, episode):
    label("mock", "one", True)
    label("a", "one", True)
    key = stage.outcome("s1", 0).key
    assert list(stage.labels([key])) == [key]
    assert stage.labels([]) == {}
    stage.write_shard("s2", [episode("mock")])
    assert successes(stage) == {"a": True}


def test_agreement_leaves_out_what_the_judge_did_not_score(stage, label):
    for id, success in (("a", True), ("b", False), ("rubric", True)):
        label(id, "one", success)
    (found,) = agreements("eval", both_verdicts(stage.labels()))
    assert (found.episodes, found.both_failure, found.only_people_success) == (2, 1, 1)
