"""Does the demo learn? Runs examples/rlrun.yaml with several seeds, on a local cluster of its own.

Every checkpoint plays the same mock episodes. Two controls run beside them: SFT for three times as
long, and the last checkpoint shown another episode's list of names.
"""

import sys
import tempfile
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
from harness.cluster import apply, complete, example, local_cluster, uid_of
from harness.report import Ratio, Report, arguments, by_seed, show

from phoneyard.errors import InvalidAction
from phoneyard.phone import ImageSpec, Step
from phoneyard.store import Storage, Store
from phoneyard_trainer.dialects import get_dialect
from phoneyard_trainer.model.model import Model
from phoneyard_world import World

CHECKPOINTS = ["initial", "sft", "sft-longer", "mixed-rl"]
LOOKUPS = ["contacts.open", "messages.open"]
"""Templates whose one hard step is to find a name among six."""
LOOKUP_EPISODES = 300


def experiment(name: str, seed: int, episodes: int) -> list[dict[str, Any]]:
    """The example, changed only in its seed and in what is evaluated."""
    pool, rlrun = example("rlrun.yaml")
    rlrun["metadata"]["name"], rlrun["spec"]["seed"] = name, seed
    stages = {stage["name"]: stage for stage in rlrun["spec"]["stages"]}
    sft = stages["sft"]["sft"]
    longer = {"name": "sft-longer", "from": "grounding", "sft": sft | {"epochs": 3 * sft["epochs"]}}
    rlrun["spec"]["stages"].insert(-1, longer)
    stages["compare"]["eval"] = {
        "checkpoints": CHECKPOINTS,
        "environments": ["mock"],
        "repeats": episodes,
        "maxEpisodes": episodes,
    }
    return [pool, rlrun]


def find_names(model: Model, *, swapped: bool) -> float:
    """Success on the lookups. Swapped, the second screen, which is the list, is another seed's."""
    dialect, world = get_dialect("compact"), World()
    image = ImageSpec(dialect.image_size)
    phone, other = world.phone(384, 768), world.phone(384, 768)
    successes = []
    for seed in range(LOOKUP_EPISODES):
        task = LOOKUPS[seed % len(LOOKUPS)]
        other.reset(task, seed + LOOKUP_EPISODES)
        other_list = other.step(other.reference(), image=image).image
        seen = phone.reset(task, seed, image=image)
        history: list[Step] = []
        for number in range(seen.steps_left):
            shown = other_list if swapped and number == 1 else seen.image
            step = Step(image=shown, width=seen.width, height=seen.height, package="", action=None)
            prompt = dialect.prompt(seen.goal, history, step)
            (sample,) = model.sample([prompt], temperature=0, max_tokens=dialect.max_reply_tokens)
            try:
                reply = dialect.parse(sample.text, step)
            except InvalidAction:
                history.append(step)
                continue
            history.append(replace(step, action=reply.action, thought=reply.thought))
            seen = phone.step(reply.action, image=image)
            if seen.done:
                break
        successes.append(phone.verify().success)
    return fmean(successes)


def measure(seed: int, episodes: int) -> dict[str, float]:
    name = f"seed-{seed}"
    apply(*experiment(name, seed, episodes))
    results = complete(name)["results"]
    assert {result["episodes"] for result in results} == {episodes}, "some episodes are unscored"
    figures = {result["checkpoint"]: result["success"] for result in results}

    stage = Store(Storage.from_env()).run("default", name, uid_of(name)).stage("mixed-rl")
    with tempfile.TemporaryDirectory() as folder:
        stage.download(stage.manifests()[-1], Path(folder))
        model = Model(Path(folder), torch.device("cpu"))
    figures["lookups"] = find_names(model, swapped=False)
    figures["lookups-swapped"] = find_names(model, swapped=True)
    print(f"seed {seed}: {figures}", file=sys.stderr)
    return figures


def report(seeds: list[int], rates: dict[str, list[float]]) -> Report:
    means = {name: fmean(each) for name, each in rates.items()}
    labels = {name: f"`{name}`" for name in CHECKPOINTS}
    labels |= {"lookups": "Finding a name", "lookups-swapped": "The same, screenshots swapped"}
    gains = [100 * (rl - sft) for rl, sft in zip(rates["mixed-rl"], rates["sft"], strict=True)]
    text = [
        by_seed("Success", seeds, {label: rates[name] for name, label in labels.items()}),
        f"By seed, RL adds from {min(gains):.1f} to {max(gains):.1f} points.",
    ]
    ratios = [
        Ratio("mixed_rl_vs_sft", means["mixed-rl"] / means["sft"]),
        Ratio("points_added_by_rl", fmean(gains), at_least=10),
    ]
    return Report(ratios, means | {"bySeed": rates}, text)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    parser.add_argument("--episodes", type=int, default=1000)
    options = parser.parse_args()
    torch.set_num_threads(1)

    rates: dict[str, list[float]] = defaultdict(list)
    with local_cluster(stand_ins=8):
        apply(*example("real-tasks.yaml"))
        for seed in options.seeds:
            for name, rate in measure(seed, options.episodes).items():
                rates[name].append(rate)
    show(report(options.seeds, rates), options)


if __name__ == "__main__":
    main()
