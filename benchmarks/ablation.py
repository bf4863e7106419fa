"""Do mock phones help? Runs examples/ablation.yaml on a local cluster of its own."""

import sys
from collections import defaultdict
from statistics import fmean

from harness.cluster import apply, complete, example, local_cluster, uid_of
from harness.report import Ratio, Report, arguments, by_seed, show

from phoneyard.store import Storage, Store

SEEDS = 0, 1, 2
ENVIRONMENTS = {"real": "stand-ins", "mock": "mock phones"}
BRANCHES = "real-rl", "mixed-rl"


def measure(name: str) -> dict[str, float]:
    results = complete(name)["results"]
    assert not any(result["unscored"] for result in results), "some episodes are unscored"
    figures = {f"{r['checkpoint']}, % on {r['environment']}": 100 * r["success"] for r in results}
    stored = Store(Storage.from_env()).run("default", name, uid_of(name))
    for stage in BRANCHES:
        played = stored.stage(stage).outcomes()
        figures[f"{stage}, stand-in episodes"] = sum(each.stand_in for each in played)
    print(f"{name}: {figures}", file=sys.stderr)
    return figures


def report(figures: dict[str, list[float]]) -> Report:
    means = {name: fmean(values) for name, values in figures.items()}
    rates = {
        f"`{checkpoint}` on {phones}": [
            each / 100 for each in figures[f"{checkpoint}, % on {name}"]
        ]
        for name, phones in ENVIRONMENTS.items()
        for checkpoint in ("sft", *BRANCHES)
    }
    alone, mixed = (figures[f"{branch}, % on real"] for branch in BRANCHES)
    wins = sum(ours > theirs for ours, theirs in zip(mixed, alone, strict=True))
    played = " and ".join(f"{means[f'{branch}, stand-in episodes']:.0f}" for branch in BRANCHES)
    text = [
        by_seed("Success", SEEDS, rates),
        f"On stand-ins, **mixed RL beat RL on stand-ins alone with {wins} of {len(SEEDS)} seeds.** "
        f"The branches played {played} stand-in episodes.",
    ]
    ratio = Ratio("mixed_vs_real", fmean(mixed) / fmean(alone))
    return Report([ratio], means | {"bySeed": figures}, text)


def main() -> None:
    options = arguments(__doc__).parse_args()
    figures: dict[str, list[float]] = defaultdict(list)
    with local_cluster(stand_ins=8):
        apply(*example("real-tasks.yaml"), *example("ablation.yaml"))
        for seed in SEEDS:
            for name, value in measure(f"ablation-{seed}").items():
                figures[name].append(value)
    show(report(figures), options)


if __name__ == "__main__":
    main()
