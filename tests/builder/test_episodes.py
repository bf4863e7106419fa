from dataclasses import replace

import pytest

from phoneyard.phone import ButtonPress, Click, Episode, Finish, Scroll, Step, Type, Verdict, Wait
from phoneyard.store import stage_in
from phoneyard_world import World
from phoneyard_world.builder.output import episode_sink
from phoneyard_world.builder.recording import BadRecording
from phoneyard_world.builder.sources import read_recording


@pytest.fixture(scope="module")
def episode():
    """Starts on the launcher, as a task does."""
    world, steps = World(), []
    phone = world.phone(120, 240)
    task = world.catalog.task("contacts.add").model_copy(update={"plain": True})
    seen = phone.reset(task, nodes=True)
    scroll = Scroll(points=((500, 700), (500, 300)))
    for move in (0, 1, Wait(), 2, 3, scroll, *[ButtonPress(type="back")] * 3, Finish()):
        action = phone.reference() if isinstance(move, int) else move
        shown = {name: getattr(seen, name) for name in ("image", "width", "height", "package")}
        steps.append(Step(**shown, nodes=seen.nodes, action=action))
        seen = phone.step(action, nodes=True)
    names = dict.fromkeys(("id", "group", "environment", "task", "goal", "phone", "policy"), "a")
    return Episode(
        **names, seed=0, stand_in=False, steps=tuple(steps), verdict=Verdict(scored=False)
    )


def read(folder, *episodes):
    for number, episode in enumerate(episodes):
        stage_in(folder).write_shard(str(number), [episode])
    return read_recording(folder)


def test_an_episode_becomes_steps_of_its_app(tmp_path, episode):
    assert [type(step.action) for step in episode.steps[:5]] == [Click, Click, Wait, Click, Type]
    recording = read(tmp_path, episode, episode)
    kinds = ["launch", "tap", "tap", "type", "scroll", "back", "back", "back"]
    assert [(s.episode, s.kind) for s in recording.steps] == [(n, k) for n in (0, 1) for k in kinds]
    _, _, tap, typing, scroll, _, _, last = recording.steps[:8]
    assert tap.before.elements[tap.element].editable
    assert typing.before.elements[typing.element].focused
    assert (typing.text, scroll.direction) == (episode.steps[4].action.text, "down")
    assert recording.typed == (typing.text, typing.text)
    assert last.after is None
    assert recording.steps[8].after is recording.steps[0].after
    assert (recording.name, recording.skipped) == ("Contacts", {"screens of other apps": 1})


def test_blocked_steps_secure_screens_and_broken_shards_are_counted(tmp_path, episode):
    steps = list(episode.steps)
    steps[1], steps[4] = replace(steps[1], blocked=True), replace(steps[4], secure=True)
    (tmp_path / "episodes").mkdir()
    (tmp_path / "episodes/cut.parquet").write_bytes(b"PAR1")
    skipped = dict(read(tmp_path, replace(episode, steps=tuple(steps))).skipped)
    assert skipped.pop("steps that a guard blocked") == 1
    assert skipped.pop("screens that forbid screenshots") == 1
    assert sum("cut.parquet is corrupt" in reason for reason in skipped) == 1


def test_a_data_set_is_written_and_read(store, monkeypatch, episode):
    for name, value in store.storage.to_env().items():
        monkeypatch.setenv(name, value)
    write = episode_sink("dataset:walks", False, "lab", None)
    shorter = replace(episode, id="b", steps=episode.steps[:2])
    assert [write(episode), write(shorter)] == ["dataset:walks@1", "dataset:walks@2"]
    assert len(read_recording("dataset:walks@1", namespace="lab").steps) == 8
    assert len(read_recording("dataset:walks", namespace="lab").steps) == 1
    with pytest.raises(BadRecording, match="episodes in other apps: 1"):
        read_recording("dataset:walks", "org.example.other", "lab")
