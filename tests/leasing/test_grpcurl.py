"""docs/grpc.md is true."""

import platform
import re

import pytest
from chaos.journal import Journal, Reader
from chaos.phones import WitnessedPhone
from support.farm import states
from support.pages import ROOT, follow
from support.waiting import eventually

from phoneyard import errors, programs
from phoneyard.proto.errors import to_status

GUIDE = ROOT / "docs" / "grpc.md"
PAGE = GUIDE.read_text()


@pytest.mark.skipif(platform.machine() != "x86_64", reason="conda-forge has no grpcurl for it")
def test_grpcurl_leases_a_phone_and_taps_it_by_the_walk_through(farm, world, tmp_path):
    phone = WitnessedPhone(world.phone(128, 256), Journal(tmp_path / "phone.journal"))
    host = farm.host([phone], pool="world", ttl=600)
    tools = programs.install("grpcurl=1.9.3", "jq=1.8.2") / "bin"
    printed = follow(GUIDE, tmp_path, farm.env, tools=[tools])

    services = re.findall(r"^\| `(\w+Service)` \|", PAGE, re.MULTILINE)
    assert set(re.findall(r"^phoneyard\.v1\.(\w+)$", printed, re.MULTILINE)) == set(services)
    calls = [entry for entry in Reader(tmp_path).entries() if entry["event"] == "called"]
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
