"""What does a device-cloud pair gain over its small model, and save against its cloud model?

It runs `phoneyard eval` on the mock world. Both models are scripts, so the figures show how the
hand-over works, and say nothing about any real model. harness/scripted.py has their rules.
"""

import argparse
import asyncio
import json
import tempfile
from typing import Any

from harness.cluster import local_cluster, phoneyard, run
from harness.scripted import IMAGE, SCREEN, Scripts, serve
from rich.console import Console
from rich.table import Table

from phoneyard_trainer.rollout.seeds import evaluation_cases
from phoneyard_world import World

SUITE, SPLIT, PAIR = "world", "test", "weak+strong"
POOL = {
    "apiVersion": "phoneyard.dev/v1alpha1",
    "kind": "MockAppPool",
    "metadata": {"name": "world"},
    "spec": {"world": {"phonesPerReplica": 8, "screen": {"width": SCREEN[0], "height": SCREEN[1]}}},
}


async def evaluate(repeats: int, slips: float, watch: int) -> dict[str, Any]:
    world = World()
    tasks = [task for task in world.tasks() if SUITE in task.suites and task.split == SPLIT]
    cases = evaluation_cases(sorted(tasks, key=lambda task: task.id), repeats, None)
    assert IMAGE.size
    async with serve(Scripts(world, cases, slips, watch)) as url:
        with tempfile.TemporaryDirectory() as folder:
            options = {
                "endpoint": url,
                "model": "weak",
                "cloud-model": "strong",
                "image-size": "x".join(map(str, IMAGE.size)),
                "pool": "world",
                "suite": SUITE,
                "split": SPLIT,
                "repeats": repeats,
                "output": folder,
            }
            flags = [f"--{name}={value}" for name, value in options.items()]
            return dict(json.loads(await asyncio.to_thread(phoneyard, "eval", "--json", *flags)))


def figures_of(report: dict[str, Any]) -> dict[str, dict[str, float]]:
    return {
        row["checkpoint"]: {
            "episodes": row["episodes"],
            "success": row["success"],
            "success_low": row["interval"][0],
            "success_high": row["interval"][1],
            "steps": round(row["usage"]["stepsPerEpisode"] * row["episodes"]),
            "cloud_steps": row["cloud"]["steps"] if row["cloud"] else 0,
            "cloud_calls": row["cloud"]["calls"] if row["cloud"] else 0,
        }
        for row in report["metrics"]
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=1, help="seeds for each template")
    parser.add_argument("--slips", type=float, default=0.1, help="of the weak one, for each screen")
    parser.add_argument("--watch", type=int, default=5, help="steps from one look to the next")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with local_cluster():
        run("kubectl", "apply", "-f", "-", stdin=json.dumps(POOL))
        run("kubectl", "wait", "--for=condition=Ready", "mockapppool/world", "--timeout=300s")
        figures = figures_of(asyncio.run(evaluate(options.repeats, options.slips, options.watch)))
    weak, strong, pair = figures["weak"], figures["strong"], figures[PAIR]
    ratios = {
        "pair_vs_weak_success": pair["success"] / max(weak["success"], 1 / weak["episodes"]),
        "pair_vs_cloud_only_cloud_steps": pair["cloud_steps"] / strong["cloud_steps"],
        "pair_vs_cloud_only_cloud_calls": pair["cloud_calls"] / strong["cloud_calls"],
    }
    if options.json:
        print(json.dumps({"ratios": ratios, "figures": figures}))
        return
    table = Table("", *figures)
    for name in pair:
        table.add_row(name, *(f"{each[name]:.4g}" for each in figures.values()))
    table.caption = ", ".join(f"{name} {ratio:.2f}" for name, ratio in ratios.items())
    Console().print(table)


if __name__ == "__main__":
    main()
