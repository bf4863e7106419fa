"""Prints what building Phoneyard and running one of its extras take, as a requirements file.

An image installs these before it copies the source, so that an edit does not install them again.
"""

import re
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

SETTINGS = tomllib.loads(Path("pyproject.toml").read_text())


def of_extra(name: str) -> Iterator[str]:
    for requirement in SETTINGS["project"]["optional-dependencies"][name]:
        if nested := re.fullmatch(r"phoneyard\[(.*)\]", requirement):
            for extra in nested[1].split(","):
                yield from of_extra(extra)
        else:
            yield requirement


if __name__ == "__main__":
    base = SETTINGS["build-system"]["requires"] + SETTINGS["project"]["dependencies"]
    print(*base, *of_extra(sys.argv[1]), sep="\n")
