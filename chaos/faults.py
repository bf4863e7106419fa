"""The faults. Each returns when it is over, with the sign of recovery from it, or None if it hit
nothing."""

import random
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from benchmarks.harness.faults import Order

from chaos import recovery, signals
from chaos.cluster import PARTS
from chaos.patience import until
from chaos.recovery import Sign
from chaos.scene import PHONES, Scene, stand_in
from phoneyard.controllers.children import OWNER, POOL, ROLE, RUN
from phoneyard.controllers.pods import has_ended
from phoneyard.controllers.stage_objects import RETRIES
from phoneyard.kube import Object
from phoneyard.kube.objects import label_of, name_of
from phoneyard.local.processes import is_alive

Fault = Callable[[Scene, random.Random], Sign | None]

_BRIEF = 1, 5
_LONG = 38, 42
"""Longer than a grant lasts, than gRPC's keepalive waits, and than any call to the API server."""
_SILENCE = 62, 66
"""Longer than the learner and the other workers count on a worker."""
_INDEX = "batch.kubernetes.io/job-completion-index"
_RBAC = "rbac.authorization.k8s.io/v1"
_OBJECTS = {
    "the pool's pod": ("v1", "Pod", POOL),
    "a Job": ("batch/v1", "Job", RUN),
    "a stage's pod": ("v1", "Pod", ROLE),
    "the stage's ConfigMap": ("v1", "ConfigMap", RUN),
    "a RoleBinding": (_RBAC, "RoleBinding", OWNER),
}


def kill(part: str, scene: Scene, rng: random.Random) -> Sign | None:
    pod = _pod(part, scene, rng)
    return _work_of(part, pod) if signals.kill(scene.cluster.processes(pod)) else None


def pause(part: str, span: tuple[int, int], scene: Scene, rng: random.Random) -> Sign | None:
    pod = _pod(part, scene, rng)
    with signals.paused(scene.cluster.processes(pod)) as hit:
        time.sleep(rng.uniform(*span))
    return _work_of(part, pod) if hit else None


def freeze(part: str, scene: Scene, rng: random.Random) -> Sign | None:
    """Nobody wakes it up, so the time to notice it counts too."""
    pod = _pod(part, scene, rng)
    processes = scene.cluster.processes(pod)

    def replaced(scene: Scene, _: float) -> float:
        until(lambda: not any(map(is_alive, processes)), f"the frozen {part} is gone")
        return _work_of(part, pod)(scene, time.monotonic())

    return replaced if signals.freeze(processes) else None


def wear_out_learner(scene: Scene, rng: random.Random) -> Sign | None:
    """It dies once more than its Job allows, with an update between any two."""

    def jobs() -> set[str]:
        return _uids(scene.cluster.find("batch/v1", "Job", PARTS["learner"]))

    def replaced(scene: Scene, since: float) -> float:
        at = recovery.trained(scene, since)
        until(lambda: jobs() - before, "the learner has a new Job")
        return at

    before = jobs()
    for _ in range(RETRIES):
        if not kill("learner", scene, rng):
            return None
        recovery.trained(scene, time.monotonic())
    return replaced if kill("learner", scene, rng) else None


def restart(program: str, sign: Sign, scene: Scene, rng: random.Random) -> Sign | None:
    return sign if _outage(program, scene, rng.uniform(2, 12)) else None


def blackout(scene: Scene, rng: random.Random) -> Sign | None:
    """Every pod dies, and the new learner finds one of its servers gone."""
    cluster = scene.cluster
    pods = [pod for part in PARTS for pod in cluster.pods(part)]
    hit = signals.kill([process for pod in pods for process in cluster.processes(pod)])
    dead = set(map(name_of, pods))
    until(lambda: set(map(name_of, cluster.pods("learner"))) - dead, "a new learner runs")
    time.sleep(rng.uniform(0, 6))
    hit &= _outage(rng.choice(["kube-apiserver", "minio"]), scene, rng.uniform(10, 20))
    return recovery.all_work if hit else None


def fill_disk(scene: Scene, rng: random.Random) -> Sign:
    with scene.cluster.disk.full():
        recovery.refused(scene, time.monotonic())
        time.sleep(rng.uniform(2, 12))
    return recovery.trained


