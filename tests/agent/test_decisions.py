"""The agent's pure decisions, including those that only USB or a race can call for."""

import itertools
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from pydantic import TypeAdapter

from phoneyard.agent import claims, discovery, health, identity, plan, profiles, recovery
from phoneyard.agent.case import Case
from phoneyard.agent.charging import should_charge
from phoneyard.agent.claims import Standing
from phoneyard.agent.readiness import Readiness, blame_hubs
from phoneyard.agent.scanner import Sighting
from phoneyard.android import PhoneFacts
from phoneyard.android.listing import parse_listing
from phoneyard.android.vitals import Battery, Vitals
from phoneyard.api import PhoneDevice, PhoneProfile
from phoneyard.api.names import LabelKey, LabelValue, ObjectName
from phoneyard.api.profile import Health
from phoneyard.host import PhoneStatus
from phoneyard.proto.lease_pb2 import Claim

NOW = datetime(2026, 1, 1, tzinfo=UTC)
LIMITS = Health()
FACTS = PhoneFacts(
    serial_number="A1",
    fingerprint="0123456789abcdef" * 2,
    model="Pixel 7",
    android_version="14",
    api_level=34,
    width=1080,
    height=2400,
    boot_id="boot",
    booted=True,
    stand_in=False,
)
NAME = "pixel-7-0123456789"
JUNK = """\
????????????           offline usb:1-1.1 transport_id:1
????????????           offline usb:1-1.2 transport_id:2
(no serial number)     no permissions (user in plugdev group); see [the guide] usb:1-2 transport_id:3
[::1]:5555             offline transport_id:4
adb-x._adb-tls-connect._tcp unauthorized transport_id:5
"""  # noqa: E501


def vitals(percent=80, celsius=25, health="good", free=5000):
    battery = Battery(percent=percent, celsius=celsius, health=health)
    return Vitals(battery=battery, free_bytes=free << 20)


PLUGGED = Sighting(serial="A1", state="device", usb="1-1", facts=FACTS, vitals=vitals())
DIALLED = replace(PLUGGED, serial="phone.example:5555", usb="", dialled=True)


def device(name=NAME, labels=None, status=None, **spec):
    metadata = {"name": name, "labels": labels or {}}
    return PhoneDevice.read({"metadata": metadata, "spec": spec, "status": status or {}})


def case(one, seen, node="n", others=(), **known):
    standing = claims.standing(node, one, seen, [one, *others])
    return Case(device=one, merged=profiles.merge(one, []), seen=seen, standing=standing, **known)


def step(one, seen, node="n", others=(), hosted=None, now=NOW):
    """The device after the one write that a pass would make."""
    cases, hosted = [case(one, seen, node, others)], {NAME: hosted} if hosted else {}
    for update in plan.updates(node, cases, hosted, [one, *others], now):
        if not (update.labels or update.spec):
            return one.model_copy(update={"status": update.status})
        labels = identity.present(one.metadata.labels | update.labels)
        metadata = one.metadata.model_copy(update={"labels": labels})
        spec = one.spec.model_copy(update=update.spec)
        return one.model_copy(update={"metadata": metadata, "spec": spec})
    return one


def settle(one, seen, **options):
    for _ in range(5):
        one = step(one, seen, **options)
    assert step(one, seen, **options, now=NOW + timedelta(hours=1)) is one
    return one


def check_metadata(name, labels):
    TypeAdapter(ObjectName).validate_python(name)
    TypeAdapter(dict[LabelKey, LabelValue]).validate_python(labels)


@pytest.mark.parametrize("model", ["SM-G991B", "moto g(7) power", "小米", "", "-", "x y" * 99])
def test_any_model_node_and_package_make_valid_names_and_labels(model):
    seen = replace(PLUGGED, facts=replace(FACTS, model=model))
    [(name, labels)] = discovery.discover("rack." * 40 + "lab", [], [seen], 0).new.items()
    apps = identity.app_labels(device(), ["a.b_", "a." + "b" * 99, "a." + "b" * 98])
    check_metadata(name, labels | apps)
    assert len(apps) == 3


def test_junk_serials_are_reported_by_port_and_never_served():
    sightings = [Sighting(serial=p.serial, state=p.state, usb=p.usb) for p in parse_listing(JUNK)]
    assert len(discovery.discover("n", [], sightings, overdue=0).new) == 2
    new = discovery.discover("n", [], sightings, overdue=1).new
    placeholders = [device(name, labels, admitted=True) for name, labels in new.items()]
    found = discovery.discover("n", placeholders, sightings, overdue=1)
    assert not (found.new or found.stale)
    reported = [settle(one, found.sightings[one.metadata.name]) for one in placeholders]
    for one in reported:
        check_metadata(one.metadata.name, one.metadata.labels)
        assert not (claims.is_admitted(one) or one.status.ready)
    states = "Offline", "Offline", "NoPermissions", "Offline", "Unauthorized"
    assert tuple(one.status.state for one in reported) == states
    assert discovery.discover("n", reported, [], 1).stale == reported
    assert discovery.discover("other", reported, [], 1).stale == []


