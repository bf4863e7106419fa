"""The questions that the broker puts to the API server."""

import math
import time
from collections.abc import Awaitable
from contextlib import suppress

import jwt
from cryptography import x509

from phoneyard.access import assertion
from phoneyard.access.credential import TOKEN
from phoneyard.api import GROUP
from phoneyard.broker.access.answers import Answers
from phoneyard.broker.access.certificates import owner
from phoneyard.broker.access.identities import Caller, Right, refusal
from phoneyard.errors import NotAuthenticated, PermissionDenied, Unreachable
from phoneyard.kube import Kube, KubeError, Object

LONGEST_TOKEN = 16 * 1024

_SCHEME = "bearer "
_CLIENT_CA = ("v1", "ConfigMap", "extension-apiserver-authentication", "kube-system")


class Access:
    """`authority` is the farm's ca.crt. A call whose answer is remembered does not suspend."""

    def __init__(self, kube: Kube, authority: bytes) -> None:
        self._kube = kube
        self.trust(authority)
        self._tokens = Answers(self._review_token)
        self._assertions = Answers(self._review_assertion)
        self._authorities = Answers(self._read_authorities)
        self._rights = Answers(self._review_right)

    def trust(self, authority: bytes) -> None:
        self._farm = assertion.audience(authority)

    async def identify(self, authorization: str | None) -> Caller:
        """From the value of the `authorization` header."""
        if not authorization or authorization[: len(_SCHEME)].lower() != _SCHEME:
            raise NotAuthenticated("the call needs the header `authorization: Bearer TOKEN`")
        token = authorization[len(_SCHEME) :]
        if len(token) > LONGEST_TOKEN:
            raise NotAuthenticated(f"a token has at most {LONGEST_TOKEN} characters")
        answers = self._assertions if token.startswith(assertion.PREFIX) else self._tokens
        return await answers.get(token)

    async def require(self, caller: Caller, right: Right) -> None:
        await self._rights.get((caller, right))

    async def _review_token(self, token: str) -> tuple[Caller, float]:
        if not TOKEN.fullmatch(token):
            raise NotAuthenticated("the token is empty, or is not printable ASCII without spaces")
        status = await self._review("authentication.k8s.io/v1", "TokenReview", {"token": token})
        if not status.get("authenticated"):
            # The server's reason is left out: an authentication webhook may quote the token.
            expired = ", which has expired" if _seconds_left(token) <= 0 else ""
            raise NotAuthenticated(f"the cluster does not accept the token{expired}")
        user = status["user"]
        extra = sorted((key, tuple(values or ())) for key, values in user.get("extra", {}).items())
        groups = tuple(user.get("groups", ()))
        caller = Caller(user.get("username", ""), user.get("uid", ""), groups, tuple(extra))
        return _named(caller), _seconds_left(token)

    async def _review_assertion(self, token: str) -> tuple[Caller, float]:
        certificate, *above = assertion.claimed_chain(token)
        # The issuer comes first, so that no time is spent on a key of a stranger's choosing.
        caller = owner(certificate, above, await self._authorities.get("client-ca-file"))
        expiry = assertion.verify(token, certificate, self._farm)
        expiry = min(expiry, certificate.not_valid_after_utc.timestamp())
        return _named(caller), expiry - time.time()

    async def _read_authorities(self, key: str) -> tuple[list[x509.Certificate], float]:
        found = await _answer(self._kube.get(*_CLIENT_CA))
        with suppress(KeyError, ValueError):
            return x509.load_pem_x509_certificates(found["data"][key].encode()), math.inf
        raise NotAuthenticated("the cluster publishes no client CA, so use a token")

    async def _review_right(self, question: tuple[Caller, Right]) -> tuple[None, float]:
        caller, right = question
        resource, _, subresource = right.resource.partition("/")
        spec = {
            "user": caller.name,
            "uid": caller.uid,
            "groups": caller.groups,
            "extra": dict(caller.extra),
            "resourceAttributes": {
                "group": GROUP,
                "verb": right.verb,
                "resource": resource,
                "subresource": subresource,
                "namespace": right.namespace,
                "name": right.name,
            },
        }
        status = await self._review("authorization.k8s.io/v1", "SubjectAccessReview", spec)
        if not status.get("allowed"):
            raise PermissionDenied(refusal(caller, right))
        return None, math.inf

    async def _review(self, api_version: str, kind: str, spec: Object) -> Object:
        review = {"apiVersion": api_version, "kind": kind, "metadata": {}, "spec": spec}
        status: Object = (await _answer(self._kube.create(review))).get("status", {})
        return status


async def _answer(call: Awaitable[Object]) -> Object:
    """A refusal of the broker's own credentials or rights says nothing about the caller."""
    try:
        return await call
    except KubeError as error:
        raise Unreachable(f"the broker cannot check access: {error}") from None


def _named(caller: Caller) -> Caller:
    if caller.name in ("", "system:anonymous") or "system:unauthenticated" in caller.groups:
        raise NotAuthenticated("the broker does not serve anonymous callers")
    return caller


def _seconds_left(token: str) -> float:
    """By the token's own word, if it is a JWT. That can only shorten the life of an answer."""
    with suppress(jwt.PyJWTError, KeyError, OverflowError, TypeError, ValueError):
        return int(jwt.decode(token, options={"verify_signature": False})["exp"]) - time.time()
    return math.inf
