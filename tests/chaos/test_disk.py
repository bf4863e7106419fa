import subprocess
import sys
from pathlib import Path

from chaos.disk import PRIVATE_MOUNTS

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


def test_a_full_disk_stays_full_when_the_store_frees_room(tmp_path, monkeypatch):
    tests = Path(__file__).parents[1]
    monkeypatch.setenv("PYTHONPATH", f"{tests.parent}:{tests}")
    subprocess.run([*PRIVATE_MOUNTS, sys.executable, "-c", SCRIPT, tmp_path / "disk"], check=True)