def test_a_known_phone_that_loses_its_serial_is_reported_as_itself():
    known = settle(device(), PLUGGED)
    weak = Sighting(serial="????????????", state="offline", usb="1-1")
    found = discovery.discover("n", [known], [weak], overdue=1)
    assert (found.sightings, found.new) == ({NAME: weak}, {})
    assert settle(known, weak).status.serial == "A1"
    another = Sighting(serial="B2", state="unauthorized", usb="1-1")
    assert discovery.discover("n", [known], [another], overdue=1).sightings == {}


def test_another_phone_with_the_same_port_and_serial_gets_its_own_device():
    admitted = settle(device(admitted=True), PLUGGED)
    assert admitted.spec.fingerprint == FACTS.fingerprint
    other = replace(PLUGGED, facts=replace(FACTS, fingerprint="f" * 32))
    found = discovery.discover("n", [admitted], [other], 0)
    assert (found.sightings, list(found.new)) == ({}, ["pixel-7-ffffffffff"])


def test_admitting_an_offline_phone_means_the_one_that_was_shown():
    shown = settle(device(), DIALLED)
    admitted = shown.model_copy(update={"spec": device(admitted=True).spec})
    other = replace(DIALLED, facts=replace(FACTS, fingerprint="f" * 32))
    assert settle(shown, other).status.fingerprint == "f" * 32
    changed = settle(admitted, other)
    assert (changed.status.state, changed.spec.fingerprint) == ("Changed", None)


def test_a_clone_is_reported_and_two_nodes_do_not_fight_over_it():
    clone = replace(PLUGGED, usb="1-2", connection=2)
    found = discovery.discover("n", [device()], [clone, PLUGGED], overdue=1)
    [(name, labels)] = found.new.items()
    assert found.sightings == {NAME: PLUGGED}
    assert settle(device(name, labels), clone).status.state == "Duplicate"

    taken = settle(settle(device(), PLUGGED, node="a"), PLUGGED, node="b")
    assert taken.status.node == "b"
    assert claims.standing("a", taken, PLUGGED, [taken], displaced=True) is Standing.FOREIGN
    assert step(taken, None, "a") is taken and plan.farewells("a", [taken], NOW) == []


def test_of_two_devices_that_claim_a_phone_at_once_only_one_ever_serves_it():
    for order in itertools.product("ab", repeat=5):
        # Each records the phone before it hears of the other.
        both = {node: settle(device(node), DIALLED, node=node) for node in "ab"}
        for node in (*order, "b", "a"):
            [other] = [each for name, each in both.items() if name != node]
            both[node] = step(both[node], DIALLED, node, [other])
            standings = [claims.standing(n, both[n], DIALLED, [*both.values()]) for n in "ab"]
            assert standings[1] is Standing.DUPLICATE
            assert standings[0] is Standing.CLAIMING or not both["b"].status.fingerprint
        assert standings[0] is Standing.VERIFIED


def test_only_the_agents_own_labels_are_corrected_and_no_secret_is_written():
    labels = {"rack": "a", "phoneyard.dev/stand-in": "true", "phoneyard.dev/android-version": "13"}
    claim = Claim(lease_id="SECRET", request_id="SECRET", holder="trainer")
    hosted = PhoneStatus(id=NAME, state="leased", labels={}, namespaces=(), claim=claim)
    leased = settle(device(labels=labels, admitted=True), PLUGGED, hosted=hosted)
    assert (leased.status.state, leased.status.holder) == ("Leased", "trainer")
    assert "SECRET" not in leased.model_dump_json()
    now = {key: leased.metadata.labels.get(key) for key in labels}
    assert list(now.values()) == ["a", None, "14"]


def test_a_devices_own_spec_wins_and_then_the_first_profile_by_name():
    def profile(name, selector, **spec):
        return PhoneProfile.read(
            {"metadata": {"name": name}, "spec": {"selector": selector} | spec}
        )

    def app(package, permission):
        return {"package": package, "permissions": [permission]}

    not_b = {"matchExpressions": [{"key": "rack", "operator": "NotIn", "values": ["b"]}]}
    chosen = [
        profile("z", {}, health={"maxDrops": 9}, scrub={"clearPackages": ["z.z"]}, admit=True),
        profile("y", not_b, health={"maxDrops": 8}, apps=[app("a.a", "by.y"), app("b.b", "by.y")]),
        profile("x", {"matchLabels": {"rack": "b"}}, health={"maxDrops": 7}),
        profile("w", {}, namespaces=["*"]),
    ]
    own = device(labels={"rack": "a"}, namespaces=[], apps=[app("a.a", "by.itself")])
    merged = profiles.merge(own, chosen)
    assert (merged.profiles, merged.admit, merged.namespaces) == (("w", "y", "z"), True, ())
    assert (merged.health.max_drops, merged.setup.scrub.clear_packages) == (8, ("z.z",))
    assert [each.permissions for each in merged.setup.apps] == [("by.itself",), ("by.y",)]
    assert profiles.merge(device(labels={"rack": "b"}), chosen).profiles == ("w", "x", "z")


