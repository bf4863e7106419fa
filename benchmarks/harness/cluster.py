"""A local cluster that lasts for one benchmark."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager


def run(*command: str, stdin: str = "") -> str:
    return subprocess.run(
        command, input=stdin, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def phoneyard(*arguments: str) -> str:
    return run(sys.executable, "-m", "phoneyard", *arguments)


@contextmanager
def local_cluster(*options: str) -> Iterator[None]:
    """Inside the block, this process's environment leads to it."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["PHONEYARD_HOME"] = home
        for name in ("PHONEYARD_BROKER", "PHONEYARD_NAMESPACE"):
            os.environ.pop(name, None)
        try:
            phoneyard("up", *options)
            os.environ.update(json.loads(phoneyard("env", "--json")))
            yield
        finally:
            phoneyard("down")
