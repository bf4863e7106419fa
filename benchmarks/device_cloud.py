"""What does a device-cloud pair gain over its small model, and save against its cloud model?

It runs `phoneyard eval` on the mock world. Both models are scripts, so the figures show how the
hand-over works, and say nothing about any real model. harness/scripted.py has their rules.
"""

import asyncio
import json
import tempfile
from typing import Any

from harness.cluster import apply, local_cluster, phoneyard, run
from harness.report import Ratio, Report, arguments, show, table
from harness.scripted import IMAGE, SCREEN, Scripts, serve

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
    async with serve(Scripts(world, cases, slips, watch)) as url:
        return await asyncio.to_thread(play, url, repeats)


def play(url: str, repeats: int) -> dict[str, Any]:
    assert IMAGE.size
    with tempfile.TemporaryDirectory() as folder:
        printed = phoneyard(
            "eval",
            f"--endpoint={url}",
            "--model=weak",
            "--cloud-model=strong",
            f"--image-size={IMAGE.size[0]}x{IMAGE.size[1]}",
            "--pool=world",
            f"--suite={SUITE}",
            f"--split={SPLIT}",
            f"--repeats={repeats}",
            f"--output={folder}",
            "--json",
        )
    return dict(json.loads(printed))


def figures_of(evaluation: dict[str, Any]) -> dict[str, dict[str, float]]:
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
        for row in evaluation["metrics"]
    }


def report(figures: dict[str, dict[str, float]]) -> Report:
    weak, strong, pair = figures["weak"], figures["strong"], figures[PAIR]
    ratios = [
        Ratio("pair_vs_weak_success", pair["success"] / max(weak["success"], 1 / weak["episodes"])),
        Ratio(
            "pair_vs_cloud_only_cloud_steps", pair["cloud_steps"] / strong["cloud_steps"], at_most=1
        ),
        Ratio("pair_vs_cloud_only_cloud_calls", pair["cloud_calls"] / strong["cloud_calls"]),
    ]
    policies = {"Weak": weak, "Strong, which is cloud only": strong, "The pair": pair}
    header = "Policy", "Episodes", "Success", "95% interval", "Steps", "Cloud steps", "Cloud calls"
    rows = (
        (
            name,
            each["episodes"],
            f"{each['success']:.1%}",
            f"{each['success_low']:.1%} to {each['success_high']:.1%}",
            *(each[count] for count in ("steps", "cloud_steps", "cloud_calls")),
        )
        for name, each in policies.items()
    )
    return Report(ratios, figures, [table(header, rows)])


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--repeats", type=int, default=1, help="seeds for each template")
    parser.add_argument("--slips", type=float, default=0.1, help="of the weak one, for each screen")
    parser.add_argument("--watch", type=int, default=5, help="steps from one look to the next")
    options = parser.parse_args()
    with local_cluster():
        apply(POOL)
        run("kubectl", "wait", "--for=condition=Ready", "mockapppool/world", "--timeout=300s")
        figures = figures_of(asyncio.run(evaluate(options.repeats, options.slips, options.watch)))
    show(report(figures), options)


if __name__ == "__main__":
    main()
