"""What lets another process run the Python environment that this one runs in."""

import os
import shlex
import sys
from collections.abc import Mapping
from fnmatch import fnmatchcase
from pathlib import Path

from phoneyard import programs
from phoneyard.local.files import write_private
from phoneyard.proto.network import LOOPBACK

PHONEYARD = (sys.executable, "-P", "-m", "phoneyard")
_INHERITED = (
    *("HOME", "USER", "LOGNAME", "TMPDIR", "TZ", "LANG", "LANGUAGE", "LC_*", "XDG_*"),
    *("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "http_proxy", "https_proxy", "all_proxy"),
    *("SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"),
    *("HF_*", "CUDA_VISIBLE_DEVICES", "LD_LIBRARY_PATH", "PYTHONPATH"),
)


def inherited(environ: Mapping[str, str]) -> dict[str, str]:
    """The part of a user's environment that the cluster's processes get."""
    kept = {k: v for k, v in environ.items() if any(fnmatchcase(k, name) for name in _INHERITED)}
    direct = (environ.get("no_proxy") or environ.get("NO_PROXY") or "").split(",")
    no_proxy = ",".join(dict.fromkeys(filter(None, [*direct, LOOPBACK, "localhost"])))
    return kept | {
        "PATH": os.pathsep.join(["/usr/local/bin", "/usr/bin", "/bin"]),
        "PYTHONUNBUFFERED": "1",
        # Spelled out, because a pod may set a HOME of its own.
        "PHONEYARD_CACHE": str(programs.cache()),
        "NO_PROXY": "*" if direct == ["*"] else no_proxy,
        "no_proxy": "*" if direct == ["*"] else no_proxy,
    }


def write_launcher(path: Path, *command: str | Path) -> None:
    """A script rather than a link, through which Python would not find its virtual environment."""
    write_private(path, f'#!/bin/sh\nexec {shlex.join(map(str, command))} "$@"\n').chmod(0o700)
