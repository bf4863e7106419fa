"""DroidBot's own crawl of Yelp, where it is at hand."""

from support.published import published

from phoneyard_world.builder.build import build
from phoneyard_world.builder.private import without_private_text
from phoneyard_world.builder.sources import read_recording, with_trees_only


def test_it_builds_with_its_records_and_enough_tasks():
    crawl = read_recording(published("droidbot-yelp"))
    built = build(without_private_text(with_trees_only(crawl)))
    assert len(built.tasks) >= 10 and not built.dropped
    assert all(page.reachable for page in built.pages)
    assert all(replay.moves is not None for replay in built.replays)
    assert {"name": "Hair by G & E"} in [place.values for place in built.places.values()]
    assert b"621-1926" not in built.files["app.yaml"]
