"""Does offline GRPO learn? Runs `annotate` and `offlineRl` on a local cluster of its own.

Each seed starts from the demo's `sft` checkpoint. The teacher is a stand-in, which restates the
action that it is told. The baseline is the same model before GRPO, on the same held-out steps.
"""

import argparse
import json
import subprocess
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
from harness.cluster import local_cluster, phoneyard, run
from rich.console import Console
from rich.table import Table

DEMO = Path(__file__).parents[1] / "examples" / "rlrun.yaml"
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


def complete(name: str, manifest: str) -> None:
    run("kubectl", "apply", "-f", "-", stdin=manifest)
    watch = [sys.executable, "-m", "phoneyard", "watch", name]
    subprocess.run(watch, stdout=sys.stderr, check=True)


def imitate(demo: dict[str, Any]) -> str:
    """Run the demo as far as `sft`, and name that checkpoint."""
    spec = demo["spec"]
    spec["stages"] = [stage for stage in spec["stages"] if {"collect", "sft"} & stage.keys()]
    spec["environments"] = [each for each in spec["environments"] if "pool" in each]
    complete("demo", yaml.safe_dump(demo))
    return "run:demo/sft"


def measure(seed: int, model: str, url: str) -> dict[str, float]:
    name = f"seed-{seed}"
    complete(name, Template(RUN).substitute(SEED=seed, MODEL=model, URL=url))
    (found,) = json.loads(phoneyard("report", name, "--json"))["offline"]
    print(f"seed {seed}: {found}", file=sys.stderr)
    return {figure: found[figure] for figure in ("steps", "before", "after")}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    parser.add_argument("--sft", type=Path, help="that checkpoint, exported, if you have it")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()

    pool, demo = yaml.safe_load_all(DEMO.read_text())
    with teacher() as url, local_cluster():
        run("kubectl", "apply", "-f", "-", stdin=yaml.safe_dump(pool))
        model = str(options.sft.resolve()) if options.sft else imitate(demo)
        by_seed = {seed: measure(seed, model, url) for seed in options.seeds}
    means = {when: fmean(each[when] for each in by_seed.values()) for when in ("before", "after")}

    if options.json:
        ratios = {"after_vs_before": means["after"] / means["before"]}
        print(json.dumps({"ratios": ratios, "figures": means | {"bySeed": by_seed}}))
        return
    table = Table("seed", "held-out steps", "accuracy before", "after")
    for seed, each in by_seed.items():
        table.add_row(
            str(seed), str(each["steps"]), f"{each['before']:.1%}", f"{each['after']:.1%}"
        )
    table.add_row("mean", "", *(f"{mean:.1%}" for mean in means.values()))
    Console().print(table)


if __name__ == "__main__":
    main()
