"""One seed: a run, its faults one after another, and the checks."""

import itertools
import logging
import random
import time
from collections.abc import Iterator, Sequence

from chaos import checker, recovery
from chaos.faults import CHEAP, FAULTS, SLOW, SLOWEST
from chaos.outcome import Outcome, Recovery
from chaos.patience import Stuck
from chaos.rules import FINISHES, Violation
from chaos.scene import Scene

_LEAK_SECONDS = 120

log = logging.getLogger(__name__)


def deal(seed: int, count: int, only: Sequence[str] = ()) -> Iterator[str]:
    """The first `count` have every kind, if they are enough. The rest replace any that miss."""
    rng = random.Random(seed)
    kinds = list(only or CHEAP)
    spare = itertools.chain.from_iterable(rng.sample(kinds, len(kinds)) for _ in itertools.count())
    once = [] if only else [list(SLOWEST)[seed % len(SLOWEST)], *SLOW]
    hand = rng.sample(once, min(max(count - len(kinds), 0), len(once)))
    hand += itertools.islice(spare, count - len(hand))
    rng.shuffle(hand)
    return itertools.chain(hand, spare)


def inject(name: str, scene: Scene, rng: random.Random, outcome: Outcome) -> None:
    """Returns once all work has resumed."""
    journal = scene.evidence.journal("faults")
    log.info("%s", name)
    journal.write("fault", name=name)
    sign = FAULTS[name](scene, rng)
    ended = time.monotonic()
    journal.write("fault ended", hit=bool(sign))
    if sign:
        outcome.faults.append(took := Recovery(fault=name))
        took.own_work = sign(scene, ended) - ended
        took.all_work = max(recovery.all_work(scene, ended) - ended, took.own_work)
        log.info("  its work resumed after %.1f s, all after %.1f s", took.own_work, took.all_work)


def run_trial(scene: Scene, seed: int, count: int, only: Sequence[str]) -> Outcome:
    outcome, faults = Outcome(), deal(seed, count, only)
    scene.begin()
    try:
        with scene.rivals():
            recovery.all_work(scene, 0)
            while len(outcome.faults) < count:
                rng = random.Random(f"{seed}/{len(outcome.faults)}")
                # Otherwise each fault would come at the same point of an update.
                time.sleep(rng.uniform(0, 3))
                inject(next(faults), scene, rng, outcome)
            log.info("finishing the run")
            scene.finish()
    except Stuck as error:
        outcome.violations.append(Violation(FINISHES, str(error)))
    else:
        outcome.violations += checker.lasting(checker.running_pods, scene, _LEAK_SECONDS)
        outcome.violations += checker.lasting(checker.leaked_leases, scene, _LEAK_SECONDS)
        scene.clear()
        outcome.violations += checker.lasting(checker.leftovers, scene, _LEAK_SECONDS)
    outcome.violations += checker.safety(scene)
    return outcome
