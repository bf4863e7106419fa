import json
import shutil

import pytest
from PIL import Image
from support.crawls import LAUNCHER, PACKAGE, Crawl, button, moves, pantry, view

from phoneyard_world.builder.recording import BadRecording
from phoneyard_world.builder.sources import read_recording, with_trees_only

WHOLE = [
    (None, "launch", "home"),
    ("home", "tap", "shelves"),
    ("shelves", "back", "home"),
    ("home", "tap", "about"),
    ("about", "back", "home"),
]
LOST_STEPS = {"steps from or to a screen that is missing or was skipped": 2}


@pytest.fixture
def crawl(tmp_path):
    return pantry(tmp_path)


def cut(file):
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])


def test_a_crawl_is_read_whole(crawl):
    recording = read_recording(crawl.folder)
    assert (recording.package, recording.name, recording.size) == (PACKAGE, "Pantry", (360, 720))
    assert (moves(recording), recording.skipped) == (WHOLE, {})
    tap = recording.steps[1]
    assert (tap.before.elements[tap.element].text, tap.point) == ("Shelves", (180, 230))
    assert tap.before is recording.steps[2].after


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda c: c.picture("shelves").unlink(), "screenshot is missing"),
        (lambda c: cut(c.picture("shelves")), "screenshot is damaged"),
        (lambda c: cut(c.states["shelves"]), "state files that are cut off"),
        (lambda c: c.states["shelves"].write_text("[" * 100_000), "state files that are cut off"),
        (lambda c: c.states["shelves"].write_text('{"views": 3}'), "state files that are cut off"),
        (lambda c: Image.new("RGB", (720, 360)).save(c.picture("shelves")), "another resolution"),
    ],
)
def test_a_bad_screen_costs_only_its_own_steps(crawl, damage, reason):
    damage(crawl)
    recording = read_recording(crawl.folder)
    assert moves(recording) == [WHOLE[0], *WHOLE[3:]]
    (counted,) = (each for each in recording.skipped if reason in each)
    assert recording.skipped == {counted: 1} | LOST_STEPS


def test_a_cut_off_event_does_not_join_its_neighbours(crawl):
    cut(crawl.events[2])
    recording = read_recording(crawl.folder)
    assert moves(recording) == WHOLE[:2] + WHOLE[3:]
    assert recording.skipped == {"event files that are cut off or malformed": 1}


def test_other_apps_are_left_out_and_a_permission_dialog_is_bridged(crawl):
    crawl.event("home", "ask", "touch", on="Shelves")
    crawl.state("ask", button("Allow", 400), package="com.android.packageinstaller")
    crawl.event("ask", "shelves", "touch", on="Allow")
    crawl.event("shelves", "web", "touch", x=10.5, y=10.5)
    crawl.state("web", button("Reload", 60), package="org.example.browser")
    crawl.event("web", "launcher", "key", name="BACK")
    crawl.state("launcher", button("Pantry", 60), package=LAUNCHER)
    crawl.event("launcher", "home", "touch", on="Pantry")
    recording = read_recording(crawl.folder)
    assert moves(recording)[5:] == [WHOLE[1], ("shelves", "tap", None), WHOLE[0]]
    assert recording.skipped == {"screens of other apps": 3, "steps in other apps": 2}
    assert [step.episode for step in recording.steps] == [0] * 7 + [1]


def test_a_log_may_name_a_state_that_was_never_saved(crawl):
    for event, key in ((crawl.events[1], "stop_state"), (crawl.events[2], "start_state")):
        event.write_text(json.dumps(json.loads(event.read_text()) | {key: "still loading"}))
    assert moves(read_recording(crawl.folder)) == WHOLE


def test_the_graph_takes_the_place_of_events_that_were_not_kept(crawl):
    digest = json.loads(crawl.events[1].read_text())["event"]["view"]["view_str"]
    back = {"event_id": 2, "event_type": "key", "event_str": "KeyEvent(state=shelves, name=BACK)"}
    tap = {"event_id": 1, "event_type": "touch", "event_str": f"TouchEvent(view={digest}(Home))"}
    edges = [
        {"from": "shelves", "to": "home", "events": [back]},
        {"from": "home", "to": "shelves", "events": [tap]},
    ]
    (graph := crawl.folder / "utg.js").write_text(f"var utg = \n{json.dumps({'edges': edges})}")
    shutil.rmtree(crawl.folder / "events")
    assert moves(read_recording(crawl.folder)) == WHOLE[1:3]
    cut(graph)
    assert ["utg.js" in reason for reason in read_recording(crawl.folder).skipped] == [True]


