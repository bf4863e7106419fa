"""A server's tasks as Phoneyard's.

No route tells a task's step budget, its apps or the fewest steps that solve it. benchmark.csv has
them as google-research/android_world does at d9c569f.
"""

import csv
from collections.abc import Sequence
from importlib.resources import files

from phoneyard.android_world.protocols import Protocol
from phoneyard.tasks import Task

BENCHMARK = "android-world"
TRAINING = "android-world-train"
PUBLISHED_SEED = 30


def suites_of(names: Sequence[str], protocol: Protocol) -> dict[str, list[Task]]:
    """The benchmark has the published instances. In training, each seed draws new ones."""
    table = (files(__package__) / "benchmark.csv").read_text().splitlines()
    known = {row["task"]: row for row in csv.DictReader(table)}

    def task(name: str, split: str, seed: int | None) -> Task:
        row = known.get(name, {})
        fields = {
            "id": name,
            "goal": f"AndroidWorld's {name}",
            "apps": row.get("apps", "").split(),
            "split": split,
            "suites": (BENCHMARK, TRAINING),
            "max_steps": protocol.max_steps or row.get("max_steps"),
            "human_steps": row.get("human_steps"),
            "checks": [{"android_world": {"task": name, "seed": seed}}],
        }
        return Task.model_validate({key: value for key, value in fields.items() if value})

    return {
        BENCHMARK: [task(name, "test", PUBLISHED_SEED) for name in names],
        TRAINING: [task(name, "train", None) for name in names],
    }
