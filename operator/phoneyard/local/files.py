"""Files that hold credentials, or that another process may be reading."""

import os
import tempfile
from pathlib import Path


def write_private(path: Path, content: str | bytes) -> Path:
    """Replace a file in one step, with one that only its owner can read."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".draft-")
    with os.fdopen(descriptor, "wb") as file:
        file.write(content.encode() if isinstance(content, str) else content)
    return Path(draft).replace(path)


def last_lines(log: Path, count: int = 12) -> str:
    if not log.exists():
        return ""
    with log.open("rb") as file:
        file.seek(max(0, log.stat().st_size - 16_384))
        lines = file.read().decode(errors="replace").splitlines()
    return "\n".join(lines[-count:])


def log_files(folder: Path, container: str) -> tuple[Path, Path]:
    """The log of a container's present or final run, and that of the run before."""
    return folder / "logs" / f"{container}.log", folder / "logs" / f"{container}.previous.log"
