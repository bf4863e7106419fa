"""Signs of useful work. A process that merely exists again has not recovered."""

import time
from collections.abc import Callable, Mapping
from functools import partial

from chaos.journal import Entry
from chaos.patience import until
from chaos.scene import SOURCES, Scene

Sign = Callable[[Scene, float], float]
"""Waits for some work that was done after a moment, and says when it was."""

_STATUS_SECONDS = 2.0


def played(**fields: object) -> Sign:
    """An episode, from its reset to its verdict."""

    def sign(scene: Scene, since: float) -> float:
        return _seen(scene, since, "played", fields, lambda entry: entry["began"] > since)

    return sign


def leased(scene: Scene, since: float, kind: str = "") -> float:
    """A rival is granted a phone, and its step on it is answered."""

    def is_new(step: Entry) -> bool:
        grants = _since(scene, since, "granted", {"holder": step["holder"]})
        return step["holder"].startswith(f"rival-{kind}") and bool(grants)

    return _seen(scene, since, "answered", {}, is_new)


def used(phone: str) -> Sign:
    """Any holder's call reaches it."""
    return lambda scene, since: _seen(
        scene, since, "called", {"phone": phone}, lambda call: call["holder"]
    )


def trained(scene: Scene, since: float) -> float:
    """The present run commits an update."""
    uid = scene.run().metadata.uid
    return _seen(scene, since, "committed", {}, lambda it: it["used"] and uid in it["stage"])


def reported(scene: Scene, since: float) -> float:
    """The run's status counts a further update."""
    done = scene.stage().done
    until(lambda: scene.stage().done > done, "the run's status counts another update")
    return time.monotonic()


def all_work(scene: Scene, since: float) -> float:
    """Every worker plays on both kinds of phone, rivals lease both, and an update follows."""
    signs: list[Sign] = [partial(leased, kind=kind) for kind in SOURCES]
    signs += [played(worker=n, environment=e) for n in range(scene.workers) for e in SOURCES]
    signs += [trained, lambda scene, since: _seen(scene, since, "loaded", {})]
    return max(sign(scene, since) for sign in signs)


def refused(scene: Scene, since: float) -> float:
    """No sign of work: a pod's write to the store fails."""
    return _seen(scene, since, "refused", {})


def _seen(
    scene: Scene,
    since: float,
    event: str,
    fields: Mapping[str, object],
    counts: Callable[[Entry], object] = lambda _: True,
) -> float:
    due = time.monotonic() + _STATUS_SECONDS

    def first() -> float | None:
        nonlocal due
        if time.monotonic() > due:
            scene.stage()
            due = time.monotonic() + _STATUS_SECONDS
        return next((e["time"] for e in _since(scene, since, event, fields) if counts(e)), None)

    return until(first, f"a journal has {event!r} with {dict(fields)}")


def _since(scene: Scene, since: float, event: str, fields: Mapping[str, object]) -> list[Entry]:
    wanted = {"event": event, **fields}.items()
    return [e for e in scene.evidence.entries() if e["time"] > since and wanted <= e.items()]
