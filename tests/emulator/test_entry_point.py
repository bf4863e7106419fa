"""The real entry point of the emulator's image, with a stub in the emulator's place."""

import os
import subprocess

from support.resources import ROOT

STUB = """#!/bin/sh
for lock in "$ANDROID_AVD_HOME"/*.avd/*.lock; do
    [ -e "$lock" ] && echo "Running multiple emulators with the same AVD" >&2 && exit 1
done
echo "$$" "$@"
"""


def test_it_starts_after_a_crash_with_a_new_token_that_the_sidecar_can_read(tmp_path):
    avd = tmp_path / "a folder/phoneyard.avd"
    (avd / "snapshot.lock.lock").mkdir(parents=True)
    for name in ("hardware-qemu.ini.lock", "snapshot.lock.lock/pid", "config.ini"):
        (avd / name).touch()
    (stub := tmp_path / "emulator").write_text(STUB)
    stub.chmod(0o755)
    env = {"HOME": tmp_path, "ANDROID_AVD_HOME": avd.parent}
    env["PATH"] = f"{tmp_path}:{os.environ['PATH']}"
    token_file, tokens = tmp_path / ".emulator_console_auth_token", set()
    for _ in range(2):
        command = [ROOT / "emulator_image/start-emulator.sh", "-cores", "2"]
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, umask=0o077) as process:
            said = process.communicate(timeout=30)[0].decode()
        # The same process, so that the kubelet's signal reaches the emulator.
        assert said.startswith(f"{process.pid} -avd phoneyard -ports 5554,5555 ")
        assert said.endswith(" -cores 2\n")
        tokens.add(token_file.read_text())
    assert [path.name for path in avd.iterdir()] == ["config.ini"]
    assert [len(token) for token in tokens] == [32, 32]
    assert token_file.stat().st_mode & 0o004
