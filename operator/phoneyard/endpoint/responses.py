"""Reads what a chat completions API sends back."""

import json
import time
from dataclasses import dataclass, field
from email.utils import mktime_tz, parsedate_tz
from http import HTTPStatus

from phoneyard.api.endpoint import Price
from phoneyard.endpoint.errors import EndpointError, EndpointRefused
from phoneyard.endpoint.usage import Usage

SHORTEST_SECRET = 8
"""A shorter key is a placeholder, such as vLLM's EMPTY, and may well be a word of a reply."""

_PASSING = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.CONFLICT, HTTPStatus.TOO_MANY_REQUESTS)
_CUT_SHORT = ("length", "content_filter", "abort", "error")


@dataclass(frozen=True, slots=True)
class Api:
    url: str
    model: str
    key: str = field(default="", repr=False)
    price: Price | None = None

    def conceal(self, text: str) -> str:
        """Some APIs quote the key, and their words end up in logs and trajectories."""
        return text.replace(self.key, "***") if self.key else text


@dataclass(frozen=True, slots=True)
class Completion:
    text: str
    usage: Usage
    """Of every try that it took."""
    finish_reason: str
    """Why the model stopped, in the API's word: `stop`, `length`, ..."""

    @property
    def flaw(self) -> str | None:
        if self.finish_reason in _CUT_SHORT:
            return f"a reply that was cut short ({self.finish_reason})"
        return None if self.text.strip() else "an empty reply"


def read_completion(api: Api, body: str) -> Completion:
    try:
        whole = json.loads(body)
        choice = whole["choices"][0]
        reply = choice["message"]
        # A server that splits off reasoning puts all of a reply there if it has no closing tag.
        text = reply.get("content") or reply.get("reasoning") or reply.get("reasoning_content")
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
        # Gateways send half of a completion, or an error with status 200, when a model drops out.
        kind = EndpointError if body.lstrip()[:1] in ("{", "") else EndpointRefused
        raise kind(f"{api.url} sent no chat completion: {api.conceal(body)[:100]!r}") from None
    # JSON can spell half of a surrogate pair, which could not be stored.
    text = text.encode(errors="replace").decode() if isinstance(text, str) else ""
    return Completion(
        api.conceal(text) if len(api.key) >= SHORTEST_SECRET else text,
        _usage(whole.get("usage"), api.price),
        str(choice.get("finish_reason") or ""),
    )


def read_failure(api: Api, status: int, retry_after: str, body: str) -> EndpointError:
    said = " ".join(api.conceal(body).split())[:300]
    passing = status in _PASSING or status >= HTTPStatus.INTERNAL_SERVER_ERROR
    kind = EndpointError if passing else EndpointRefused
    error = kind(f"{api.url} answered {status} for {api.model}: {said}")
    error.pause = _pause(retry_after)
    return error


def _usage(reported: object, price: Price | None) -> Usage:
    def count(name: str) -> int:
        value = reported.get(name) if isinstance(reported, dict) else None
        return value if isinstance(value, int) and 0 <= value < 2**31 else 0

    prompt = count("prompt_tokens")
    # Some APIs bill for reasoning, and count it only in the total.
    reply = max(count("completion_tokens"), count("total_tokens") - prompt)
    return Usage(prompt, reply, price.of(prompt, reply) if price else 0.0)


def _pause(retry_after: str) -> float | None:
    """The header holds seconds or a date."""
    if retry_after.replace(".", "", 1).isdecimal():
        return float(retry_after)
    try:
        date = parsedate_tz(retry_after)
        return date and max(mktime_tz(date) - time.time(), 0)
    except (OverflowError, ValueError):
        return None
