"""Writes this version's fixtures, which every later version must pass. `make freeze` runs it."""

import argparse
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from compatibility.release import RELEASES, Release
from support.cluster import running_control_plane
from support.minio import running_minio
from support.resources import ROOT

_COPIES = {
    "examples": ("examples", "*.yaml"),
    "chart": ("charts/phoneyard", "values.yaml"),
    "proto": ("operator/phoneyard/proto", "*.proto"),
    "apps/showcase": ("tests/world/showcase", "*.yaml"),
    "apps/hub": ("tests/world/apps/hub", "*.yaml"),
    "apps/locker": ("tests/world/apps/locker", "*.yaml"),
}


def refusal(folder, *, replace, repository=ROOT):
    """Why this release's fixtures must not be written, if they must not."""
    if not folder.exists():
        return None
    tags = ["git", "-C", repository, "tag", "--list", f"v{folder.name}"]
    if subprocess.run(tags, capture_output=True, check=True).stdout:
        return f"{folder.name} is released, so its fixtures never change: raise the version"
    if not replace:
        return f"{folder.name} has fixtures already: if it is not released, pass --replace"
    return None


def write(release, scratch):
    # These take many seconds to import, which a refusal need not wait for.
    from compatibility import commands, files, python_api, resources, stored, stored_run
    from compatibility.installation import installed

    shutil.copytree(Release.all()[-1].written, release.written)
    for name, (source, glob) in _COPIES.items():
        for file in (ROOT / source).rglob(glob):
            copy = release.folder / name / file.relative_to(ROOT / source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
    release.record("files", files.read(release))
    release.record("python", python_api.names())
    release.record("verbs", commands.verbs())
    release.record("fields", resources.fields())
    with running_control_plane(scratch / "cluster") as cluster, running_minio(scratch) as storage:
        release.record("resources", resources.meanings(cluster, resources.examples(release)))
        stored_run.make(release, cluster, storage, scratch)
        with installed(release, cluster, storage) as site:
            site.restore()
            release.record("stored", stored.read(site))
            release.record("moments", stored.moments(site))
            release.record("figures", commands.figures(site))
            release.record("keys", commands.keys(site))
            release.record("client", python_api.run_client(release))


def leaks(release, scratch):
    """The files that name this machine, or a folder of it."""
    names = {str(ROOT), str(scratch), f"{Path.home()}/", sys.prefix, f"@{socket.gethostname()}"}
    return [
        f"{file.relative_to(release.folder)} has {name}"
        for file in release.folder.rglob("*")
        for name in names
        if file.is_file() and os.fsencode(name) in file.read_bytes()
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--replace", action="store_true", help="those of an unreleased version")
    folder = RELEASES / version("phoneyard")
    if problem := refusal(folder, replace=parser.parse_args().replace):
        sys.exit(f"error: {problem}")
    with tempfile.TemporaryDirectory() as name:
        draft = Release(Path(name, "draft"))
        write(draft, Path(name))
        if found := leaks(draft, name):
            sys.exit("\n".join(["error: nothing was written, since", *found]))
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(draft.folder, folder)
    print(f"wrote {folder.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
