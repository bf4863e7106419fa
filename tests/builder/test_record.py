import pytest
from support.adb import Rack
from support.world import write_app
from typer.testing import CliRunner

from phoneyard.android import AdbPhone, AdbServer
from phoneyard.errors import InvalidTask, PhoneLost
from phoneyard.phone import Finish
from phoneyard.store import stage_in
from phoneyard_world import World
from phoneyard_world.builder.explore import Session, load_guards
from phoneyard_world.builder.recording import BadRecording
from phoneyard_world.builder.sources import read_recording
from phoneyard_world.cli import app

NOTES = "org.example.notes"


def link(text, page):
    return {"button": text, "do": [{"open": page}]}


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    """Its last page is behind a long list, a form, and a page that must be scrolled."""
    erase = {"button": "Delete all", "do": [{"sql": "insert into notes values ('deleted')"}]}
    leave = {"button": "Directions", "do": [{"launch": "settings"}]}
    row = {"each": 8, "item": "Note {value}", "do": [{"open": "note"}]}
    pages = {
        "home": {"title": "Notes", "body": [erase, leave, row, link("Folders", "folders")]},
        "note": {"title": "Note"},
        "folders": {"title": "Folders", "body": [{"space": 900}, link("New", "form")]},
        "form": {
            "title": "New folder",
            "body": [
                link("Next", "done") | {"enabled": ":name != ''"},
                {"input": "name", "hint": "Name"},
            ],
        },
        "done": {"title": "Done"},
    }
    return World([write_app(tmp_path_factory.mktemp("notes"), pages=pages)])


def titles(episode):
    return {n.id for step in episode.steps for n in step.nodes if n.id.endswith("_title")}


def deletions(phone):
    return phone.state.sql("notes", "select count(*) from notes", {})[0][0]


def test_it_reaches_the_deepest_page_does_no_harm_and_stops(world):
    session = Session(phone := world.phone(64, 128), NOTES, load_guards(), 200)
    assert session.run(600) == "nothing was left to try"
    episode = session.episode()
    assert titles(episode) == {f"{n}_title" for n in ("home", "note", "folders", "form", "done")}
    assert deletions(phone) == 0
    assert any("com.android.settings is off limits" in step.error for step in episode.steps)


def test_guards_can_be_changed(world, tmp_path):
    (file := tmp_path / "guards.yaml").write_text("controls: [label: Folders]")
    session = Session(phone := world.phone(64, 128), NOTES, load_guards(file, defaults=False), 50)
    session.run(600)
    assert deletions(phone) > 0
    assert "folders_title" not in titles(session.episode())
    file.write_text("controls: [Folders]")
    with pytest.raises(InvalidTask, match=r"guards\.yaml: controls\.0"):
        load_guards(file)


@pytest.mark.parametrize("fault", [PhoneLost("the cable is out"), KeyboardInterrupt()])
def test_what_was_recorded_outlasts_a_fault(world, fault):
    phone = world.phone(64, 128)
    steps = [phone.step] * 4

    def step(action, **options):
        if not steps:
            raise fault
        return steps.pop()(action, **options)

    phone.step = step
    session = Session(phone, NOTES, load_guards(), 50)
    session.run(600)
    assert session.failed == isinstance(fault, PhoneLost)
    assert [step.action == Finish() for step in session.episode().steps] == [False] * 4 + [True]


def test_no_time_gives_no_recording(world):
    session = Session(world.phone(64, 128), NOTES, load_guards(), 50)
    assert session.run(0) == "the time was up"
    with pytest.raises(BadRecording, match="did not open"):
        session.episode()


def test_the_command_records_a_leased_phone_through_adb(farm, tmp_path):
    def record(*more):
        arguments = [
            "com.android.contacts",
            "--selector=rack=a",
            "--max-steps=6",
            f"-o{tmp_path}/walk",
        ]
        return CliRunner().invoke(app, ["record", *arguments, *more], env=farm.env)

    with Rack() as rack, AdbServer(usb=False) as server:
        phone = AdbPhone(server.connect(rack.add(128, 256).address))
        phone.scrub = phone.forget_episode
        farm.host([phone], labels={"rack": "a"})
        assert "Recorded 6 steps on STANDIN0001 (a stand-in)" in record().output
    assert "replace it with --force" in str(record().exception)
    (outcome,) = stage_in(tmp_path / "walk").outcomes()
    assert (outcome.policy, outcome.stand_in, outcome.verdict.scored) == ("explorer", True, False)
    steps = read_recording(tmp_path / "walk").steps
    assert [step.kind for step in steps[:2]] == ["launch", "tap"]
    assert len(steps) == 5
