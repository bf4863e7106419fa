"""Whom the broker takes a caller for, and what it lets them do."""

import base64
import subprocess
import time
from contextlib import suppress
from types import SimpleNamespace

import jwt
import pytest
from access import pki
from access.lab import embedded
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, rsa
from cryptography.hazmat.primitives.serialization import Encoding, load_pem_private_key

from phoneyard.access import Login, assertion
from phoneyard.broker.access import Access, Caller, Right
from phoneyard.broker.access.certificates import owner
from phoneyard.errors import NotAuthenticated, PermissionDenied, Unreachable
from phoneyard.kube import Kube, KubeError

LEASE = Right("create", "phoneleases", "default")


def header(kubeconfig):
    return f"Bearer {Login(kubeconfig).fetch()[1]}"


def signed(lab, pair, *, key=None, algorithm="ES256", seconds=600, **claims):
    """An assertion, made without the product's signer so that it can be wrong."""
    claims = {"aud": assertion.audience(lab.farm.pem), "exp": time.time() + seconds} | claims
    claims = {name: value for name, value in claims.items() if value is not None}
    chain = [base64.b64encode(pair.certificate.public_bytes(Encoding.DER)).decode()]
    key = None if algorithm == "none" else key or pair.key
    return f"Bearer x509~{jwt.encode(claims, key, algorithm, headers={'x5c': chain})}"


async def test_a_service_account_may_do_only_what_is_bound_to_it(lab, access):
    name, token = lab.token()
    lab.allow(f"--serviceaccount=default:{name}", "create", "phoneleases")
    lab.allow(f"--serviceaccount=default:{name}", "create", "mockapppools/host", "world")
    caller = await access.identify(f"bearer {token}")
    assert caller.name == f"system:serviceaccount:default:{name}"
    await access.require(caller, LEASE)
    await access.require(caller, Right("create", "mockapppools/host", "default", "world"))
    for right, advice in (
        (Right("create", "phoneleases", "other"), "namespace other.* RoleBinding.*phoneyard-user"),
        (Right("create", "phoneleases"), "across the cluster.* ClusterRoleBinding"),
        (Right("delete", "phoneleases", "default"), "phoneyard-admin"),
        (Right("create", "mockapppools/host", "default", "theirs"), "mockapppools/host 'theirs'"),
        (Right("create", "mockapppools", "default", "world"), "phoneyard.dev"),
    ):
        with pytest.raises(PermissionDenied, match=f"{name} may not .*{advice}"):
            await access.require(caller, right)


async def test_the_administrators_certificate_may_do_anything(lab, access):
    caller = await access.identify(header(lab.kubeconfig))
    assert caller == Caller("admin", groups=("system:masters", "system:authenticated"))
    await access.require(caller, Right("delete", "phoneleases"))


@pytest.mark.parametrize(
    "make_key",
    [
        lambda: rsa.generate_private_key(65537, 2048),
        lambda: ec.generate_private_key(ec.SECP384R1()),
        lambda: ec.generate_private_key(ec.SECP521R1()),
        ed25519.Ed25519PrivateKey.generate,
    ],
    ids=["RSA", "P-384", "P-521", "Ed25519"],
)
async def test_a_certificate_names_the_user_that_kubernetes_sees(lab, access, make_key):
    pair = pki.issue("zoë", lab.users, groups=["a", "b"], key=make_key())
    file = lab.kubeconfig_for(embedded(pair) | {"token": "ignored"})
    caller = await access.identify(header(file))
    seen = await user_at_the_api_server(file)
    assert (caller.name, list(caller.groups)) == (seen["username"], seen["groups"])


async def user_at_the_api_server(file):
    review = {"apiVersion": "authentication.k8s.io/v1", "kind": "SelfSubjectReview", "metadata": {}}
    async with Kube.connect(file) as kube:
        return (await kube.create(review))["status"]["userInfo"]


def kubeconfig_with(lab, pair, *above):
    pem = b"".join(each.pem for each in (pair, *above))
    return lab.kubeconfig_for(embedded(SimpleNamespace(pem=pem, key_pem=pair.key_pem)))


def header_with(lab, pair, *above):
    """A login would first have to get past the API server, to find the farm."""
    pem = b"".join(each.pem for each in (pair, *above))
    return f"Bearer {assertion.sign(pem, pair.key_pem, assertion.audience(lab.farm.pem))}"


