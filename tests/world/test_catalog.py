from collections import Counter, defaultdict
from pathlib import Path

import pytest

from phoneyard.tasks import fill


@pytest.fixture(scope="module")
def apps(world):
    return world.apps()


def test_the_apps_are_many_and_various(world, apps):
    launchable = [app for app in apps if not app.host]
    assert not world.catalog.unreadable
    assert len(launchable) >= 36
    assert [app.id for app in apps if not app.domain or len(app.pages) < 6] == []
    assert len({app.domain for app in launchable}) >= 16
    assert sum(app.language == "zh" for app in launchable) >= 4


def test_the_templates_are_many_and_various(world):
    counts = Counter(suite for task in world.tasks() for suite in task.suites)
    least = {"world": 420, "cross-app": 60, "mini-app": 30, "question": 60, "impossible": 10}
    assert {suite: counts[suite] for suite in least if counts[suite] < least[suite]} == {}


def test_whole_apps_and_single_templates_are_held_out(world, apps):
    held_out = {app.id for app in apps if app.split == "test"}
    kinds = Counter((task.split, bool(held_out & set(task.apps))) for task in world.tasks())
    assert len(held_out) >= 4
    assert kinds["train", True] == 0
    assert min(kinds["test", True], kinds["test", False]) >= 30


def test_the_manual_lists_every_app(apps):
    page = (Path(__file__).parents[2] / "docs" / "catalog.md").read_text()
    assert [app.id for app in apps if f"{app.name} (`{app.id}`" not in page] == []


@pytest.mark.parametrize("id", ["potlark.step_timer", "shiyou.where_was_it"])
def test_an_answer_cannot_be_learned_from_the_goal(phone, id):
    answers = defaultdict(set)
    for seed in range(24):
        attempt = phone.begin(id, seed).attempt
        answers[attempt.goal].add(fill(attempt.task.checks[0].says, attempt.values))
    assert max(map(len, answers.values())) > 1
