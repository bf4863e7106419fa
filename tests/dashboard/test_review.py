import io
import random
import re

import pytest
from PIL import Image
from playwright.sync_api import expect
from support import outcomes
from support.reviewed import MARKUP, evaluated, played

from phoneyard.api.evaluation import Review
from phoneyard.dashboard.frames import screen_of
from phoneyard.store import StoreError

STAGE = "review/duel/compare"


def follow(caller, path):
    response = caller.get(path)
    assert response.status == 303, response.data
    return response.headers["Location"]


def test_two_checkpoints_that_did_the_same_look_the_same(lab, dashboard):
    stage = evaluated(lab, cases=1)
    stage.write_shard(
        "initial.0", [played("initial", 0, verdict=stage.outcome("initial.0", 0).verdict)]
    )
    pages, screens = set(), set()
    for outcome in stage.outcomes():
        key = f"{outcome.key:016x}"
        pages.add(dashboard.text(f"{STAGE}/{key}").replace(key, "KEY"))
        screen = dashboard.get(f"{STAGE}/{key}/screens/0")
        screens.add((screen.headers["Content-Type"], Image.open(io.BytesIO(screen.data)).size))
    (page,) = pages
    assert "Goal 0" in page
    assert MARKUP not in page
    assert screens == {("image/jpeg", (432, 960))}


def test_skipping_goes_round_every_episode_in_an_order_that_mixes_checkpoints(lab, dashboard):
    stage = evaluated(lab, cases=16, environments=["mock"])
    stage.write_shard(
        "more", [played("initial", 20, environment="real"), played("initial", 21, steps=())]
    )
    policies = {f"{each.key:016x}": each.policy for each in stage.outcomes() if each.seed < 16}
    visited = [follow(dashboard, follow(dashboard, "review?run=duel&stage=compare"))]
    for _ in policies:
        visited.append(follow(dashboard, f"{visited[-1]}/next"))
    assert visited.pop() == visited[0]
    keys = [path.rpartition("/")[2] for path in visited]
    assert sorted(keys) == sorted(policies)
    assert len({policies[key] for key in keys[:16]}) == 2


def test_an_episode_stays_in_the_queue_until_it_has_its_votes(lab, shared):
    stage = evaluated(lab, cases=1, votes=2)
    for name in ("one", "two"):
        user = shared.sign_in(lab.token(name, "phoneyard-user"))
        for _ in range(2):
            path = follow(user, f"{STAGE}/next")
            assert user.post(path, {"success": True, "note": MARKUP}).status == 200
        assert follow(user, f"{STAGE}/next").endswith(STAGE)
        assert ("another person's label" in user.text(STAGE)) == (name == "one")
    assert [each.verdict.success for each in stage.verdicts(Review(votes=2))] == [True, True]
    reviewers = {label.reviewer for own in stage.labels().values() for label in own}
    assert reviewers == {f"system:serviceaccount:{lab.namespace}:{name}" for name in ("one", "two")}

    page = user.text(STAGE)
    assert "<strong>50.0%</strong>" in page
    assert ("initial.0" in page, MARKUP in page) == (False, False)
    (disputed,) = re.findall(r'href="([^"]+/reveal)"', page)
    assert follow(user, disputed).endswith("/initial.0/0")
    assert MARKUP not in user.text("episodes/run/duel/compare/initial.0/0")
    for bad in (
        {},
        {"success": "yes"},
        {"success": True, "note": "x" * 2001},
        [],
        {"success": True, "reviewer": "one"},
    ):
        assert user.post(path, bad).status == 400


@pytest.mark.slow
def test_from_the_keyboard(lab, dashboard, page):
    stage = evaluated(lab, cases=1)
    page.goto(dashboard.url("episodes"))
    page.locator("a.row").first.click()
    expect(page.get_by_text("Thought 0 of challenger")).to_be_visible()
    page.keyboard.press("ArrowRight")
    page.reload()
    expect(page.get_by_text("Thought 1 of challenger")).to_be_visible()
    expect(page.locator(".viewer img:visible")).to_have_js_property("naturalWidth", 54)

    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.get_by_role("link", name="Review this stage blind").click()
    expect(page.locator(".tally")).to_contain_text("0 of 2")
    first = page.url
    for key, decided in (("s", 1), ("u", 0)):
        page.wait_for_load_state()
        page.keyboard.press(key)
        expect(page.locator(".tally")).to_contain_text(f"{decided} of 2")
    assert page.url == first

    page.wait_for_load_state()
    page.keyboard.type("/says fine\nf")
    expect(page.locator(".tally")).to_contain_text("1 of 2")
    page.wait_for_load_state()
    page.keyboard.press("f")
    expect(page.get_by_text("How often judge:wise agrees with people")).to_be_visible()
    labels = [(label.success, label.blind, label.note) for (label,) in stage.labels().values()]
    assert sorted(labels) == [(False, True, ""), (False, True, "says fine")]
    assert not [url for url in asked if "initial" in url or "challenger" in url]


def test_a_screenshot_that_breaks_off_is_explained():
    whole = io.BytesIO()
    Image.frombytes("L", (512, 512), random.Random(0).randbytes(512 * 512)).save(whole, "PNG")
    start, _, rest = whole.getvalue().rpartition(b"IDAT")
    episode = outcomes.outcome(True, steps=[outcomes.step(image=start + bytes(4) + rest)])
    with pytest.raises(StoreError, match="cannot be read"):
        screen_of(episode, 0, blind=True)