def test_the_graph_also_stands_in_for_events_that_are_cut_off(crawl):
    label = {"event_id": 1, "event_type": "set_text", "event_str": "SetText(view=a, text=Ines)"}
    back = {"event_id": 2, "event_type": "key", "event_str": "KeyEvent(name=BACK)"}
    edges = [{"from": "about", "to": "home", "events": [label, back]}]
    (crawl.folder / "utg.js").write_text(f"var utg = {json.dumps({'edges': edges})}")
    assert read_recording(crawl.folder).typed == ("Ines",)
    for event in crawl.events:
        event.write_text("{")
    assert moves(read_recording(crawl.folder)) == [("about", "back", "home")]


def test_an_app_may_be_named_like_a_launcher(tmp_path):
    crawl = Crawl(tmp_path)
    crawl.state("lamps", button("On", 60), package="org.example.home")
    crawl.event("lamps", "lamps", "touch", on="On")
    assert moves(read_recording(tmp_path, "org.example.home")) == [("lamps", "tap", "lamps")]


def test_every_sort_of_event(tmp_path):
    crawl = Crawl(tmp_path)
    gone = button("Far below", 4000, visible=False)
    crawl.state("form", view("Name", 60, editable=True), view("List", 200, scrollable=True), gone)
    crawl.event("form", "form", "set_text", on="Name", text="hello")
    crawl.event("form", "form", "long_touch", on="Name")
    crawl.event("form", "form", "scroll", on="List", direction="UP")
    crawl.event("form", "form", "swipe", start_x=300, start_y=220, end_x=20, end_y=230)
    crawl.event("form", "form", "key", name="ENTER")
    crawl.event("form", "form", "key", name="VOLUME_UP")
    crawl.event("form", "form", "touch", on="Far below")
    crawl.event("form", "form", "kill_app")
    recording = read_recording(tmp_path)
    assert [(s.kind, s.element, s.text or s.direction) for s in recording.steps] == [
        ("type", 1, "hello"),
        ("long_press", 1, None),
        ("scroll", 2, "up"),
        ("scroll", 2, "right"),
        ("enter", None, None),
    ]
    assert sum(recording.skipped.values()) == len(recording.skipped) == 2


def test_trees_are_mended_and_fitted_to_shrunken_screenshots(tmp_path):
    crawl = Crawl(tmp_path)
    hidden = view("Hidden", 0, visible=False)
    inner = view("Half an emoji \ud83d\x00", 700, parent=1)
    crawl.state("home", hidden, inner, view("Loop", 0, parent=3), size=(180, 360))
    file = crawl.states["home"]
    file.write_text(file.read_text(), encoding="utf-16")
    (screen,) = read_recording(tmp_path).screens
    assert [(e.text, e.parent, e.bounds) for e in screen.elements[1:]] == [
        ("Half an emoji ", 0, (0, 350, 180, 360)),
        ("Loop", None, (0, 0, 180, 30)),
    ]


def test_nothing_usable_is_refused_with_the_reasons(crawl, tmp_path):
    with pytest.raises(BadRecording, match=f"no usable screen of org.other; it shows {PACKAGE}"):
        read_recording(crawl.folder, "org.other")
    for name in crawl.states:
        crawl.picture(name).unlink()
    with pytest.raises(BadRecording, match="screenshot is missing: 3"):
        read_recording(crawl.folder)
    with pytest.raises(BadRecording, match="neither DroidBot's states/ nor episodes/"):
        read_recording(tmp_path / "events")
    with pytest.raises(BadRecording, match="is no folder"):
        read_recording(tmp_path / "nowhere")


def test_screens_without_a_tree_need_a_model(tmp_path):
    Crawl(tmp_path).state("game")
    with pytest.raises(BadRecording, match="--endpoint"):
        with_trees_only(read_recording(tmp_path))
