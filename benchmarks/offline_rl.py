"""Does offline GRPO learn? Runs `annotate` and `offlineRl` on a local cluster of its own.

Each seed starts from the demo's `sft` checkpoint. The teacher is a stand-in, which restates the
action that it is told. The baseline is the same model before GRPO, on the same held-out steps.
"""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import fmean
from string import Template
from threading import Thread
from typing import Any

import yaml
from harness.cluster import apply, complete, example, local_cluster
from harness.report import Ratio, Report, arguments, by_seed, show

RUN = """
apiVersion: phoneyard.dev/v1alpha1
kind: RLRun
metadata: {name: seed-$SEED}
spec:
  model: {name: "$MODEL", dialect: compact}
  seed: $SEED
  environments: [{name: mock, pool: {name: world, count: 16}, tasks: {suite: starter}}]
  stages:
    - {name: traces, collect: {environments: [mock], episodes: 270}}
    - name: reasoning
      annotate: {data: [{stage: traces}], teacher: {url: "$URL", model: stand-in}}
    - name: grpo
      offlineRl:
        data: [{stage: reasoning}]
        heldOut: 0.4
        groupSize: 8
        temperature: 1.3
        optimizer: Muon
        learningRate: 2e-4
  trainer: {threads: 1, microBatchSize: 32}
"""


class Teacher(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        told = asked["messages"][-1]["content"][-1]["text"].splitlines()[-1]
        text = f"<REASONING>{told}</REASONING><STATE_ASSESSMENT>{told}</STATE_ASSESSMENT>"
        choice = {"message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [choice]}).encode())

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def teacher() -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), Teacher) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/v1"
        server.shutdown()


def imitation() -> list[dict[str, Any]]:
    """The demo's pool, and its run as far as `sft`."""
    pool, demo = example("rlrun.yaml")
    spec = demo["spec"]
    last = [stage["name"] for stage in spec["stages"]].index("sft")
    spec["stages"] = spec["stages"][: last + 1]
    spec["environments"] = [each for each in spec["environments"] if "pool" in each]
    return [pool, demo]


def experiment(seed: int, model: str, url: str) -> dict[str, Any]:
    return dict(yaml.safe_load(Template(RUN).substitute(SEED=seed, MODEL=model, URL=url)))


def measure(seed: int, model: str, url: str) -> dict[str, float]:
    apply(experiment(seed, model, url))
    (found,) = complete(f"seed-{seed}")["offline"]
    print(f"seed {seed}: {found}", file=sys.stderr)
    return {figure: found[figure] for figure in ("steps", "before", "after")}


def report(found: dict[int, dict[str, float]]) -> Report:
    rates = {when: [each[when] for each in found.values()] for when in ("before", "after")}
    means = {when: fmean(each) for when, each in rates.items()}
    steps = fmean(each["steps"] for each in found.values())
    rows = {f"{when.capitalize()} GRPO": each for when, each in rates.items()}
    text = [by_seed(f"Accuracy on about {steps:.0f} held-out steps", found, rows)]
    ratio = Ratio("after_vs_before", means["after"] / max(means["before"], 1 / steps), at_least=1)
    return Report([ratio], means | {"bySeed": found}, text)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    parser.add_argument("--sft", type=Path, help="that checkpoint, exported, if you have it")
    options = parser.parse_args()

    pool, demo = imitation()
    with teacher() as url, local_cluster():
        apply(pool)
        if not options.sft:
            apply(demo)
            complete("demo")
        model = str(options.sft.resolve()) if options.sft else "run:demo/sft"
        found = {seed: measure(seed, model, url) for seed in options.seeds}
    show(report(found), options)


if __name__ == "__main__":
    main()
