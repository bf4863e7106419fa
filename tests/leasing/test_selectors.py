import pytest

from phoneyard import InvalidRequest
from phoneyard.broker.index import Index
from phoneyard.broker.requests import Scope
from phoneyard.broker.selector import Selector
from phoneyard.proto.registry_pb2 import Offer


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
    index = Index()
    index.add("host", Offer(phone_id="p", namespaces=["*"], info={"labels": labels}))
    assert bool(index.offered(Scope("lab", Selector.parse(text)))) is matches


@pytest.mark.parametrize("text", ["=a", "rack=a,", "rack in a", "rack in (a", "a b", "!a=b", "a=é"])
def test_a_malformed_selector_is_refused(text):
    with pytest.raises(InvalidRequest, match="in the selector"):
        Selector.parse(text)
