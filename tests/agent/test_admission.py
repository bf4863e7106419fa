"""What the agent may do to a phone, and to which."""

from types import SimpleNamespace

import pytest
from support.apks import Shelf
from support.farm import on_loop, states
from support.waiting import eventually

from phoneyard import AppUnavailable, InvalidRequest, LeaseLost, PhoneLost
from phoneyard.adb import ShellResult
from phoneyard.agent import Agent
from phoneyard.errors import Unsatisfiable
from phoneyard.tasks import Task

WITHDRAWN = (PhoneLost, LeaseLost)


def test_a_phone_is_only_read_until_it_is_admitted(node, new_phone, devices, lease, command):
    stand_in = new_phone()
    node.adb.plug(stand_in, "1-1")
    name = devices.on_port("1-1", "NotAdmitted")
    devices.edit(name, namespaces=["*"], requests={"revoke": 1})
    assert f"phoneyard devices admit {name}" in devices.when(name, "NotAdmitted")
    with pytest.raises(Unsatisfiable, match="admitted"):
        lease(name)
    with pytest.raises(InvalidRequest, match="not admitted"):
        command("reboot", name)
    devices.edit(name, requests={"identify": 1, "reboot": 1})
    devices.when(name, "NotAdmitted")
    before, boot = devices.get(name), stand_in.identity.boot_id
    stand_in.probed()
    assert (stand_in.changes(), stand_in.identity.boot_id) == ([], boot)
    assert devices.get(name) == before

    devices.edit(name, admitted=True, requests=None)
    [phone] = lease(name).phones
    device = devices.get(name)
    assert device["spec"]["fingerprint"] == device["status"]["fingerprint"]
    assert device["status"]["baseline"]["settings"]

    devices.edit(name, admitted=False)
    devices.when(name, "NotAdmitted")
    stand_in.scripts.clear()
    with pytest.raises(WITHDRAWN):
        phone.observe()
    stand_in.probed()
    assert stand_in.changes() == []


def test_a_profile_admits_a_phone_only_once(node, new_phone, devices, lease):
    node.adb.plug(new_phone(), "1-1")
    name = devices.on_port("1-1", "NotAdmitted")
    devices.profile(admit=True, namespaces=["lab"])
    devices.when(name, "Free")
    lease(name, "lab").release()
    devices.edit(name, admitted=False)
    devices.when(name, "NotAdmitted")
    node.adb.plug(new_phone(), "1-2")
    devices.on_port("1-2", "Free")
    assert not devices.get(name)["spec"]["admitted"]


def test_another_phone_at_the_address_inherits_nothing(node, new_phone, rack, devices, command):
    admitted, stranger = new_phone(), new_phone()
    stranger.properties |= admitted.properties
    stranger.install("org.example.diary")
    name = devices.declare(admitted)
    devices.when(name, "Free")
    rack.unplug(stranger)
    rack.unplug(admitted)
    stranger.port = admitted.port
    rack.plug(stranger)
    assert "--accept-phone" in devices.when(name, "Changed")
    with pytest.raises(InvalidRequest, match="--accept-phone"):
        command("admit", name)
    stranger.probed()
    assert stranger.changes() == [] and states(node.host) == {}

    command("admit", name, "--accept-phone")
    devices.when(name, "Free")
    assert devices.status(name)["baseline"]["packages"] == list(stranger.apps) != []


def test_unknown_apps_are_removed_only_as_a_holders_leftovers(
    node, new_phone, rack, devices, lease, command
):
    stand_in = new_phone()
    name = devices.declare(stand_in)
    with lease(name):
        stand_in.install("org.example.left")
    eventually(lambda: not stand_in.apps)

    lease(name).phones[0].observe()
    stand_in.install("org.example.left")
    node.stop()
    node.start()
    devices.when(name, "Free")
    assert not stand_in.apps

    rack.unplug(stand_in)
    devices.when(name, "Offline")
    stand_in.install("org.example.diary")
    rack.plug(stand_in)
    assert "org.example.diary" in devices.when(name, "UnknownApps")
    with pytest.raises(InvalidRequest, match="--accept-apps"):
        command("admit", name)
    command("admit", name, "--accept-apps")
    devices.when(name, "Free")
    assert devices.status(name)["baseline"]["packages"] == list(stand_in.apps) != []


