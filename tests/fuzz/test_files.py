"""Task files, apps, data sets and recordings, damaged as text and as structures."""

import io
import json
import random
import sqlite3
from contextlib import closing, suppress

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import yaml
from hypothesis import strategies as st
from PIL import Image
from support import samples
from support.crawls import pantry
from support.fuzzing import fuzz
from support.mutations import NOISE, NUMBERS, mutated, reshaped
from support.screens import jpeg, step
from support.world import random_action

from phoneyard.errors import InvalidTask, PhoneyardError, StateError
from phoneyard.phone import Click, ImageSpec
from phoneyard.schema import read_yaml
from phoneyard.store import shards, stage_in
from phoneyard.tasks import Task, load_tasks
from phoneyard_trainer.data import screenshots
from phoneyard_trainer.data.importers import parquet
from phoneyard_trainer.data.importers.records import Unreadable, imported, located
from phoneyard_world import World
from phoneyard_world.builder import app_file
from phoneyard_world.builder.recording import BadRecording
from phoneyard_world.builder.sources import read_recording
from phoneyard_world.builder.sources.droidbot_files import State
from phoneyard_world.builder.sources.droidbot_graph import logs_in
from phoneyard_world.spec import InvalidApp, read_app

YAML = ("&a ", "*a ", "<<: ", "? ", "- ", "---\n", "!!binary ", "|\n", ">-\n", "%YAML 1.1\n", ": ")
ODD_RECORDS = (
    {"result_touch_yx": "[" * 2000},
    {"result_action_type": 4, "result_lift_yx": [0, 1e308]},
)
TINY = ImageSpec((16, 32))


def as_yaml(document):
    # libyaml's own writer cannot take half a character.
    return yaml.safe_dump(document, sort_keys=False)


def read_tasks(name, content):
    for task in load_tasks({name: content}):
        assert Task.model_validate_json(task.model_dump_json()) == task


def test_a_task_file_as_text():
    manifest = {"apiVersion": "v1", "kind": "ConfigMap", "binaryData": {"b": "W10="}}
    manifest["data"] = {"a.json": json.dumps(samples.FOREIGN_TASKS["androidlab"])}
    texts = [as_yaml(each).encode() for each in (*samples.own_tasks(), manifest)]
    inputs = mutated(*texts, noise=map(str.encode, YAML))
    fuzz(lambda text: read_tasks("f.yaml", text), inputs, InvalidTask, examples=150, causes=12)


@pytest.mark.parametrize("kind", ["own", *samples.FOREIGN_TASKS])
def test_a_task_file_as_a_structure(kind):
    documents = samples.own_tasks() if kind == "own" else [samples.FOREIGN_TASKS[kind]]
    inputs = reshaped(*documents).map(json.dumps)
    fuzz(lambda text: read_tasks("f.json", text), inputs, InvalidTask, examples=70, causes=5)


def test_a_task_that_is_valid_is_played_or_refused():
    def read(fields):
        for task in load_tasks({"f.json": json.dumps(fields)}, defaults={"apps": ["shop"]}):
            phone.reset(task, image=TINY)
            phone.act(phone.reference())
            phone.verify()

    phone = World(samples.SHOP.parent).phone(64, 128)
    (tasks,) = read_yaml((samples.SHOP / "tasks.yaml").read_bytes())
    fuzz(read, reshaped(*tasks), PhoneyardError, examples=80, causes=8)


def test_what_the_builder_writes_is_read_back():
    def read(texts):
        assert read_yaml(app_file.as_yaml({"a": texts, "b": [{"text": texts[0]}]})) == [
            {"a": texts, "b": [{"text": texts[0]}]}
        ]

    text = st.lists(st.sampled_from([*NOISE, *NUMBERS[:12], "a", "no", "12:30"]), max_size=4)
    found = [["“a”", "a\xa0", "Order #5", "1e-05"]]
    fuzz(read, st.lists(text.map("".join), min_size=1, max_size=4), examples=60, found=found)


def test_an_apps_printf_is_sqlites(world):
    def read(call):
        pattern, arguments = call
        query = f"select printf(:p{''.join(f', {each}' for each in arguments)})"
        if (ours := state.sql("contacts", query, {"p": pattern})) != [(None,)]:
            assert ours == plain.execute(query, {"p": pattern}).fetchall()

    patterns = mutated("%02d:%5.2f %% %,d", "%*s%.3c %-8s|%.*c", floods=False)
    arguments = st.lists(st.sampled_from(["3", "-1.5", "'x'", "null", "2e9"]), max_size=6)
    state = world.phone().state
    with closing(sqlite3.connect(":memory:")) as plain:
        fuzz(read, st.tuples(patterns, arguments), StateError, examples=80)


