"""Follows what the running operator does in a namespace, and plays the part of its pods."""

import json

from support.resources import a_pool, a_run, storage_secret
from support.waiting import eventually

TASKS = {"kind": "ConfigMap", "metadata": {"name": "real-tasks"}}


def names(objects):
    return {body["metadata"]["name"] for body in objects}


def reaches(namespace, body, reason, text=""):
    """Wait for the resource's condition, and return the resource."""

    def reached():
        found = namespace.get(body["kind"], body["metadata"]["name"])
        assert found["status"]["observedGeneration"] == found["metadata"]["generation"]
        [condition] = found["status"]["conditions"]
        assert (condition["reason"], text in condition["message"]) == (reason, True), condition
        return found

    return eventually(reached)


def pods_of(namespace, count, other_than=(), **labels):
    def exist():
        pods = [p for p in namespace.list("Pod", **labels) if not names([p]) & names(other_than)]
        assert len(pods) == count
        return pods

    return eventually(exist)


def set_phase(namespace, pods, phase):
    for pod in pods:
        namespace.patch(pod, status={"phase": phase})


def publish(namespace, stage, **reports):
    [config_map] = namespace.list("ConfigMap", stage=stage)
    data = {key.replace("_", "-"): json.dumps(report) for key, report in reports.items()}
    namespace.patch(config_map, data=data)


def events_of(namespace, body):
    events = namespace.list("Event")
    return [e["reason"] for e in events if e["involvedObject"]["uid"] == body["metadata"]["uid"]]


def supplied_run(namespace, **spec):
    for body in (storage_secret(), a_pool(), TASKS):
        namespace.create(body)
    return namespace.create(a_run(**spec))
