"""Installs the programs that pip cannot, such as MinIO and Kubernetes, from conda-forge."""

import asyncio
import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from phoneyard.errors import PhoneyardError

CHANNEL = "conda-forge"
_PLATFORMS = {("Linux", "x86_64"), ("Linux", "aarch64")}
_COMPLETE = ".complete"


class InstallError(PhoneyardError):
    """The programs could not be installed. Trying again is safe."""


def cache() -> Path:
    """The folder for what Phoneyard can download again."""
    if chosen := os.environ.get("PHONEYARD_CACHE"):
        return Path(chosen).expanduser().absolute()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").absolute() / "phoneyard"


def install(*specs: str, timeout: float = 900) -> Path:
    """Return a prefix, with `bin` and `lib`, that holds these packages, such as `etcd=3.4`.

    Only the first call for a set of specs needs the network.
    """
    if not specs:
        raise InstallError("name at least one package to install")
    wanted = sorted(set(specs))
    prefix = cache() / "programs" / _folder_name(wanted)
    if (prefix / _COMPLETE).exists():
        return prefix

    failure = f"cannot install {', '.join(wanted)} from {CHANNEL}"
    system, machine = platform.system(), platform.machine()
    if (system, machine) not in _PLATFORMS:
        raise InstallError(
            f"{failure}: it takes Linux on x86_64 or aarch64, not {system} {machine}"
        )
    if not find_spec("rattler"):
        raise InstallError(f"{failure}: the Python package py-rattler is missing")

    print(f"Installing {', '.join(wanted)} from {CHANNEL} into {prefix}", file=sys.stderr)
    # A process of its own can be stopped at the deadline, which rattler's threads cannot, and
    # leaves the caller's event loop alone.
    command = [sys.executable, "-P", "-m", __name__, str(prefix), *wanted]
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=timeout
        )
    except subprocess.TimeoutExpired:
        raise InstallError(f"{failure}: not done after {timeout:g} s; check the network") from None
    if not (prefix / _COMPLETE).exists():
        raise InstallError(f"{failure}: {done.stderr.strip() or f'exit code {done.returncode}'}")
    return prefix


def _folder_name(specs: Sequence[str]) -> str:
    digest = hashlib.sha256("\n".join([platform.machine(), *specs]).encode()).hexdigest()
    readable = re.sub(r"[^a-z0-9]+", "-", specs[0].lower())[:24].strip("-")
    return f"{readable}-{digest[:12]}"


def _fill(prefix: Path, specs: Sequence[str]) -> None:
    import fcntl  # Windows lacks it, and has to get as far as the check of the platform.

    prefix.parent.mkdir(parents=True, exist_ok=True)
    with prefix.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if (prefix / _COMPLETE).exists():
            return
        # Packages have their prefix written into them, so they cannot be installed aside and
        # then moved. A prefix without the marker is what an interrupted install left.
        if prefix.exists():
            shutil.rmtree(prefix)
        asyncio.run(_download(prefix, specs))
        (prefix / _COMPLETE).write_text("\n".join(specs) + "\n")


async def _download(prefix: Path, specs: Sequence[str]) -> None:
    import rattler
    from rattler.exceptions import GatewayError

    try:
        records = await rattler.solve(
            [CHANNEL],
            specs,
            gateway=rattler.Gateway(cache_dir=cache() / "repodata"),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
    except GatewayError as error:
        raise InstallError(f"the channel is unreachable; check the network ({error})") from None
    await rattler.install(
        records,
        prefix,
        cache_dir=cache() / "packages",
        execute_link_scripts=False,
        show_progress=False,
    )


if __name__ == "__main__":
    try:
        _fill(Path(sys.argv[1]), sys.argv[2:])
    except Exception as error:  # rattler's errors have no base of their own.
        sys.exit(str(error))
