"""Emptying the declared folders, and nothing that a link in their place leads to."""

import shlex
from collections.abc import Iterator

from phoneyard.android.upkeep.batch import Leftover, Results
from phoneyard.android.upkeep.processes import MARK_NAME
from phoneyard.api.setup import SHARED_STORAGE, TEMPORARY_FILES, Scrub


def reads(scrub: Scrub) -> Iterator[str]:
    for folder in _folders(scrub):
        yield from (_resolve(_root(folder)), _resolve(folder), _list(folder))


def leftovers(results: Results, scrub: Scrub) -> Iterator[Leftover]:
    for folder in _folders(scrub):
        # The roots are links themselves. If one leads nowhere, the storage is not mounted, and
        # a folder that seems to be missing may be full.
        root = _root(folder)
        expected = results.text(_resolve(root)).rstrip("\n") + folder.removeprefix(root)
        listing = results[_list(folder)]
        if b"No such file" in listing.stderr and not listing.stdout:
            continue
        names = results.text(_list(folder)).splitlines()
        if (actual := results.text(_resolve(folder)).rstrip("\n")) != expected:
            yield Leftover(f"{folder} leads to {actual}, so it was not emptied: remove the link")
        elif names := [name for name in names if name != MARK_NAME]:
            # `find` follows no link that is inside the folder.
            empty = ["find", folder, "-mindepth", "1", "!", "-name", MARK_NAME, "-delete"]
            yield Leftover(f"{folder} holds {', '.join(names[:3])[:120]}", (shlex.join(empty),))


def _folders(scrub: Scrub) -> tuple[str, ...]:
    return (TEMPORARY_FILES,) * scrub.clear_temporary_files + scrub.clear_folders


def _root(folder: str) -> str:
    return next(root for root in (*SHARED_STORAGE, TEMPORARY_FILES) if folder.startswith(root))


def _resolve(folder: str) -> str:
    # Without the dot, newer releases accept a last name that does not exist.
    return shlex.join(["realpath", f"{folder}/."])


def _list(folder: str) -> str:
    return shlex.join(["ls", "-A", folder])
