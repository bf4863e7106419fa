"""The decisions about one run, with no API server."""

import json
from datetime import UTC, datetime, timedelta

from phoneyard.api import MockAppPool, RLRun
from phoneyard.controllers.children import ROLE, Settings
from phoneyard.controllers.needs import Supplies
from phoneyard.controllers.run import decide_run
from phoneyard.controllers.stage import Observed
from phoneyard.kube.objects import label_of, name_of
from support.resources import a_pool, storage_secret

SETTINGS = Settings("world", "trainer")
NOW = datetime(2030, 1, 1, tzinfo=UTC)
POOLS = {"world": MockAppPool.read(a_pool())}


class Scene:
    """A run, with the objects that its first decision asked for."""

    def __init__(self, body, **supplies):
        usual = {"secret": storage_secret(), "pools": POOLS, "task_maps": {"real-tasks"}}
        self.supplies = Supplies(**usual | {"runs": {}} | supplies)
        self.run, self.jobs, self.pods, self.config_map = RLRun.read(body), {}, [], None
        self.first = self.carry_out()

    def carry_out(self, seconds=0):
        decision = self.decide(seconds)
        for child, patch in decision.changes.patch:
            if child is self.config_map:
                child["metadata"]["labels"] |= patch["metadata"]["labels"]
                child["data"] = {k: v for k, v in (self.data | patch["data"]).items() if v}
        self.jobs = {r: job for r, job in self.jobs.items() if job not in decision.changes.delete}
        for child in decision.changes.create:
            child["metadata"] |= {"uid": name_of(child), "creationTimestamp": NOW.isoformat()}
            if child["kind"] == "Job":
                self.jobs[label_of(child, ROLE)] = child
            else:
                self.config_map = child
        return decision

    def decide(self, seconds=0):
        seen = Observed(list(self.jobs.values()), self.pods, self.config_map, self.supplies)
        decision = decide_run(self.run, seen, SETTINGS, NOW + timedelta(seconds=seconds))
        self.run = self.run.model_copy(update={"status": decision.status})
        return decision

    def edit(self, body):
        body["metadata"]["generation"] = self.run.metadata.generation + 1
        self.run = RLRun.read(body).model_copy(update={"status": self.run.status})
        return self.decide()

    def publish(self, reports):
        self.config_map["data"] = {key: json.dumps(report) for key, report in reports.items()}

    def add_pod(self, role, phase, index=0, **status):
        job = self.jobs[role]
        labels = job["metadata"]["labels"] | {
            "batch.kubernetes.io/controller-uid": job["metadata"]["uid"],
            "batch.kubernetes.io/job-completion-index": str(index),
        }
        metadata = {"name": f"{role}-{index}", "labels": labels, "creationTimestamp": "2030"}
        spec = {} if phase == "Pending" else {"nodeName": "node"}
        self.pods.append({"metadata": metadata, "spec": spec, "status": {"phase": phase, **status}})

    @property
    def data(self):
        return self.config_map["data"]

    @property
    def condition(self):
        return self.run.status.condition("Succeeded")

    def container(self, role):
        return self.jobs[role]["spec"]["template"]["spec"]["containers"][0]
