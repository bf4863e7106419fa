"""Writes the gRPC stubs in phoneyard.proto from the .proto files beside them."""

import argparse
import os
import platform
import re
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from phoneyard import programs

PACKAGE = Path(__file__).resolve().parent.parent / "operator" / "phoneyard" / "proto"
OUTPUTS = ("python", "grpc_python", "mypy", "mypy_grpc")
BUF = "buf=1.66.0"


def lint() -> None:
    """By the rules in buf.yaml. buf prints what it finds."""
    if platform.machine() != "x86_64":
        print("skipping `buf lint`: conda-forge has buf for x86_64 only", file=sys.stderr)
    elif subprocess.run([programs.install(BUF) / "bin" / "buf", "lint"], cwd=PACKAGE).returncode:
        sys.exit("the .proto files do not pass `buf lint`")


def generate() -> dict[str, str]:
    """The text of each stub, by file name."""
    sources = sorted(str(path.relative_to(PACKAGE)) for path in PACKAGE.rglob("*.proto"))
    # protoc looks for the mypy plugins on the PATH, and the environment may not be activated.
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ.get("PATH", "")])
    with tempfile.TemporaryDirectory() as out:
        flags = [f"--{name}_out={'quiet:' if 'mypy' in name else ''}{out}" for name in OUTPUTS]
        subprocess.run(
            [sys.executable, "-P", "-m", "grpc_tools.protoc", "-I.", *flags, *sources],
            cwd=PACKAGE,
            env={**os.environ, "PATH": path},
            check=True,
        )
        return {stub.name: relocate(stub.read_text()) for stub in Path(out).rglob("*_pb2*")}


def relocate(stub: str) -> str:
    """protoc takes `phoneyard.v1` for the Python package too, which is `phoneyard.proto`."""
    return re.sub(r"phoneyard\.v1(?= import |\.\w+_pb2)", "phoneyard.proto", stub)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if the stubs are stale")
    parser.add_argument("--lint", action="store_true", help="first run `buf lint`")
    arguments = parser.parse_args()
    if arguments.lint:
        lint()
    wanted = generate()
    found = {stub.name: stub.read_text() for stub in PACKAGE.glob("*_pb2*")}
    stale = sorted(name for name in wanted | found if wanted.get(name) != found.get(name))
    if arguments.check and stale:
        sys.exit(f"stale: {', '.join(stale)}; run scripts/generate_proto.py")
    for name in stale:
        if name in wanted:
            (PACKAGE / name).write_text(wanted[name])
        else:
            (PACKAGE / name).unlink()


if __name__ == "__main__":
    main()