def below(issuer, *cas):
    """A user's pair and then its CAs, which are made from the top down with these options."""
    chain = [issuer]
    for level, options in enumerate(cas):
        chain.insert(
            0, pki.issue(f"ca-{level}", chain[0], **{"extension": pki.AUTHORITY} | options)
        )
    return [pki.issue("zoe", chain[0]), *chain[:-1]]


async def names_of(lab, access, *chain):
    """At the API server, and at the broker. None where it is refused."""
    theirs = ours = None
    with suppress(KubeError):
        theirs = (await user_at_the_api_server(kubeconfig_with(lab, *chain)))["username"]
    with suppress(NotAuthenticated):
        ours = (await access.identify(header_with(lab, *chain))).name
    return theirs, ours


LAST_CA = {"extension": x509.BasicConstraints(ca=True, path_length=0)}
ONLY_SIGNS = x509.KeyUsage(True, *[False] * 8)
CHAINS = {
    "one CA": ([LAST_CA], "zoe"),
    "three CAs": ([{}] * 3, "zoe"),
    "a CA below the last": ([LAST_CA, {}], None),
    "a limit from further up": ([{"extension": x509.BasicConstraints(True, 1)}, {}, {}], None),
    "a user as CA": ([{"extension": pki.CLIENT}], None),
    "one that says it is no CA": ([{"extension": x509.BasicConstraints(False, None)}], None),
    "an expired CA": ([{"days": (-2, -1)}, {}], None),
    "a CA for servers": ([{"also": pki.SERVER}, {}], None),
    "a CA whose key is for other things": ([{"also": ONLY_SIGNS}], None),
}


@pytest.mark.parametrize(("cas", "name"), CHAINS.values(), ids=CHAINS)
async def test_a_chain_is_judged_as_kubernetes_judges_it(lab, access, cas, name):
    assert await names_of(lab, access, *below(lab.users, *cas), lab.users) == (name, name)


async def test_a_new_ca_may_have_the_name_of_the_one_that_signed_it(lab, access):
    old = pki.authority("ca", lab.users)
    new = pki.authority("ca", old)
    assert await names_of(lab, access, pki.issue("zoe", new), new, old) == ("zoe", "zoe")


def test_a_ca_that_the_cluster_trusts_may_be_sent_along_whatever_its_constraints():
    root, names = pki.authority("root"), x509.NameConstraints([x509.DNSName("lab.example")], None)
    user, ca = (each.certificate for each in below(root, {"also": names}))
    assert owner(user, [ca], [root.certificate, ca]).name == "zoe"


async def test_a_chain_brings_no_root_of_its_own(lab, access):
    root = pki.authority("users")
    assert await names_of(lab, access, *below(root, {}), root) == (None, None)
    with pytest.raises(NotAuthenticated, match="did not issue"):
        owner(pki.issue("a", root).certificate, [root.certificate], [lab.users.certificate])


async def test_a_chain_that_is_too_long_or_has_constraints_is_refused_with_the_cause(lab, access):
    names = x509.NameConstraints([x509.DNSName("lab.example")], None)
    for cas, cause in ([{}] * 5, "1 to 5 certificates"), ([{"also": names}], "use a token"):
        with pytest.raises(NotAuthenticated, match=cause):
            await access.identify(header_with(lab, *below(lab.users, *cas)))


async def test_a_certificate_from_openssl_needs_only_a_role_binding(lab, access, tmp_path):
    (tmp_path / "ca.pem").write_bytes(lab.users.pem + lab.users.key_pem)
    script = """
        openssl req -new -newkey rsa:2048 -nodes -keyout key -subj /CN=guest/O=visitors |
        openssl x509 -req -CA ca.pem -CAkey ca.pem -set_serial 7 -days 1 -out crt"""
    subprocess.run(script, shell=True, cwd=tmp_path, check=True)  # noqa: ASYNC221
    lab.allow("--group=visitors", "create", "phoneleases")
    user = {"client-certificate": str(tmp_path / "crt"), "client-key": str(tmp_path / "key")}
    caller = await access.identify(header(lab.kubeconfig_for(user)))
    await access.require(caller, LEASE)
    with pytest.raises(PermissionDenied, match="guest may not list"):
        await access.require(caller, Right("list", "phoneleases", "default"))

    # It has no extensions, so nothing in it says that it is no CA.
    certificate = x509.load_pem_x509_certificate((tmp_path / "crt").read_bytes())
    guest = pki.Pair(certificate, load_pem_private_key((tmp_path / "key").read_bytes(), None))
    assert await names_of(lab, access, pki.issue("admin", guest), guest) == (None, None)


