"""A client that was built from a release's `.proto` files still works."""

import json
import platform
import shutil
import subprocess
import sys

import grpc
import pytest
from google.protobuf import descriptor_pb2, descriptor_pool, message_factory
from scripts.generate_proto import BUF
from support.resources import ROOT

from phoneyard import programs

TODAY = ROOT / "operator/phoneyard/proto"


class Stubs:
    """Knows only the `.proto` files in a folder, and shares nothing with `phoneyard.proto`."""

    def __init__(self, folder, scratch, login):
        sources = [file.relative_to(folder) for file in folder.rglob("*.proto")]
        protoc = [sys.executable, "-m", "grpc_tools.protoc", "-I.", "--include_imports"]
        subprocess.run([*protoc, f"-o{scratch}/set", *sources], cwd=folder, check=True)
        self._pool = descriptor_pool.DescriptorPool()
        for file in descriptor_pb2.FileDescriptorSet.FromString(
            (scratch / "set").read_bytes()
        ).file:
            self._pool.Add(file)
        self._metadata = [("authorization", f"Bearer {login['token']}")]
        self.channel = grpc.secure_channel(
            login["broker"],
            grpc.ssl_channel_credentials(login["ca"].encode()),
            [("grpc.ssl_target_name_override", login["serverName"])],
        )

    def call(self, name, **fields):
        """Returns the last response."""
        method = self._pool.FindMethodByName(f"phoneyard.v1.{name}")
        request, response = map(
            message_factory.GetMessageClass, (method.input_type, method.output_type)
        )
        path = f"/{method.containing_service.full_name}/{method.name}"
        send = self.channel.unary_stream(path, request.SerializeToString, response.FromString)
        return list(send(request(**fields), metadata=self._metadata, timeout=60))[-1]


def lease_and_tap(site, folder, scratch):
    """Taps `New note`, and returns what is seen then."""
    stubs = Stubs(folder, scratch, json.loads(site.phoneyard("credentials", "--json")))

    def step(name, **arguments):
        action = {"name": name, "arguments_json": json.dumps(arguments)}
        request = {"ticket": grant.ticket, "action": action, "view": {"nodes": True}}
        return stubs.call("PhoneService.Step", **request).observation

    with stubs.channel:
        wanted = {"namespace": site.lab.namespace, "pool": "world", "count": 1}
        (grant,) = stubs.call("LeaseService.Acquire", timeout={"seconds": 30}, **wanted).grants
        stubs.call("GrantService.Renew", tickets=[grant.ticket])
        try:
            stubs.call("PhoneService.Reset", ticket=grant.ticket, task_id="notes.add")
            seen = step("open_app", package="org.example.notes")
            (button,) = (node for node in seen.tree.nodes if node.text == "New note")
            x, y = (button.left + button.right) // 2, (button.top + button.bottom) // 2
            return step("click", points=[[x, y]])
        finally:
            stubs.call("GrantService.Release", tickets=[grant.ticket])


@pytest.fixture
def renumbered(release, tmp_path):
    """The release's files, as they would seem if a field's number had changed since."""
    folder = shutil.copytree(release.folder / "proto", tmp_path / "proto")
    file = folder / "phoneyard/v1/phone.proto"
    file.write_text(file.read_text().replace("arguments_json = 2;", "arguments_json = 99;"))
    return folder


def test_a_client_of_the_release_leases_and_taps(release, site, renumbered, tmp_path):
    seen = lease_and_tap(site, release.folder / "proto", tmp_path)
    assert (seen.package, seen.image[:2]) == ("org.example.notes", b"\xff\xd8")
    assert "Save" in [node.text for node in seen.tree.nodes]
    with pytest.raises(grpc.RpcError) as refusal:
        lease_and_tap(site, renumbered, tmp_path)
    assert refusal.value.code() == grpc.StatusCode.INVALID_ARGUMENT


@pytest.mark.skipif(platform.machine() != "x86_64", reason="conda-forge has no buf for it")
def test_buf_finds_no_breaking_change(release, renumbered):
    def breaking(against):
        buf = programs.install(BUF) / "bin" / "buf"
        done = subprocess.run([buf, "breaking", TODAY, "--against", against], capture_output=True)
        return done.returncode, (done.stdout + done.stderr).decode()

    assert breaking(release.folder / "proto") == (0, "")
    assert 'field "99" with name "arguments_json"' in breaking(renumbered)[1]
