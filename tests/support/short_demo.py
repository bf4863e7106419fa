"""The demo, cut down to about a minute. It needs four stand-in phones."""

from pathlib import Path

import yaml

EXAMPLES = Path(__file__).parents[2] / "examples"

# In a minute the model learns too little to win the demo's tasks, but enough to tap one of three
# icons, which wins one of these. That gives RL groups that are not flat.
TASKS = [
    {
        "id": package,
        "goal": "Open the contact Alice",
        "maxSteps": 1,
        "plain": True,
        "checks": [{"screen": {"package": package}}],
    }
    for package in ("com.android.contacts", "com.android.messaging", "com.android.settings")
]


def short_demo():
    """The pool, the run, and the ConfigMap of its tasks."""
    pool, run = yaml.safe_load_all((EXAMPLES / "rlrun.yaml").read_text())
    pool["metadata"]["name"] = "short-world"
    pool["spec"]["world"]["phonesPerReplica"] = 16
    run["metadata"]["name"] = "short"
    real, mock = run["spec"]["environments"]
    real["devices"]["count"] = 4
    real["tasks"] = {"configMap": "short-tasks"}
    mock["pool"] = {"name": "short-world", "count": 16}
    run["spec"]["environments"].append(
        {"name": "easy", "pool": mock["pool"], "tasks": real["tasks"]}
    )
    stages = {stage["name"]: stage for stage in run["spec"]["stages"]}
    stages["screens"]["collect"]["episodes"] = 18
    stages["grounding"]["sft"]["epochs"] = 1
    stages["sft"]["sft"] |= {"epochs": 14, "learningRate": 4e-3}
    stages["mixed-rl"]["rl"] |= {
        "mix": {"real": 1, "easy": 1},
        "updates": 3,
        "groupsPerUpdate": 2,
        "groupSize": 8,
        "maxRefills": 30,
        "temperature": 1.5,
    }
    stages["compare"]["eval"]["repeats"] = 1
    metadata, data = {"name": "short-tasks"}, {"tasks.yaml": yaml.safe_dump(TASKS)}
    return pool, run, {"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": data}
