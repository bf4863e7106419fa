"""docs/grpc.md is true."""

import os
import platform
import re
import signal
import subprocess
import sysconfig
from contextlib import suppress
from pathlib import Path

import pytest
from support.farm import states
from support.history import Journal, read_journals
from support.waiting import eventually
from support.witnesses import WitnessedPhone

from phoneyard import errors, programs
from phoneyard.proto.errors import to_status

PAGE = (Path(__file__).parents[2] / "docs" / "grpc.md").read_text()


def run_blocks(folder, env):
    """Run the page's shell blocks as one script, and return what it prints."""
    script = "".join(re.findall(r"^```sh\n(.*?)^```$", PAGE, re.MULTILINE | re.DOTALL))
    tools = programs.install("grpcurl=1.9.3", "jq=1.8.2") / "bin"
    path = os.pathsep.join([str(tools), sysconfig.get_path("scripts"), os.environ["PATH"]])
    with subprocess.Popen(
        ["bash", "-euo", "pipefail", "-c", script],
        cwd=folder,
        env=os.environ | env | {"PATH": path},
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as shell:
        try:
            printed = shell.communicate(timeout=90)[0]
        finally:
            # A script that fails leaves its renewals running.
            with suppress(ProcessLookupError):
                os.killpg(shell.pid, signal.SIGKILL)
    assert shell.returncode == 0
    return printed


@pytest.mark.skipif(platform.machine() != "x86_64", reason="conda-forge has no grpcurl for it")
def test_grpcurl_leases_a_phone_and_taps_it_by_the_walk_through(farm, world, tmp_path):
    phone = WitnessedPhone(world.phone(128, 256), Journal(tmp_path / "phone.journal"))
    host = farm.host([phone], pool="world", ttl=600)
    printed = run_blocks(tmp_path, farm.env)

    services = re.findall(r"^\| `(\w+Service)` \|", PAGE, re.MULTILINE)
    assert set(re.findall(r"^phoneyard\.v1\.(\w+)$", printed, re.MULTILINE)) == set(services)
    calls = [entry for entry in read_journals(tmp_path) if entry["event"] == "called"]
    assert [call["method"] for call in calls] == ["reset", "step", "verify"]
    tap = {"name": "click", "arguments": {"points": [[500, 120]]}}
    assert calls[1]["argument"] == tap

    twin = world.phone(128, 256)
    assert twin.reset("contacts.add").goal in printed
    assert (tmp_path / "screen.jpg").read_bytes() == twin.step(tap).image
    eventually(lambda: states(host) == {phone.id: "free"})


def test_the_table_of_errors_is_complete_and_right():
    kinds = [kind for name, kind in vars(errors).items() if name[0].isupper()]
    kinds = [kind for kind in kinds if issubclass(kind, errors.PhoneyardError)]
    table = re.findall(r"^\| `(\w+)` \| `([A-Z_]+)` \|", PAGE, re.MULTILINE)
    assert dict(table) == {kind.__name__: to_status(kind("why"))[0].name for kind in kinds}
