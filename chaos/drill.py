"""Breaks one guard after another under a real run, to see the checks notice each."""

import logging
import random
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress

from chaos import checker, recovery
from chaos.faults import FAULTS
from chaos.outcome import Outcome, Recovery
from chaos.patience import Stuck, until
from chaos.rules import (
    FINISHES,
    NO_LEAK,
    NO_STRAY,
    NOT_LOST,
    NOT_TWICE,
    ONE_HOLDER,
    SCRUB,
    WHOLE,
    Violation,
)
from chaos.scene import NAME, Scene
from phoneyard.kube.objects import name_of

RULES = {
    "scrub": SCRUB,
    "manifest last": WHOLE,
    "token": ONE_HOLDER,
    "settled groups": NOT_TWICE,
    "acknowledgement": NOT_LOST,
    "waiting": FINISHES,
    "expiry": NO_LEAK,
    "ownership": NO_STRAY,
}
"""What each guard keeps."""

_TRIES = 5
_GRANT_SECONDS = 30
_QUITTER = f"""
import os, sys
from phoneyard import Client

Client.connect(kubeconfig=sys.argv[1]).lease(pool={NAME!r}, holder="quitter", timeout=600)
os._exit(0)
"""

log = logging.getLogger(__name__)


class Drill:
    def __init__(self, scene: Scene, seed: int) -> None:
        self._scene, self._rng = scene, random.Random(seed)
        self._outcome = Outcome()

    def run(self) -> Outcome:
        """Its violations are the guards whose loss went unnoticed."""
        scene, breaking = self._scene, self._scene.evidence.breaking
        with breaking("ownership"), breaking("expiry"):
            scene.begin()
            with scene.rivals():
                recovery.all_work(scene, 0)
                self._expose("scrub", self._let_it_run)
                self._expose("manifest last", self._let_it_run)
                self._expose("token", self._let_it_run)
            abandoned = self._abandon_a_phone()
            self._expose("settled groups", self._restart_the_learner)
            # A group that is lost leaves the learner waiting, and then the run is made to fail.
            self._expose("acknowledgement", lambda: self._inject("fill the store's disk"))
            self._expose("waiting", self._fail_the_run)
            wait = abandoned + 1.2 * _GRANT_SECONDS - time.monotonic()
            leaks = checker.lasting(checker.leaked_leases, scene, wait)
            self._note("expiry", [each for each in leaks if "quitter" in each.detail])
            scene.clear()
            # The run's children go, which shows that the collector has had its turn.
            until(lambda: not checker.running_pods(scene), "the run's pods are gone")
            left = checker.lasting(checker.leftovers, scene, 3)
            # A pod that was deleted would linger too, since it waits for the abandoned lease.
            spared = tuple(f"Pod {name_of(pod)} " for pod in scene.cluster.pods("world pod"))
            self._note("ownership", [each for each in left if each.detail.startswith(spared)])
        return self._outcome

    def _expose(self, guard: str, provoke: Callable[[], None]) -> None:
        log.info("breaking the guard: %s", guard)
        before = set(self._violations())
        with self._scene.evidence.breaking(guard):
            for _ in range(_TRIES):
                provoke()
                news = [each for each in self._violations() if each not in before]
                if any(each.rule == RULES[guard] for each in news):
                    break
        self._note(guard, news)

    def _note(self, guard: str, found: list[Violation]) -> None:
        if noticed := next((each for each in found if each.rule == RULES[guard]), None):
            self._outcome.noticed[guard] = noticed
        else:
            missed = f"the guard {guard!r} was broken, and no check noticed"
            self._outcome.violations.append(Violation(RULES[guard], missed))

    def _violations(self) -> list[Violation]:
        found = checker.safety(self._scene)
        try:
            self._scene.stage()
        except Stuck as error:
            found.append(Violation(FINISHES, str(error)))
        return found

    def _abandon_a_phone(self) -> float:
        """A client dies with a lease. Returns when that was."""
        kubeconfig = str(self._scene.cluster.home.kubeconfig)
        subprocess.run([sys.executable, "-c", _QUITTER, kubeconfig], check=True)
        return time.monotonic()

    def _let_it_run(self) -> None:
        recovery.all_work(self._scene, time.monotonic())

    def _restart_the_learner(self) -> None:
        self._inject("kill the learner")
        recovery.trained(self._scene, time.monotonic())

    def _fail_the_run(self) -> None:
        with suppress(Stuck):
            self._inject("fill the store's disk")
            until(lambda: not self._scene.stage(), "the run fails", patience=10)

    def _inject(self, fault: str) -> None:
        if FAULTS[fault](self._scene, self._rng):
            self._outcome.faults.append(Recovery(fault=fault))
