"""A made-up run with two branches of RL, as the store and the operator would have it."""

import math

from support.outcomes import outcome

_TASKS = {"tasks": {"suite": "starter"}}
SPEC = {
    "model": {"name": "builtin:tiny"},
    "environments": [
        {"name": "real", "devices": {}, **_TASKS},
        {"name": "mock", "pool": {"name": "world"}, **_TASKS},
    ],
    "stages": [
        {"name": "sft", "sft": {"data": [{"dataset": "by-hand"}]}},
        {"name": "mock-rl", "from": "sft", "rl": {"mix": {"mock": 1}, "updates": 2}},
        {"name": "mixed-rl", "from": "sft", "rl": {"mix": {"real": 1, "mock": 3}, "updates": 2}},
        {"name": "compare", "eval": {"checkpoints": ["mixed-rl"], "environments": ["real"]}},
    ],
}


def branched_run(lab):
    done = [{"name": stage["name"], "state": "Succeeded"} for stage in SPEC["stages"][:3]]
    waiting = {"name": "compare", "state": "Waiting", "reason": "NoPhones", "message": "<i>why</i>"}
    folder = lab.run("demo", SPEC, {"stages": [*done, waiting]})
    losses = [{"update": n, "loss": math.nan if n == 1 else 1 / n} for n in range(1, 1002)]
    folder.stage("sft").write_metrics(1, losses)
    for stage, mix in (("mock-rl", {"mock": 1}), ("mixed-rl", {"real": 0.25, "mock": 0.75})):
        same = {"loss": 0.1, "episodes_per_hour": 900}
        same |= {f"mix/{name}": share for name, share in mix.items()}
        same |= {f"staleness/{name}": 1 for name in mix}
        rows = [{"update": n, "success": n * len(mix) / 8, **same} for n in (1, 2)]
        folder.stage(stage).write_metrics(1, rows)
    where = {"policy": "mixed-rl", "environment": "real", "stand_in": True}
    folder.stage("mixed-rl").write_shard("0", [outcome(True, **where)])
    played = [outcome(n < 3, seed=n, task="<b>task", **where) for n in range(4)]
    folder.stage("compare").write_shard("0", played)