def quarantines(sightings, pause=10, chart=None):
    chart = chart or health.Chart()
    for number, seen in enumerate(sightings):
        chart = health.advance(chart, seen, LIMITS, number * pause)
        yield "+".join(chart.quarantine)


@pytest.mark.parametrize(
    ("reading", "series", "reason"),
    [
        ("percent", [15, 14, 16, 14, 29, 30, 15], "LowBattery"),
        ("celsius", [45, 45.1, 44, 46, 40.1, 40, 45], "Overheated"),
        ("free", [500, 499, 600, 0, 999, 1000, 500], "StorageFull"),
        ("health", ["cold", "dead", "unknown", "failure", "cold", "good", "good"], "BatteryFault"),
    ],
)
def test_a_gate_shuts_at_one_limit_and_opens_at_another(reading, series, reason):
    sightings = [replace(PLUGGED, vitals=vitals(**{reading: value})) for value in series]
    assert list(quarantines(sightings)) == ["", reason, reason, reason, reason, "", ""]


def test_a_gate_stays_shut_without_a_true_reading():
    frozen, removed = (Vitals(battery=None, frozen=f, free_bytes=None) for f in (True, False))
    readings = vitals(celsius=50), frozen, None, removed
    seen = [replace(PLUGGED, vitals=each) for each in readings]
    assert list(quarantines(seen)) == ["Overheated"] * 3 + [""]


def test_flapping_needs_quick_drops_and_ends_after_a_stable_time():
    flaps = [replace(PLUGGED, connection=number) for number in range(6)]
    assert not any(quarantines(flaps * 3, pause=80))
    steady = [flaps[-1]] * 12
    found = list(quarantines([*flaps, *steady, flaps[0]]))
    assert found == [""] * 5 + ["Flapping"] * 12 + ["", ""]
    chart = health.advance(health.Chart(connection=1), None, LIMITS, 0, excused=1)
    assert chart.drops == ()


def remedies(seen, seconds):
    state = recovery.Recovery()
    for now in range(seconds):
        state, remedy = recovery.advance(state, seen, False, 15, now)
        if remedy:
            yield now, remedy


def test_recovery_climbs_from_reconnecting_to_rebooting_ever_more_slowly():
    times, kinds = zip(*remedies(replace(PLUGGED, misses=3), 15_000), strict=True)
    assert kinds[:6] == ("reconnect", "reconnect", "reboot") * 2
    pauses = [later - earlier for earlier, later in itertools.pairwise((0, *times))]
    assert pauses == [15, 30, 60, 120, 240, 480, 960, 1920, 3600, 3600, 3600]
    assert len(list(remedies(Sighting(serial="A1", state="unauthorized"), 15_000))) == 3
    assert not list(remedies(replace(PLUGGED, misses=2), 100))


def test_a_hub_is_blamed_only_when_most_of_its_phones_fail():
    ports = {"a": "1-1.1", "b": "1-1.2", "c": "1-1.3", "d": "1-2.1", "e": "2-1", "f": None}
    assessed = dict.fromkeys(ports, Readiness("Offline"))

    def blamed(**working):
        return [n for n, r in blame_hubs(assessed | working, ports).items() if "hub" in r.message]

    assert blamed() == ["a", "b", "c"]
    assert blamed(c=Readiness("Free")) == ["a", "b"]
    assert blamed(b=Readiness("Free"), c=Readiness("NotAdmitted")) == []


def test_charging_keeps_between_two_levels_and_only_on_an_admitted_phone():
    admitted, charging, switched = settle(device(admitted=True), PLUGGED), None, []
    for percent in (60, 79, 80, 60, 41, 40, 60):
        seen = replace(PLUGGED, vitals=vitals(percent))
        switched.append(charging := should_charge(case(admitted, seen), charging))
    assert switched == [True, True, False, False, False, True, True]
    assert should_charge(case(settle(device(), PLUGGED), PLUGGED), None) is None


def test_the_charge_is_written_only_when_it_has_moved_by_five():
    one, shown = settle(device(), PLUGGED), []
    for percent in (79, 76, 75, 76, 74, 80):
        one = settle(one, replace(PLUGGED, vitals=vitals(percent)))
        shown.append(one.status.battery_percent)
    assert shown == [80, 80, 75, 75, 75, 80]
