import re
from html import unescape

import pytest
from support.reviewed import MARKUP, evaluated, played

from phoneyard.dashboard import listing
from phoneyard.phone import Verdict
from phoneyard.store import Dataset

FIRST = "episodes/run/duel/compare/initial.0/0"


def rows(page):
    """Each as `shard/row`."""
    return re.findall(r'class="row" href="[^"]*/([^/"]+/\d+)"', page)


def test_the_list_filters_and_keeps_its_pages_still(lab, dashboard, monkeypatch):
    assert "No episodes yet" in dashboard.text("episodes")
    stage = evaluated(lab)
    lost = played("initial", 2, environment="real", steps=(), verdict=Verdict(scored=False))
    stage.write_shard("lost", [lost])
    for query, expected in {
        "": "lost/0 challenger.0/0 challenger.0/1 initial.0/0 initial.0/1",
        "run=duel&stage=compare&outcome=failure": "initial.0/0 initial.0/1",
        "task=task-1&policy=s3://weights/challenger": "challenger.0/1",
        "environment=real&task=": "lost/0",
        "task=other": "",
    }.items():
        assert rows(dashboard.text(f"episodes?{query}")) == expected.split()
    assert "has no steps" in dashboard.text("episodes/run/duel/compare/lost/0")

    monkeypatch.setattr(listing, "PAGE_SIZE", 3)
    older = unescape(re.search(r'"Older" href="([^"]+)"', dashboard.text("episodes"))[1])
    stage.write_shard("late", [played("initial", 3)])
    page = dashboard.text(f"episodes{older}")
    assert rows(page) == ["initial.0/0", "initial.0/1"]
    assert '"Older" aria-disabled' in page
    assert rows(dashboard.text("episodes"))[0] == "late/0"


def test_an_episode_and_its_group_are_shown_as_text(lab, dashboard):
    evaluated(lab)
    episode, group = dashboard.text(FIRST), dashboard.text(f"{FIRST}/group")
    for said in ("Thought 1 of initial", "why initial did", "initial saved it", "judge:wise"):
        assert said in episode
    assert '<circle cx="240" cy="240"' in episode
    assert re.findall(r'title="(\w+\.\d)"', group) == ["initial.0", "challenger.0"]
    assert re.search(r"part ways at <a[^>]*>step 2<", group)
    for page in (episode, group, dashboard.text("episodes")):
        assert MARKUP not in page
        assert MARKUP in unescape(page)
    screen = dashboard.get(f"{FIRST}/screens/1")
    assert screen.headers["Content-Type"] == "image/png"
    assert screen.data == played("initial", 0).steps[1].image


def test_a_data_set_can_be_looked_at(lab, dashboard):
    draft = lab.store.datasets(lab.namespace).draft("traces", "test")
    draft.write_shard("s", [played("initial", 0)])
    counts = {"episodes": 1, "successes": 1, "steps": 3, "skipped": 0}
    draft.commit(Dataset(name="traces", version=1, source_format="parquet", **counts), {"s"})
    assert rows(dashboard.text("episodes?dataset=traces@1")) == ["s/0"]
    page = dashboard.text("episodes/dataset/traces/1/s/0")
    assert "Goal 0" in page
    assert 'id="label"' not in page


def test_bad_addresses_are_explained(lab, dashboard):
    evaluated(lab)
    for path, status, cause in [
        ("episodes?page=0", 400, "page"),
        ("episodes?outcome=won", 400, "outcome"),
        ("episodes?until=soon", 400, "until"),
        ("episodes?run=other", 404, "no run 'other'"),
        ("episodes?dataset=none", 404, "no data set none"),
        ("episodes?dataset=Bad!", 404, "no data set"),
        ("episodes/run/duel/other/initial.0/0", 404, "no stage 'other'"),
        ("episodes/run/duel/compare/initial.0/2", 404, "no row 2"),
        (f"{FIRST}/screens/3", 404, "only 3 steps"),
        ("review/duel/compare/0123456789abcdef", 404, "no such episode"),
    ]:
        response = dashboard.get(path)
        assert (response.status, cause in response.json()["error"]) == (status, True), path


@pytest.mark.parametrize("role", [None, "phoneyard-viewer"])
def test_looking_takes_the_right_to_read_and_labelling_that_to_write(lab, shared, role):
    stage = evaluated(lab)
    blind = f"review/duel/compare/{stage.outcome('initial.0', 0).key:016x}"
    pages = ["episodes", FIRST, f"{FIRST}/group", f"{FIRST}/screens/0", "review"]
    pages += ["review/duel/compare", blind, f"{blind}/screens/0"]
    # What one person has looked at is in memory when the other asks.
    user = shared.sign_in(lab.token("user", "phoneyard-user"))
    assert {user.get(page).status for page in pages} == {200}
    other = shared.sign_in(lab.token("other", role))
    assert {other.get(page).status for page in pages} == {200 if role else 403}
    assert other.post(blind, {"success": True}).status == 403
    assert stage.labels() == {}
