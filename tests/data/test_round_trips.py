from dataclasses import replace

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from support.trainer import episode

from phoneyard.errors import PhoneyardError
from phoneyard.phone import Bounds, Click, Finish, Node, Step, Totals
from phoneyard_trainer.data.conversations import turns
from phoneyard_trainer.data.exporting import export_parquet, export_sharegpt
from phoneyard_trainer.data.sources import Lessons
from phoneyard_trainer.dialects import get_dialect


@pytest.fixture
def stage(store, write):
    image = write("screen.png", (540, 1200)).read_bytes()
    node = Node(bounds=Bounds(0, 0, 100, 100), text="Zoë", clickable=True)
    steps = [
        Step(image=image, width=540, height=1200, package="p", nodes=(node,), action=action)
        for action in (Click(points=((50, 50),)), None, Finish(text="是"))
    ]
    stage = store.run("lab", "demo", "uid").stage("demos")
    stage.write_shard("s", [episode(steps, id="won"), episode(steps, id="lost", success=False)])
    return stage


def test_exported_parquet_imports_as_the_same_episodes(stage, imported, tmp_path):
    export_parquet(stage, tmp_path / "out")
    back = imported(tmp_path / "out", "parquet")
    assert [replace(each, id=each.group) for each in back] == stage.read_shard("s")


def spelt(rows):
    """Each character and image with its speaker, however they are cut into parts and turns."""

    def items(part):
        return part if isinstance(part, str) else [part]

    return [
        (
            row.reply,
            [(m.role, i) for m in row.prompt.messages() for p in m.content for i in items(p)],
        )
        for row in rows
    ]


@pytest.mark.parametrize("dialect", ["phonebuddy", "ui-tars", "androidlab"])
def test_exported_sharegpt_asks_what_sft_would(stage, imported, datasets, tmp_path, dialect):
    lessons = Lessons(get_dialect(dialect))
    assert export_sharegpt(stage, lessons, tmp_path / "out") == (2, 1)
    back = [turns(each)[-1] for each in imported(tmp_path / "out", "sharegpt")]
    assert spelt(back) == spelt(filter(None, lessons(stage.read_shard("s")[0])))

    export_sharegpt(datasets.folder("traces", 1), lessons, tmp_path / "again")
    first, again = (tmp_path / name / "data.jsonl" for name in ("out", "again"))
    assert again.read_bytes() == first.read_bytes()


def test_a_goal_that_spells_the_image_mark_adds_no_image(stage, imported, tmp_path):
    stage.write_shard("s", [replace(stage.read_shard("s")[0], goal="Type <image>")])
    export_sharegpt(stage, Lessons(get_dialect("phonebuddy")), tmp_path / "out")
    assert len(imported(tmp_path / "out", "sharegpt")) == 2


def test_an_export_overwrites_nothing_and_leaves_nothing_when_it_fails(stage, write, tmp_path):
    with pytest.raises(PhoneyardError, match="is not empty"):
        export_parquet(stage, write("taken/notes.txt", "mine").parent)
    stage.write_shard("s", stage.read_shard("s")[1:])
    with pytest.raises(PhoneyardError, match="no successful episode"):
        export_sharegpt(stage, Lessons(get_dialect("compact")), tmp_path / "new" / "out")
    assert list((tmp_path / "new").iterdir()) == []


def test_another_programs_parquet_needs_five_columns(write, imported, tmp_path):
    def tables(**changes):
        steps = {
            "episode_id": [7, 7],
            "image": [write("a.png", (4, 8)).read_bytes()] * 2,
            "action": ['{"name": "wait"}', '{"name": "finish"}'],
        } | changes
        episodes = pa.table({"episode_id": [7], "goal": ["Wait"], "theirs": [1]})
        pq.write_table(episodes, write("in/episodes/a.parquet", b""))
        kept = {name: values for name, values in steps.items() if values}
        pq.write_table(pa.table(kept), write("in/steps/a.parquet", b""))
        return tmp_path / "in"

    (made,) = imported(tables(step=[1, 0]), "parquet")
    assert [(step.action.name, step.height) for step in made.steps] == [("finish", 8), ("wait", 8)]
    assert made.verdict.success
    calls = [[{"model": "m", "cost": 2.0}], [{"model": "m", "cost": None}]]
    assert imported(tables(calls=calls), "parquet")[0].totals == Totals(cost=2, calls=2)
    for changes, cause in [
        ({"action": None}, "steps/a.parquet lacks the columns action"),
        ({"action": ["{}", "{}"]}, "episode '7': step 0: "),
        ({"image": [b"", b""]}, "episode '7': step 0: the image is not"),
        ({"episode_id": [8, 8]}, "episode '7': its steps file has 0 of its steps"),
    ]:
        with pytest.raises(PhoneyardError, match=rf"episodes/a\.parquet: .*{cause}"):
            imported(tables(**changes), "parquet")
