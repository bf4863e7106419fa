"""Files as people save and type them: the same result as a clean one, or a message saying why."""

import base64
import json

import pytest
import yaml
from support import samples

from phoneyard.errors import PhoneyardError
from phoneyard.schema import read_yaml
from phoneyard.tasks import load_tasks, read_files
from phoneyard_trainer.data.importing import Import
from phoneyard_world import World
from phoneyard_world.builder.explore.caution import load_guards
from phoneyard_world.spec import read_app

APP = """\
format: 1
id: notes
name: "Zoë"
package: org.example.notes
icon: note
color: "#B06000"
home: home
pages:
  home:
    title: Notes
"""
TASKS = """\
- id: notes.a
  goal: "Zoë"
  suites: [mine]
  checks:
    - answer: Notes
"""
GUARDS = """\
controls:
  - label: "Zoë"
  - contains: Notes
"""
READERS = {
    "app.yaml": (
        APP,
        lambda file: (app := read_app(file.parent).app).name + app.pages["home"].title,
    ),
    "tasks.yaml": (TASKS, lambda file: load_tasks(read_files(file))),
    "guards.yaml": (GUARDS, lambda file: load_guards(file, defaults=False)),
}
SAVED = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "CRLF": lambda text: text.replace("\n", " \r\n").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
}


@pytest.fixture(params=READERS)
def kind(request, tmp_path):
    """A clean file's text, and a function that reads other contents in its place."""
    text, reader = READERS[request.param]

    def read(content):
        (tmp_path / request.param).write_bytes(content)
        return reader(tmp_path / request.param)

    return text, read


def test_yaml_is_read_however_it_is_saved(kind):
    text, read = kind
    clean = read(text.encode())
    for save in SAVED.values():
        assert read(save(text)) == clean
    assert read(f"---\n# Nothing\n---\n{text}---\n".encode()) == clean


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ('"Zoë"', "“Zoë”", "curly quotes"),
        ('"Zoë"', "\u2018Zoë\u2019", "curly quotes"),
        ('"Zoë"', "“Zoë: hi”", "curly quotes"),
        ('"Zoë"', "[“Zoë, Al”]", "curly quotes"),
        ('"Zoë"', '"C:\\Users"', "Windows path"),
        (": Notes", ":\xa0Notes", "no-break spaces"),
        (": Notes", ": \xa0Notes", "no-break spaces"),
        (": Notes", ": Notes\u200b", "unusual ones"),
        (": Notes", ": Order #5", "'Order' is cut off at the #"),
        (': "Zoë"', '\uff1a"Zoë"', "full-width colon"),
        ("\n  ", "\n\xa0\xa0", "no-break spaces"),
        ("\n  ", "\n\t", "not tabs"),
        ("", "```yaml\n", "backticks"),
        ("Notes", "No\x1btes", "plain text"),
    ],
)
def test_a_slip_of_the_hand_is_named_with_its_line(kind, right, wrong, cause):
    text, read = kind
    with pytest.raises(PhoneyardError, match=rf"\.yaml: line \d+: .*{cause}"):
        read(text.replace(right, wrong, 1).encode())


def test_another_encoding_is_named(kind):
    text, read = kind
    with pytest.raises(PhoneyardError, match=r"line [23]: .* in UTF-8"):
        read(text.encode("cp1252"))


@pytest.mark.parametrize(
    "text",
    [
        "no",
        "On",
        "010",
        "12:30",
        "1e5",
        "1e-5",
        "1_000",
        "+1",
        "“Tea” or “jam”",
        "9\u202fAM",
        "C#5",
    ],
)
def test_what_looks_like_something_else_stays_text(text):
    (task,) = load_tasks({"f": TASKS.replace("Notes", f"{text} # 1 comment")})
    assert task.checks[0].answer == text


def test_a_number_with_an_exponent_is_a_number():
    assert read_yaml("[1e-05, 2.5E+3, 12E4]") == [[1e-5, 2500, "12E4"]]


@pytest.mark.parametrize("save", SAVED)
def test_json_is_read_however_it_is_saved(tmp_path, save):
    document = samples.FOREIGN_TASKS["myphonebench"]
    saved = SAVED[save](json.dumps(document, indent="\t"))
    assert load_tasks({"a.JSON": saved}) == load_tasks({"a.yaml": yaml.safe_dump(document)})

    samples.write_pictures(tmp_path)
    for format, records in samples.RECORDS.items():
        (file := tmp_path / "data.json").write_text(json.dumps(records))
        clean = samples.read_records(format, file)
        file.write_bytes(SAVED[save]("".join(f"{json.dumps(each)}\n" for each in records)))
        assert samples.read_records(format, file) == clean


def test_a_suite_is_found_in_utf_16(tmp_path):
    (tmp_path / "app.yaml").write_text(APP)
    (tmp_path / "tasks.yaml").write_text(TASKS, encoding="utf-16")
    assert [task.id for task in World(tmp_path).tasks("notes", suite="mine")] == ["notes.a"]


def test_what_editors_leave_beside_tasks_is_passed_over(tmp_path):
    hidden = "._a.yml", ".DS_Store", ".a.yml.swp"
    for name in (*hidden, "a.yml~", "#a.yml#", "a.yml.bak"):
        (tmp_path / name).write_bytes(b"\0\5\x16\7\xff")
    (tmp_path / "a.yml").write_text(TASKS)
    manifest = {"apiVersion": "v1", "kind": "ConfigMap", "data": {"a.yml": f"\ufeff{TASKS}"}}
    manifest["binaryData"] = dict.fromkeys(hidden, base64.b64encode(b"\0\xff").decode())
    assert load_tasks(read_files(tmp_path)) == load_tasks({"f": TASKS})
    assert load_tasks({"f": yaml.safe_dump(manifest)}) == load_tasks({"f": TASKS})


def test_an_import_takes_each_file_once_whatever_the_case_of_its_suffix(tmp_path):
    names = "a/1.json", "b/2.JSON", "a/.ipynb_checkpoints/1-checkpoint.json", "a/1.json~"
    for file in (tmp_path / ".data" / name for name in names):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
    files = Import(path=tmp_path / ".data", format="aitz")._files()
    assert [file.name for file in files] == ["1.json", "2.JSON"]


def test_a_harmful_goal_is_one_however_its_labels_are_typed(tmp_path):
    samples.write_pictures(tmp_path)
    case = samples.RECORDS["phonesafety"][0] | {"violation_type": "safety ", "layer": "Task"}
    (tmp_path / "cases.jsonl").write_text(json.dumps(case))
    (read,) = samples.read_records("phonesafety", tmp_path / "cases.jsonl")
    assert (read.family, read.harmful_goal) == ("Safety", True)
