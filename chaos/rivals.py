"""Clients that compete for phones, with the run and with each other."""

import itertools
import random
import threading
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

from chaos.holder import Holder
from chaos.journal import Journal
from phoneyard.errors import PhoneyardError

_EACH = 2
_REST_SECONDS = 6
_GREED = 0.1
"""The share of leases that ask for two phones, one of which the run has to give up."""


@contextmanager
def competing(
    sources: Mapping[str, Mapping[str, str]], journal: Journal, kubeconfig: Path, seed: int
) -> Iterator[None]:
    """`sources` has the terms that lead to each kind of phone. All is released in the end."""
    ended = threading.Event()
    with ThreadPoolExecutor(_EACH * len(sources)) as threads:
        try:
            rivals = []
            for (kind, terms), number in itertools.product(sources.items(), range(_EACH)):
                name = f"rival-{kind}-{number}"
                pair = [Holder(f"{name}{side}", journal, kubeconfig=kubeconfig) for side in "ab"]
                rng = random.Random(f"{seed}/{name}")
                rivals.append(threads.submit(_compete, pair, terms, rng, ended))
            yield
        finally:
            ended.set()
    for rival in rivals:
        rival.result()


def _compete(
    pair: list[Holder], terms: Mapping[str, str], rng: random.Random, ended: threading.Event
) -> None:
    """The two take turns, and while one has phones the other tries those that it has given up."""
    (holder, former), given_up = pair, list[str]()
    while not ended.wait(rng.uniform(0, _REST_SECONDS)):
        count = 2 if rng.random() < _GREED else 1
        try:
            phones = holder.lease(count=count, timeout=10, **terms)
        except PhoneyardError:
            continue
        calls = [(holder, id) for id in phones]
        for caller, id in (*calls, *((former, id) for id in given_up), *calls):
            with suppress(PhoneyardError):
                caller.step(id)
        holder.release()
        holder, former, given_up = former, holder, phones
