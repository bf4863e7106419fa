import subprocess
import sys

import pytest
from chaos.disk import PRIVATE_MOUNTS, Disk
from chaos.evidence import ROOT

SCRIPT = """
import shutil, sys
from pathlib import Path
from support.waiting import eventually
from chaos import disk

disk._SIZE, folder = 1 << 23, Path(sys.argv[1])
small = disk.Disk(folder)
with small.mounted():
    (folder / "trash").write_bytes(bytes(1 << 20))
    with small.full():
        (folder / "trash").unlink()
        eventually(lambda: shutil.disk_usage(folder).free == 0)
    assert shutil.disk_usage(folder).free == disk._SIZE
"""


def test_the_machines_own_disk_is_never_filled(tmp_path):
    with pytest.raises(RuntimeError, match="own disk"), Disk(tmp_path).full():
        pass
    assert not list(tmp_path.iterdir())


def test_a_full_disk_stays_full_when_the_store_frees_room(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", f"{ROOT}:{ROOT}/tests")
    subprocess.run([*PRIVATE_MOUNTS, sys.executable, "-c", SCRIPT, tmp_path / "disk"], check=True)
