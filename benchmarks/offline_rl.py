"""Does offline GRPO learn? Runs `annotate` and `offlineRl` on a local cluster of its own.

The teacher is a stand-in, which restates the action that it is told. The baseline is the same
model before GRPO, on the same held-out steps.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from statistics import fmean
from threading import Thread

from harness.cluster import local_cluster, phoneyard, run
from rich.console import Console
from rich.table import Table

POOL = """
apiVersion: phoneyard.dev/v1alpha1
kind: MockAppPool
metadata: {name: world}
spec: {replicas: 1, world: {phonesPerReplica: 16, screen: {width: 384, height: 768}}}
"""
RUN = """
apiVersion: phoneyard.dev/v1alpha1
kind: RLRun
metadata: {name: seed-$SEED}
spec:
  model: {name: builtin:tiny, imageSize: {width: 64, height: 128}}
  seed: $SEED
  environments: [{name: mock, pool: {name: world, count: 16}, tasks: {suite: starter}}]
  stages:
    # Long enough to master the syntax. Otherwise GRPO settles for replies that merely parse.
    - {name: few, collect: {environments: [mock], episodes: 36}}
    - name: sft
      sft: {data: [{stage: few}], epochs: 7, batchSize: 16, optimizer: Muon, learningRate: 2e-3}
    - {name: demos, collect: {environments: [mock], episodes: 300}}
    - name: reasoning
      annotate: {data: [{stage: demos}], teacher: {url: "$URL", model: stand-in}}
    - name: grpo
      offlineRl:
        data: [{stage: reasoning}]
        heldOut: 0.3
        groupsPerUpdate: 24
        optimizer: Muon
        learningRate: 1e-3
  trainer: {threads: 1, microBatchSize: 96}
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


def measure(seed: int, url: str) -> dict[str, float]:
    name = f"seed-{seed}"
    run("kubectl", "apply", "-f", "-", stdin=RUN.replace("$SEED", str(seed)).replace("$URL", url))
    subprocess.run(
        [sys.executable, "-m", "phoneyard", "watch", name], stdout=sys.stderr, check=True
    )
    (found,) = json.loads(phoneyard("report", name, "--json"))["offline"]
    print(f"seed {seed}: {found}", file=sys.stderr)
    return {figure: found[figure] for figure in ("steps", "before", "after")}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()

    with teacher() as url, local_cluster():
        run("kubectl", "apply", "-f", "-", stdin=POOL)
        by_seed = {seed: measure(seed, url) for seed in options.seeds}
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