async def test_a_plugins_certificate_is_good_too(lab, access, plugin):
    pair = pki.issue("plugged", lab.users)
    plugin.answer(clientCertificateData=pair.pem.decode(), clientKeyData=pair.key_pem.decode())
    caller = await access.identify(header(lab.kubeconfig_for({"exec": plugin.settings})))
    assert caller.name == "plugged"


async def test_an_unsound_certificate_is_refused(lab, access):
    condition = x509.UnrecognizedExtension(x509.ObjectIdentifier("2.999.1"), b"\x05\x00")
    for pair, cause in (
        (pki.issue("a"), "did not issue"),
        (pki.issue("a", pki.authority("users")), "did not issue"),
        (pki.issue("a", lab.farm), "did not issue"),
        (pki.issue("a", pki.authority("between", lab.users)), "did not issue"),
        (pki.issue("a", lab.users, days=(-2, -1)), "only valid from"),
        (pki.issue("a", lab.users, days=(1, 2)), "only valid from"),
        (pki.issue("a", lab.users, extension=pki.SERVER), "not for client"),
        (pki.issue("a", lab.users, extension=condition), "not for client"),
        (pki.issue("", lab.users, groups=["system:masters"]), "no common name"),
        (pki.issue("system:anonymous", lab.users), "anonymous"),
    ):
        with pytest.raises(NotAuthenticated, match=cause):
            await access.identify(signed(lab, pair))


@pytest.mark.parametrize("issuer", [pki.authority("expired", days=(-2, -1)), pki.issue("no CA")])
def test_being_in_the_bundle_does_not_make_an_authority(issuer):
    with pytest.raises(NotAuthenticated, match="did not issue"):
        owner(pki.issue("a", issuer).certificate, [], [issuer.certificate])


async def test_an_unsound_assertion_is_refused(lab, access):
    pair = pki.issue("a", lab.users)
    for skew in (-290, 290):
        assert (await access.identify(signed(lab, pair, seconds=600 + skew))).name == "a"
    for changes, cause in (
        ({"seconds": -1}, "expired"),
        ({"seconds": 1000}, "lasts too long"),
        ({"exp": None}, "malformed"),
        ({"exp": float("inf")}, "malformed"),
        ({"aud": assertion.audience(lab.farm.pem + lab.users.pem)}, "another farm"),
        ({"aud": None}, "malformed"),
        ({"key": pki.issue("b").key}, "another key"),
        ({"algorithm": "none"}, "another key"),
        ({"algorithm": "HS256", "key": "k" * 32}, "another key"),
    ):
        with pytest.raises(NotAuthenticated, match=cause):
            await access.identify(signed(lab, pair, **changes))


def test_a_farms_name_does_not_depend_on_the_layout_of_its_authority():
    a, b = pki.authority("a").pem, pki.authority("b").pem
    assert assertion.audience(a + b) == assertion.audience(b + b"\n" + a.replace(b"\n", b"\r\n"))


async def test_other_headers_are_refused_and_never_quoted(lab, access, caplog):
    caplog.set_level("DEBUG")
    foreign = lab.token("--audience=elsewhere")[1]
    chains = (None, [], 7, [7], ["s3cr3t"], {"a": 1})
    broken = [jwt.encode({}, None, "none", headers={"x5c": chain}) for chain in chains]
    tokens = ["s3cr3t", "s3cr3t é", "s3cr3t" * 3000, "x509~s3cr3t", "x509~s3cr3té", foreign]
    tokens += [f"x509~{token}" for token in broken]
    for value in (None, "", "Bearer ", "Basic s3cr3t", *(f"Bearer {token}" for token in tokens)):
        with pytest.raises(NotAuthenticated) as caught:
            await access.identify(value)
        assert not any(token in f"{caught.value} {caplog.text}" for token in tokens)


async def test_a_broker_without_its_own_rights_does_not_blame_the_caller(lab):
    token = lab.token()[1]
    async with Kube.connect(lab.kubeconfig_for({"token": token})) as kube:
        with pytest.raises(Unreachable, match=r"broker cannot check access.*tokenreviews"):
            await Access(kube, lab.farm.pem).identify(f"Bearer {token}")
