"""A local cluster that lasts for one benchmark."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

EXAMPLES = Path(__file__).parents[2] / "examples"


def run(*command: str, stdin: str = "") -> str:
    return subprocess.run(
        command, input=stdin, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def command(*arguments: str) -> list[str]:
    """Spell out each verb and option where you call this, so that a test can check them."""
    return [sys.executable, "-m", "phoneyard", *arguments]


def phoneyard(*arguments: str) -> str:
    return run(*command(*arguments))


@contextmanager
def local_cluster(stand_ins: int = 0) -> Iterator[None]:
    """Inside the block, this process's environment leads to it."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["PHONEYARD_HOME"] = home
        for name in ("PHONEYARD_BROKER", "PHONEYARD_NAMESPACE"):
            os.environ.pop(name, None)
        try:
            phoneyard("up", f"--stand-in-phones={stand_ins}")
            os.environ.update(json.loads(phoneyard("env", "--json")))
            yield
        finally:
            phoneyard("down")


def example(name: str) -> list[dict[str, Any]]:
    return list(yaml.safe_load_all((EXAMPLES / name).read_text()))


def apply(*objects: Mapping[str, Any]) -> None:
    run("kubectl", "apply", "-f", "-", stdin=yaml.safe_dump_all(objects))


def uid_of(name: str) -> str:
    return run("kubectl", "get", "rlrun", name, "-o", "jsonpath={.metadata.uid}")


def complete(name: str) -> dict[str, Any]:
    """Show a run's progress until it has succeeded, and return its report."""
    subprocess.run(command("watch", name), stdout=sys.stderr, check=True)
    return dict(json.loads(phoneyard("report", name, "--json")))
