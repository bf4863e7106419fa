"""Does memory grow with a data set? Imports 100,000 and 1,000,000 small steps, and streams them.

Each input is one ShareGPT JSON array. `phoneyard import` puts it into a real MinIO, and another
process then takes one epoch of SFT batches from there, without a model. Memory is the peak resident
size of each process.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from harness.cluster import command, local_cluster
from harness.report import Ratio, Report, arguments, show, table
from PIL import Image

SIZES = {"100k": 100_000, "1m": 1_000_000}
TURNS = 5
SCREENS = 12
BATCH_SIZE = 512
NAMESPACE = "default"


def write_input(folder: Path, steps: int) -> Path:
    """Every reply is its step's number. The screenshots repeat, but each step stores its own."""
    rng = random.Random(0)
    for number in range(SCREENS):
        Image.frombytes("RGB", (8, 16), rng.randbytes(8 * 16 * 3)).save(folder / f"{number}.png")
    with (file := folder / "data.json").open("w") as sink:
        for first in range(0, steps, TURNS):
            turns = [
                {"from": role, "value": text}
                for step in range(first, first + TURNS)
                for role, text in (("human", "<image>Open the clock."), ("gpt", str(step)))
            ]
            images = [f"{rng.randrange(SCREENS)}.png" for _ in range(TURNS)]
            sink.write(
                ("," if first else "[") + json.dumps({"conversations": turns, "images": images})
            )
        sink.write("]")
    return file


def stream(name: str, steps: int) -> None:
    # Imported here, since a child's peak counts the memory of the parent that it was forked from.
    from phoneyard.store import Storage, Store
    from phoneyard_trainer.data.batches import Batches
    from phoneyard_trainer.data.sources import Lessons, Share
    from phoneyard_trainer.data.streaming import Index, open_source
    from phoneyard_trainer.dialects import get_dialect

    folder = Store(Storage.from_env()).datasets(NAMESPACE).folder(name, 1)
    source = open_source(folder, Index.of(folder), Lessons(get_dialect("phonebuddy")), seed="0")
    seen = bytearray(steps)
    for batch in Batches([(source, 1)], epochs=1, size=BATCH_SIZE, share=Share()).iterate():
        for row in batch.rows:
            seen[int(row.reply)] += 1
    if set(seen) != {1}:
        sys.exit("an epoch did not give every step exactly once")


def measure(program: list[str]) -> tuple[float, float]:
    """The peak MiB and the CPU seconds of a process."""
    process = subprocess.Popen(program, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return usage.ru_maxrss / 1024, usage.ru_utime + usage.ru_stime


def compare() -> dict[str, float]:
    figures = {}
    for name, steps in SIZES.items():
        with tempfile.TemporaryDirectory() as folder:
            file = str(write_input(Path(folder), steps))
            programs = {
                "import": command("import", name, file, "-f", "sharegpt", "-n", NAMESPACE),
                "stream": [sys.executable, __file__, "--stream", name, str(steps)],
            }
            for phase, program in programs.items():
                figures[f"{phase}_{name}_mib"], seconds = measure(program)
                figures[f"{phase}_{name}_cpu_seconds"] = seconds
    return figures


def report(figures: dict[str, float]) -> Report:
    def cell(prefix: str) -> str:
        return f"{figures[f'{prefix}_mib']:.0f} MiB, {figures[f'{prefix}_cpu_seconds']:.0f} s"

    phases = {"import": "Import", "stream": "Streaming"}
    header = "Peak memory, and CPU time", *(f"{steps:,} steps" for steps in SIZES.values())
    rows = ((name, *(cell(f"{phase}_{size}") for size in SIZES)) for phase, name in phases.items())
    each = [
        Ratio(f"{p}_memory_1m_vs_100k", figures[f"{p}_1m_mib"] / figures[f"{p}_100k_mib"])
        for p in phases
    ]
    worst = Ratio("memory_1m_vs_100k", max(ratio.value for ratio in each), at_most=1.5)
    return Report([worst, *each], figures, [table(header, rows)])


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--stream", nargs=2, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.stream:
        stream(options.stream[0], int(options.stream[1]))
        return
    with local_cluster():
        figures = compare()
    show(report(figures), options)


if __name__ == "__main__":
    main()