@pytest.mark.parametrize("absence", ["reboot", "long", "maintenance"])
def test_apps_are_kept_when_a_held_phone_may_have_changed_hands(
    node, new_phone, rack, devices, lease, absence, monkeypatch
):
    stand_in = new_phone()
    name = devices.declare(stand_in)
    lease(name, maintenance=absence == "maintenance").phones[0].observe()
    stand_in.install("org.example.diary")
    rack.unplug(stand_in)
    if absence == "reboot":
        stand_in.reboot()
    if absence == "long":
        monkeypatch.setattr("phoneyard.agent.kept.BRIEF_ABSENCE", 0)
    rack.plug(stand_in)
    devices.when(name, "UnknownApps")
    assert "org.example.diary" in stand_in.apps


def test_apps_are_installed_and_maintenance_makes_a_new_baseline(node, new_phone, devices, lease):
    stand_in = new_phone()
    name = devices.declare(stand_in)
    devices.when(name, "Free")
    with Shelf() as shelf:
        devices.profile(apps=[shelf.app("org.example.shop").model_dump(exclude_none=True)])
        label = "app.phoneyard.dev/org.example.shop"
        eventually(lambda: label in devices.get(name)["metadata"]["labels"])
    with lease(name, maintenance=True) as held:
        held.phones[0].observe()
        stand_in.install("org.example.bank")
    with lease(name) as held:
        held.phones[0].observe()
        kept = devices.status(name)["baseline"]["packages"]
        stand_in.install("org.example.left")
    assert kept == ["org.example.bank", "org.example.shop"]
    eventually(lambda: sorted(stand_in.apps) == kept)


def test_a_phone_is_withheld_until_its_new_baseline_is_stored(
    node, new_phone, devices, lease, link, monkeypatch
):
    stand_in = new_phone()
    name = devices.declare(stand_in)
    devices.when(name, "Free")

    def offered_to():
        eventually(lambda: states(node.host)[name] == "free")
        return on_loop(node.host.phones)[0].namespaces

    with link.outage():
        with monkeypatch.context() as between_passes:
            between_passes.setattr(Agent, "_pass", lambda *_: None)
            with lease(name, maintenance=True) as held:
                held.phones[0].observe()
                stand_in.install("org.example.bank")
            assert offered_to() == ()
        stand_in.probed()
        assert offered_to() == ()
    with lease(name):
        assert devices.status(name)["baseline"]["packages"] == ["org.example.bank"]


def test_a_holders_leftovers_make_way_for_a_new_app(node, new_phone, devices, lease):
    stand_in = new_phone()
    name = devices.declare(stand_in)
    with Shelf() as shelf:
        with lease(name) as held:
            held.phones[0].observe()
            stand_in.install("org.example.left")
            files = stand_in.apps["org.example.left"].files
            files |= dict.fromkeys(files, SimpleNamespace(size=stand_in.system.installer.capacity))
            devices.edit(name, apps=[shelf.app("org.example.shop").model_dump(exclude_none=True)])
            devices.when(name, "Leased")
        eventually(lambda: list(stand_in.apps) == ["org.example.shop"])


def test_a_failed_scrub_quarantines_the_phone_and_is_tried_again(node, new_phone, devices, lease):
    stand_in = new_phone()
    name = devices.declare(stand_in, scrub={"clearPackages": ["com.android.contacts"]})
    with lease(name):
        stand_in.system.broken["pm clear"] = ShellResult(b"Failed\n")
    assert "com.android.contacts was not cleared" in devices.when(name, "ScrubFailed")
    assert devices.status(name)["state"] == "Quarantined"
    stand_in.system.broken.clear()
    devices.when(name, "Free")


def test_a_logged_out_app_is_withdrawn_across_a_restart_until_it_is_ready(
    node, new_phone, devices, lease
):
    stand_in, package = new_phone(), "com.android.contacts"
    label = f"app.phoneyard.dev/{package}"
    login = {"command": ["getprop", "logged.in"], "equals": "1"}
    name = devices.declare(
        stand_in, apps=[{"package": package, "readiness": {"ready": {"shell": login}}}]
    )
    task = {"id": "look", "goal": "Look.", "apps": [package], "checks": [{"shell": login}]}
    eventually(lambda: label in devices.get(name)["metadata"]["labels"])
    with lease(name) as held, pytest.raises(AppUnavailable):
        held.phones[0].reset(Task.model_validate(task))
    [withdrawn] = eventually(lambda: devices.status(name)["withdrawnApps"])
    assert withdrawn["package"] == package and withdrawn["reason"].startswith("NotReady")

    node.stop()
    node.start()
    devices.when(name, "Free")
    assert devices.status(name)["withdrawnApps"] == [withdrawn]
    assert label not in devices.get(name)["metadata"]["labels"]
    with lease(name, maintenance=True):
        stand_in.properties["logged.in"] = "1"
    eventually(lambda: not devices.status(name)["withdrawnApps"])
    eventually(lambda: label in devices.get(name)["metadata"]["labels"])
