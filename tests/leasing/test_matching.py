import pytest

from phoneyard import InvalidRequest
from phoneyard.broker.matching import Place, Request, Scope, match, shortage
from phoneyard.broker.selector import Selector
from phoneyard.host import Claim, PhoneStatus


def claim(key):
    return Claim(lease_id=key, idempotency_key=key, holder="test", namespace="lab")


def wants(count, source="world", key="new", **options):
    return Request(claim(key), Scope("lab", source), count, **options)


def phone(id, host="h", **fields):
    fields = {"state": "free", "pool": "world", "namespaces": ("lab",), **fields}
    return {Place(host, id): PhoneStatus(id=id, **fields)}


def leased(id, key="other"):
    return phone(id, state="leased", claim=claim(key))


def served(queue, phones, reserved=()):
    met = match(queue, phones, reserved)
    return [[place.id for place in met.get(request, [])] for request in queue]


@pytest.mark.parametrize(
    ("text", "matches"),
    [
        ("", True),
        ("rack=a", True),
        ("rack == a", True),
        ("rack=b", False),
        ("rack=", False),
        ("rack!=a", False),
        ("absent!=a", True),
        ("rack in (b, a)", True),
        ("absent in (a)", False),
        ("rack notin (a,b)", False),
        ("absent notin (a)", True),
        ("phoneyard.dev/model", True),
        ("absent", False),
        ("!absent", True),
        ("!rack", False),
        ("rack in (a,b), phoneyard.dev/model=pixel-7,!absent", True),
        ("rack in (a,b),absent", False),
    ],
)
def test_selectors_mean_what_they_do_in_kubernetes(text, matches):
    labels = {"rack": "a", "phoneyard.dev/model": "pixel-7"}
    assert Selector.parse(text).matches(labels) is matches


@pytest.mark.parametrize("text", ["=a", "rack=a,", "rack in a", "rack in (a", "a b", "!a=b", "a=é"])
def test_a_malformed_selector_is_refused(text):
    with pytest.raises(InvalidRequest, match="in the selector"):
        Selector.parse(text)


def test_selectors_match_devices_and_pools_match_their_own_phones():
    phones = phone("mock", labels={"rack": "a"}) | phone("usb", pool=None, labels={"rack": "a"})
    assert served([wants(1, Selector.parse("rack=a")), wants(1)], phones) == [["usb"], ["mock"]]


@pytest.mark.parametrize(
    ("namespaces", "got"), [(("*",), ["a"]), (("x", "lab"), ["a"]), (("x",), []), ((), [])]
)
def test_a_phone_goes_only_to_its_namespaces(namespaces, got):
    assert served([wants(1)], phone("a", namespaces=namespaces)) == [got]


def test_a_waiting_request_is_not_overtaken_for_its_phones_and_blocks_no_others():
    phones = phone("a") | leased("b") | phone("c", pool="spare")
    assert served([wants(2), wants(1), wants(1, "spare")], phones) == [[], [], ["c"]]


def test_a_request_larger_than_the_working_farm_blocks_nobody():
    assert served([wants(2), wants(1)], phone("a") | phone("b", state="faulty")) == [[], ["a"]]


def test_a_replacement_goes_before_those_that_wait_for_its_lease_to_end():
    assert served([wants(2), wants(1, replaces=True)], phone("a") | leased("b")) == [[], ["a"]]


def test_overlapping_requests_never_share_a_phone_or_take_a_reserved_one():
    phones = {}
    for id in "abc":
        phones |= phone(id, pool=None, labels={"rack": "a"})
    queue = [wants(1, Selector.parse(text)) for text in ("rack", "rack=a", "")]
    assert served(queue, phones, reserved={Place("h", "a")}) == [["b"], ["c"], []]


def test_a_repeated_request_gets_the_phones_that_it_already_has():
    assert served([wants(2, key="k")], phone("a") | phone("b") | leased("c", "k")) == [["c", "a"]]


def test_a_lease_is_spread_over_hosts():
    phones = phone("a1", "a") | phone("a2", "a") | phone("b1", "b") | phone("b2", "b")
    assert served([wants(2)], phones) == [["a1", "b1"]]


def test_a_shortage_says_what_there_is():
    phones = (phone("a") | leased("b") | phone("c", state="faulty")).values()
    assert shortage(wants(3), phones) == (
        "pool world in namespace lab has 1 free, 1 faulty, 1 leased, and 3 wanted"
    )
    assert "earlier requests" in shortage(wants(1), phones)
    assert "no host offers a phone for pool typo" in shortage(wants(1, "typo"), phones)