def test_an_app_as_text(tmp_path):
    def read(text):
        (tmp_path / "app.yaml").write_bytes(text)
        read_app(tmp_path)

    inputs = mutated((samples.SHOP / "app.yaml").read_bytes(), noise=map(str.encode, YAML))
    fuzz(read, inputs, InvalidApp, examples=60, causes=8)


def test_an_app_that_is_valid_can_be_used(tmp_path):
    def read(app):
        (tmp_path / "app.yaml").write_text(as_yaml(app))
        world = World(tmp_path)
        (id,), phone, rng = world.catalog.added, world.phone(128, 256), random.Random(0)
        package = world.catalog.manifests[id].package
        phone.act({"name": "open_app", "arguments": {"package": package}})
        for _ in range(4):
            phone.observe(image=TINY)
            phone.act(random_action(rng, phone, [package]))

    (app,) = read_yaml((samples.SHOP.parent.parent / "showcase/app.yaml").read_bytes())
    app = json.loads(json.dumps(app))
    fuzz(read, reshaped(app), InvalidApp, examples=15, causes=3)


@pytest.mark.parametrize("format", samples.RECORDS)
def test_records_to_import(tmp_path, format):
    def read(content):
        file.write_bytes(content)
        for episode in samples.read_records(format, file):
            if format != "phonesafety":
                shards.encode("s", "s", [episode])

    samples.write_pictures(tmp_path)
    file, records = tmp_path / "data.json", samples.RECORDS[format]
    array = st.builds(lambda each: json.dumps(each).encode(), reshaped(records))
    lines = st.builds(
        lambda first: "\n".join(map(json.dumps, [first, records[1]])).encode(), reshaped(records[0])
    )
    found = [json.dumps([records[0] | odd]).encode() for odd in ODD_RECORDS]
    found.append(b"[" * 20_000)
    text = mutated(json.dumps(records).encode(), "\n".join(map(json.dumps, records)).encode())
    fuzz(read, array | lines | text, Unreadable, examples=60, causes=5, found=found)


def test_a_screenshot_to_import():
    def encoded(format):
        image.save(sink := io.BytesIO(), format)
        return sink.getvalue()

    image = Image.new("RGB", (4, 8), "teal")
    inputs = mutated(*map(encoded, ("png", "jpeg", "webp", "bmp")))
    fuzz(screenshots.check, inputs, PhoneyardError, examples=150, causes=2)


def test_parquet_to_import(tmp_path):
    def read(change):
        name, rows = change
        for each, table in tables.items():
            pq.write_table(table, files[each])
        # Not every change leaves something that Arrow can write.
        with suppress(
            pa.ArrowException, OverflowError, UnicodeError, TypeError, AttributeError, KeyError
        ):
            pq.write_table(pa.Table.from_pylist(rows), files[name])
        records = parquet.read(files["episodes"], None)
        for episode in located("", lambda: [record.convert() for record in records]):
            shards.encode("s", "s", [episode])

    steps = [step(Click(points=((1, 2),)), image=jpeg(4, 8))] * 2
    stage_in(tmp_path).write_shard("s", [imported("e", "Go", steps, policy="p")])
    files = {name: next((tmp_path / name).glob("*.parquet")) for name in ("episodes", "steps")}
    tables = {name: pq.read_table(file) for name, file in files.items()}
    changes = st.one_of(
        st.tuples(st.just(name), reshaped(table.to_pylist()[:1])) for name, table in tables.items()
    )
    fuzz(read, changes, Unreadable, examples=25, causes=2)


def test_a_crawl(tmp_path):
    def read(change):
        name, document = change
        file = tmp_path / name
        whole = file.read_bytes()
        file.write_text(json.dumps(document))
        try:
            recording = read_recording(tmp_path)
        finally:
            file.write_bytes(whole)
        for screen in recording.screens:
            for number, element in enumerate(screen.elements or ()):
                assert element.parent is None or element.parent < number
                f"{element.label} {screen.activity}".encode()

    crawl = pantry(tmp_path)
    changes = st.one_of(
        st.tuples(st.just(str(file.relative_to(tmp_path))), reshaped(json.loads(file.read_bytes())))
        for file in (crawl.states["home"], *crawl.events[:3])
    )
    fuzz(read, changes, BadRecording, examples=30, causes=0)


def test_the_graph_of_a_crawl():
    events = [
        {"event_id": 2, "event_type": "set_text", "event_str": "SetText(view=v, text=a b)"},
        {"event_id": 1, "event_type": "key", "event_str": "KeyEvent(state=s, name=BACK)"},
    ]
    script = f"var utg = {json.dumps({'edges': [{'from': 's', 'to': 't', 'events': events}]})}"
    states = {"s": State(state_str="s", views=[{"bounds": [[0, 0], [9, 9]], "view_str": "v"}])}
    # Its caller counts a graph that raises either as cut off.
    refusals = ValueError, RecursionError
    fuzz(lambda each: logs_in(each, states), mutated(script.encode()), refusals, examples=80)
