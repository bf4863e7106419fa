"""The agent's decisions, including those that only USB phones call for."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from pydantic import TypeAdapter

from phoneyard.agent import identity, plan
from phoneyard.agent.scanner import Sighting
from phoneyard.android import PhoneFacts
from phoneyard.api import PhoneDevice
from phoneyard.api.names import LabelValue, OwnerName
from phoneyard.host import Claim, PhoneStatus

NOW = datetime(2026, 1, 1, tzinfo=UTC)
FACTS = PhoneFacts(
    serial_number="A1",
    fingerprint="f" * 32,
    boot_id="b",
    booted=True,
    manufacturer="Google",
    model="Pixel 7",
    android_version="14",
    api_level=34,
    width=1080,
    height=2400,
    stand_in=False,
)
PLUGGED = {"A1": Sighting("device", FACTS)}
NAME = identity.device_name("A1", FACTS)


def device(name=NAME, labels=None, **spec):
    return PhoneDevice.read({"metadata": {"name": name, "labels": labels or {}}, "spec": spec})


def written(update):
    labels = update.device.metadata.labels | update.labels
    kept = {key: value for key, value in labels.items() if value is not None}
    metadata = update.device.metadata.model_copy(update={"labels": kept})
    return update.device.model_copy(update={"status": update.status, "metadata": metadata})


def reported(one, sightings, node="n", hosted=None):
    [update] = plan.changes(node, [one], sightings, hosted or {}, NOW)
    return written(update)


@pytest.mark.parametrize("model", ["SM-G991B", "moto g(7) power", "小米", "", "-", "x y" * 99])
def test_any_model_and_serial_make_a_valid_name_and_labels(model):
    facts = replace(FACTS, model=model)
    names = {identity.device_name(serial, facts) for serial in ("ab", "AB", "(no serial number)")}
    assert len(names) == 3
    for name in names:
        TypeAdapter(OwnerName).validate_python(name)
    for value in identity.labels(facts).values():
        TypeAdapter(LabelValue | None).validate_python(value)


def test_names_never_change_because_admission_hangs_on_them():
    assert NAME == "pixel-7-16a36e86f6"


@pytest.mark.parametrize(
    ("state", "reason", "advice"),
    [
        ("unauthorized", "Unauthorized", "allow USB debugging"),
        ("no permissions (user in plugdev group); see [the guide]", "NoPermissions", "udev"),
        ("recovery", "Offline", "into Android"),
    ],
)
def test_a_phone_that_needs_its_owner_says_so_and_keeps_its_name_afterwards(state, reason, advice):
    stuck = {"A1": Sighting(state)}
    [new] = plan.changes("n", [], stuck, {}, NOW)
    found = reported(device(new.name, admitted=True), stuck)
    ready = found.status.condition("Ready")
    assert (ready.status, ready.reason) == ("False", reason)
    assert advice in ready.message
    assert plan.offers("n", [found], stuck) == {}

    assert list(plan.offers("n", [found], PLUGGED)) == [new.name]
    assert reported(found, PLUGGED).status.model == "Pixel 7"


def test_a_phone_is_not_named_while_its_model_is_about_to_be_known():
    for state in ("device", "authorizing", "offline"):
        assert plan.changes("n", [], {"A1": Sighting(state)}, {}, NOW) == []


def test_nothing_is_written_twice_and_no_secret_is_written_at_all():
    claim = Claim(lease_id="l", idempotency_key="SECRET", holder="trainer", namespace="default")
    hosted = {NAME: PhoneStatus(id=NAME, state="leased", claim=claim)}
    leased = reported(device(admitted=True), PLUGGED, hosted=hosted)
    assert (leased.status.state, leased.status.holder) == ("Leased", "trainer")
    assert "SECRET" not in leased.model_dump_json()
    assert plan.changes("n", [leased], PLUGGED, hosted, NOW + timedelta(hours=1)) == []


def test_only_the_agents_own_labels_are_corrected():
    labels = {"rack": "a", identity.STAND_IN_LABEL: "true", identity.ANDROID_VERSION_LABEL: "13"}
    assert reported(device(labels=labels), PLUGGED).metadata.labels == {
        "rack": "a",
        identity.MODEL_LABEL: "Pixel-7",
        identity.ANDROID_VERSION_LABEL: "14",
    }


def test_a_phone_that_moves_is_left_to_its_new_node():
    unplugged = reported(reported(device(), PLUGGED, "old"), {}, "old")
    assert (unplugged.status.state, unplugged.status.model) == ("Offline", "Pixel 7")
    moved = reported(unplugged, PLUGGED, "new")
    assert moved.status.node == "new"
    assert plan.changes("old", [moved], {}, {}, NOW) == plan.farewells("old", [moved], NOW) == []


def test_a_tcp_phone_is_served_once_and_by_its_own_node():
    tcp = {"address": "phone.example:5555", "nodeName": "n"}
    seen = {tcp["address"]: Sighting("device", FACTS, dialled=True)}
    hosted = {"b": PhoneStatus(id="b", state="free")}
    first = reported(device("b", admitted=True, tcp=tcp), seen, hosted=hosted)
    both = [device("a", admitted=True, tcp=tcp), first]
    assert list(plan.offers("n", both, seen)) == ["b"]
    [update] = plan.changes("n", both, seen, hosted, NOW)
    assert (update.device.metadata.name, update.status.state) == ("a", "Duplicate")
    assert not plan.addresses("other", both) and not plan.offers("other", both, seen)
