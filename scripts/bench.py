"""Runs benchmarks one after another, and writes what each prints into docs/benchmarks.md."""

import argparse
import os
import platform
import re
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGE = "docs/benchmarks.md"
ON_REQUEST = {"soak"}
LONGEST_SECONDS = 3 * 3600


def place(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<=<!-- {name} -->\n).*?(?=<!-- /{name} -->)", re.DOTALL)


def commit(root: Path) -> str:
    def git(*arguments: str) -> str:
        return subprocess.check_output(["git", *arguments], cwd=root, text=True).strip()

    changed = git("status", "--porcelain", "--untracked-files=no", "--", ".", f":!{PAGE}")
    return f"`{git('rev-parse', '--short', 'HEAD')}`" + " with changes" * bool(changed)


def machine() -> str:
    # On aarch64 the kernel gives no name.
    name = re.search(r"^model name\s*: (.+)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    cores = len(os.sched_getaffinity(0))
    return f"{cores} core{'s' * (cores > 1)} of {name[1] if name else platform.machine()}"


def run(file: Path) -> tuple[str, bool]:
    """What it printed, and whether it succeeded."""
    # Never killed, as `subprocess.run` would: a benchmark has a cluster to stop.
    with subprocess.Popen([sys.executable, file], stdout=subprocess.PIPE, text=True) as process:
        try:
            printed, _ = process.communicate(timeout=LONGEST_SECONDS)
        except subprocess.TimeoutExpired:
            process.send_signal(signal.SIGINT)
            printed, _ = process.communicate()
    return printed.strip(), process.returncode == 0


def bench(root: Path, names: Sequence[str]) -> list[str]:
    """Returns those that failed. One that prints no table leaves its last in place."""
    page, failed = root / PAGE, []
    for name in names:
        print(f"\n## {name}\n", flush=True)
        when, code, began = datetime.now(UTC), commit(root), time.monotonic()
        printed, succeeded = run(root / "benchmarks" / f"{name}.py")
        minutes = max(round((time.monotonic() - began) / 60), 1)
        stamp = f"*Measured on {when:%Y-%m-%d} at commit {code}, on {machine()}, in {minutes} min.*"
        print(printed, flush=True)
        if has_table := printed.startswith("|"):
            before, after = place(name).split(page.read_text())
            page.write_text(f"{before}\n{printed}\n\n{stamp}\n\n{after}")
        if not (succeeded and has_table):
            failed.append(name)
    return failed


def main(root: Path = ROOT, arguments: Sequence[str] | None = None) -> None:
    known = sorted(file.stem for file in (root / "benchmarks").glob("*.py"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"of {', '.join(known)}")
    page = (root / PAGE).read_text()
    usual = sorted(set(known) - ON_REQUEST, key=lambda name: page.find(f"<!-- {name} -->"))
    names = parser.parse_args(arguments).names or usual
    for name in names:
        if name not in known:
            parser.error(f"there is no benchmark {name!r}, only {', '.join(known)}")
        if len(place(name).findall(page)) != 1:
            parser.error(f"{PAGE} needs one place between <!-- {name} --> and <!-- /{name} -->")
    if failed := bench(root, names):
        sys.exit(f"\nerror: {len(failed)} of {len(names)} failed: {' '.join(failed)}")


if __name__ == "__main__":
    main()
