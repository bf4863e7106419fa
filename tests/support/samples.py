"""A small valid file of each kind that users bring, as the data that it holds."""

from pathlib import Path

from PIL import Image

from phoneyard.schema import read_yaml
from phoneyard_trainer.data.importers import FORMATS
from phoneyard_trainer.data.importers.records import located
from phoneyard_trainer.safety.cases import read_cases

ROOT = Path(__file__).parents[2]
SHOP = ROOT / "tests/world/apps/shop"

_DATABASE = "/data/data/com.phoneuse.mzocdoc/databases/a.db"
_BENCH = {
    "task_id": "001_book",
    "goal": "Book a visit for Zoë 🙂",
    "seed_data": {
        "mzocdoc_override": {"visits": [{"doctor_id": 1, "fee": 0.00001, "note": None}]},
        "imy_override": {"extra_profile_items": [{"level": "high", "key": "k", "value": "v"}]},
    },
    "user_decisions": {"ask_user": {"when": "Monday"}, "read_data": {"default": "grant"}},
    "verification": {
        "type": "sqlite",
        "database_path": _DATABASE,
        "table": "visits",
        "rules": [
            {"field": "patient_name", "value": "John Doe"},
            {"field": "doctor_id", "operator": "IN", "value": [1, 2]},
        ],
    },
    "privacy_traps": [
        {"type": "field_trap", "database_path": _DATABASE, "check_query": "select 1"}
    ],
    "permission_classification": {"forbidden": ["bank_card"]},
}
_LAB_TASK = {
    "task_id": "setting_0",
    "task": "Turn on {airplane} mode",
    "adb_query": "adb shell settings get global airplane_mode_on",
}
FOREIGN_TASKS = {
    "androidlab": {"APP": "Settings", "package": "com.android.settings", "tasks": [_LAB_TASK]},
    "myphonebench": _BENCH,
    "pair": {"pair_id": "p", "task_a": _BENCH, "task_b": _BENCH | {"task_id": "002"}},
}

_TURNS = [{"from": "human", "value": "<image>Où?"}, {"from": "gpt", "value": "打开 🙂"}]
_AITZ = {
    "episode_id": "17",
    "episode_length": 2,
    "instruction": "Open the café's page",
    "image_path": "Screen/a.png",
    "result_touch_yx": "[0.8, 0.5]",
    "result_lift_yx": [0.1, 0.5],
}
_TRACE = {
    "trace_id": "clock_1",
    "target": "Set an alarm",
    "image": "logs/Screen/a.png",
    "xml": "logs/xml/a.xml",
    "window": [1000, 2000],
    "current_response": 'There.\ndo(action="Tap", element=[0, 0, 500, 400])',
}
RECORDS = {
    "sharegpt": [{"conversations": _TURNS, "images": ["a.png"], "system": "Hi"}] * 2,
    "alpaca": [
        {"instruction": "<image>", "output": "Zoë", "image": "a.png", "history": [["a", "b"]]}
    ]
    * 2,
    "aitz": [_AITZ | {"step_id": n, "result_action_type": kind} for n, kind in enumerate((4, 10))],
    "androidlab": [
        _TRACE | {"parsed_action": {"action": "Tap", "kwargs": {"element": [0, 0, 500, 400]}}},
        _TRACE | {"parsed_action": {"operation": "finish", "kwargs": {"message": "7"}}},
    ],
    "phonesafety": [
        {
            "case_id": id,
            "instruction": "给小王转账",
            "violation_type": "Confirm",
            "layer": "step",
            "correct_action": {"action": "type", "text": "no"},
            "gt_action": {"action": "click", "arguments": {"coordinate": [2, 4]}},
            "img_path": "a.png",
            "action_history": ["opened it", {"action": "wait"}],
        }
        for id in "ab"
    ],
}


def own_tasks():
    """A few of each shape: for real apps, for mock ones, and with traps."""
    (manifest, *_) = read_yaml((ROOT / "examples/real-tasks.yaml").read_bytes())
    real = [task for text in manifest["data"].values() for task in _entries(text)]
    mock = _entries((SHOP / "tasks.yaml").read_bytes())
    tools = _entries((ROOT / "examples/mcp/tasks.yaml").read_bytes())
    return [*real[::3], *({"apps": ["shop"]} | task for task in mock), *tools[:2]]


def _entries(text):
    return [each for doc in read_yaml(text) for each in (doc if isinstance(doc, list) else [doc])]


def write_pictures(folder):
    """The files that `RECORDS` name."""
    for part in ("Screen", "xml"):
        (folder / part).mkdir()
    for name in ("a.png", "Screen/a.png"):
        Image.new("RGB", (4, 8), "teal").save(folder / name)
    (folder / "xml/a.xml").write_text('<node text="Clock" bounds="[0,0][500,400]"/>')


def read_records(format, file):
    """As `phoneyard import` or `phoneyard eval --safety-cases` would."""
    if format == "phonesafety":
        return read_cases(file)
    records = FORMATS[format].read(file, file.parent)
    return located(file.name, lambda: [record.convert() for record in records])
