"""The manual's pages, read as a Markdown renderer reads them."""

import os
import re
import signal
import subprocess
import sysconfig
from contextlib import suppress
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@cache
def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text())


def blocks(page, language=None):
    fences = (token for token in tokens(page) if token.type == "fence")
    return [fence.content for fence in fences if language in (None, fence.info)]


def follow(page, folder, env, *, tools=(), timeout=90):
    """Do in `folder` what the page tells its reader to, and return what that prints.

    A block whose first line is a comment with a file's name is saved as that file. The `sh` blocks
    run as one script, with the folders in `tools` on its PATH.
    """
    for block in blocks(page):
        if name := re.match(r"# (\w+\.\w+)\n", block):
            (folder / name[1]).write_text(block)
    path = os.pathsep.join([*map(str, tools), sysconfig.get_path("scripts"), os.environ["PATH"]])
    with subprocess.Popen(
        ["bash", "-euo", "pipefail", "-c", "".join(blocks(page, "sh"))],
        cwd=folder,
        env=os.environ | env | {"PATH": path},
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as shell:
        try:
            printed = shell.communicate(timeout=timeout)[0]
        finally:
            # A script that fails leaves its background jobs running.
            with suppress(ProcessLookupError):
                os.killpg(shell.pid, signal.SIGKILL)
    assert shell.returncode == 0, printed
    return printed