def drop_phone(scene: Scene, rng: random.Random) -> Sign:
    number = rng.randrange(PHONES)
    phone = stand_in(number)

    def is_ready() -> bool:
        return scene.devices()[phone].status.ready

    until(is_ready, f"{phone} is ready")
    scene.rack.put(Order(number, "drop", on=True))
    until(lambda: not is_ready(), f"the agent misses {phone}")
    time.sleep(rng.uniform(*_BRIEF))
    scene.rack.put(Order(number, "drop", on=False))
    return recovery.used(phone)


def delete_unseen(what: str, scene: Scene, rng: random.Random) -> Sign | None:
    """The operator that comes next is never told of it."""
    cluster = scene.cluster

    def uids() -> set[str]:
        return _uids(cluster.find(*_OBJECTS[what]))

    with _operator_down(scene):
        before = uids()
        if not (live := [each for each in cluster.find(*_OBJECTS[what]) if not has_ended(each)]):
            return None
        cluster.delete(doomed := rng.choice(live))
        if label_of(doomed, POOL) and doomed["kind"] == "Pod":
            # Otherwise it would wait for the run to give its phones back.
            signals.kill(cluster.processes(doomed))
        until(lambda: doomed["metadata"]["uid"] not in uids(), f"{what} is gone")

    def restored(scene: Scene, since: float) -> float:
        until(lambda: uids() - before, f"{what} is back")
        return recovery.all_work(scene, time.monotonic())

    return restored


def recreate(scene: Scene, _: random.Random) -> Sign:
    scene.recreate()
    return recovery.trained


CHEAP: dict[str, Fault] = {
    **{f"kill the {part}": partial(kill, part) for part in PARTS},
    **{f"pause the {part} briefly": partial(pause, part, _BRIEF) for part in PARTS},
    "restart the API server": partial(restart, "kube-apiserver", recovery.reported),
    "restart MinIO": partial(restart, "minio", recovery.trained),
    "fill the store's disk": fill_disk,
    "drop a phone": drop_phone,
}
"""A long campaign has each of these several times, and each of the others once."""
SLOW: dict[str, Fault] = {
    **{
        f"pause the {part} for long": partial(pause, part, _SILENCE if "worker" in part else _LONG)
        for part in PARTS
    },
    **{f"delete {what} unseen": partial(delete_unseen, what) for what in _OBJECTS},
    "recreate the run": recreate,
    "kill every pod, then a server": blackout,
}
SLOWEST: dict[str, Fault] = {
    "freeze the rollout worker for good": partial(freeze, "rollout worker"),
    "freeze the learner for good": partial(freeze, "learner"),
    "kill the learner four times": wear_out_learner,
}
"""A seed has only one of these."""
FAULTS = CHEAP | SLOW | SLOWEST


def _pod(part: str, scene: Scene, rng: random.Random) -> Object:
    return rng.choice(until(lambda: scene.cluster.pods(part), f"the {part} runs"))


def _uids(bodies: list[Object]) -> set[str]:
    return {body["metadata"]["uid"] for body in bodies}


def _outage(program: str, scene: Scene, seconds: float) -> bool:
    with signals.paused(scene.cluster.supervisor()):
        hit = signals.kill(scene.cluster.server(program))
        time.sleep(seconds)
    return hit


def _work_of(part: str, pod: Object) -> Sign:
    return {
        "operator": recovery.reported,
        "broker": recovery.leased,
        "agent": recovery.played(environment="real"),
        "world pod": recovery.played(environment="mock"),
        "rollout worker": recovery.played(worker=int(label_of(pod, _INDEX) or 0)),
        "learner": recovery.trained,
    }[part]


@contextmanager
def _operator_down(scene: Scene) -> Iterator[None]:
    cluster = scene.cluster
    [deployment] = cluster.find("apps/v1", "Deployment", PARTS["operator"])
    address = "apps/v1", "Deployment", *(deployment["metadata"][k] for k in ("name", "namespace"))
    cluster.ask(lambda kube: kube.patch(*address, changes={"spec": {"replicas": 0}}))
    until(lambda: not cluster.find("v1", "Pod", PARTS["operator"]), "the operator is gone")
    yield
    cluster.ask(lambda kube: kube.patch(*address, changes={"spec": {"replicas": 1}}))
