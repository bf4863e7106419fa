"""Builds a stage's plan, ConfigMap, service account and Jobs."""

from dataclasses import dataclass

from phoneyard.api import GROUP, RLRun
from phoneyard.api.overrides import overridden
from phoneyard.api.plan import PLAN_VARIABLE, Plan
from phoneyard.api.pods import Pods
from phoneyard.api.rlrun import HuggingFace
from phoneyard.api.stages import Stage
from phoneyard.controllers.children import (
    OWNER,
    REVISION,
    ROLE,
    RUN,
    STAGE,
    Settings,
    account,
    child,
    child_name,
    digest,
)
from phoneyard.controllers.job_pods import pod_template
from phoneyard.controllers.jobs import QUEUE
from phoneyard.controllers.pods import restricted_pod, storage_env
from phoneyard.kube import Object

LEARNER = "learner"
ROLLOUT = "rollout"
RETRIES = 3
"""For each pod. One that is evicted or preempted does not count."""

_MODULE = "phoneyard_trainer.stages"
_RENDEZVOUS_PORT = 29500
_RENDEZVOUS_SECONDS = 14 * 24 * 3600
"""A rank must not use up its retries while another waits for GPUs. torchrun's default is 600."""


def plan_of(run: RLRun, stage: Stage) -> Plan:
    spec = run.spec
    return Plan(
        namespace=run.metadata.namespace,
        run=run.metadata.name,
        uid=run.metadata.uid,
        seed=spec.seed,
        model=spec.model,
        stage=stage.model_copy(update={"trainer": None, "rollout": None}),
        start=spec.start_of(stage),
        named_updates=spec.named_updates(stage),
        environments=tuple(map(spec.environment, stage.environments)),
        trainer=overridden(spec.trainer, stage.trainer),
        rollout=overridden(spec.rollout, stage.rollout),
        leases=spec.leases,
        hugging_face=spec.hugging_face,
        config_map=child_name(run, stage.name),
    )


def plan_digest(plan: Plan) -> str:
    """Leaves out defaults, so that an upgrade that adds a field restarts nothing."""
    plays = bool(plan.environments)
    used = {"trainer": plan.stage.learns, "rollout": plays, "leases": plays}
    used["hugging_face"] = bool(plan.checkpoints)
    unused = {field for field, is_used in used.items() if not is_used}
    return digest(plan.model_dump(mode="json", exclude=unused, exclude_defaults=True))


@dataclass(frozen=True, slots=True)
class StageObjects:
    """All but the Jobs share the ConfigMap's name, and last from one revision to the next."""

    run: RLRun
    plan: Plan
    revision: str
    settings: Settings

    def config_map(self) -> Object:
        return self._shared("v1", "ConfigMap")

    def support(self) -> list[Object]:
        """What the pods need before they start."""
        name = self.plan.config_map
        task_maps = {environment.tasks.config_map for environment in self.plan.environments}
        access = {name: ["get", "patch"]} | {m: ["get"] for m in sorted(filter(None, task_maps))}
        rules = [
            {"apiGroups": [""], "resources": ["configmaps"], "resourceNames": [m], "verbs": verbs}
            for m, verbs in access.items()
        ]
        if self.plan.environments:
            rules.append({"apiGroups": [GROUP], "resources": ["phoneleases"], "verbs": ["create"]})
        objects = account(self.run, name, self._labels(), rules)
        if self.plan.stage.learns and self.plan.trainer.nodes > 1:
            selector = self._labels() | {ROLE: LEARNER}
            spec = {"clusterIP": "None", "publishNotReadyAddresses": True, "selector": selector}
            objects.append(self._shared("v1", "Service", spec=spec))
        return objects

    def job(self, role: str) -> Object:
        return self._learner() if role == LEARNER else self._rollout()

    def _rollout(self) -> Object:
        rollout = self.plan.rollout
        command = ["python", "-m", _MODULE, "rollout"]
        return self._job(ROLLOUT, command, rollout.workers, rollout, rollout.gpus_per_worker)

    def _learner(self) -> Object:
        trainer, service = self.plan.trainer, self.plan.config_map
        if trainer.nodes == 1:
            # Port 0, because pods on the local node share one network.
            meeting = [
                "--rdzv-backend=c10d",
                "--rdzv-endpoint=127.0.0.1:0",
                "--local-addr=127.0.0.1",
            ]
        else:
            meeting = [
                "--node-rank=$(JOB_COMPLETION_INDEX)",
                f"--master-addr={self._job_name(LEARNER)}-0.{service}",
                f"--master-port={_RENDEZVOUS_PORT}",
                f"--rdzv-conf=timeout={_RENDEZVOUS_SECONDS}",
            ]
        command = [
            *("python", "-m", "torch.distributed.run"),
            f"--nnodes={trainer.nodes}",
            f"--nproc-per-node={trainer.gpus_per_node or trainer.processes_per_node}",
            *meeting,
            *("-m", _MODULE, "learn"),
        ]
        subdomain = {"subdomain": service} if trainer.nodes > 1 else {}
        return self._job(
            LEARNER, command, trainer.nodes, trainer, trainer.gpus_per_node, **subdomain
        )

    def _job(
        self, role: str, command: list[str], count: int, pods: Pods, gpus: int, **fields: object
    ) -> Object:
        image = self.settings.trainer_image
        container: Object = {"name": role, "image": image, "command": command, "env": self._env()}
        pod = restricted_pod(
            container,
            self.settings,
            restartPolicy="Never",
            serviceAccountName=self.plan.config_map,
            **fields,
        )
        labels = self._labels() | {ROLE: role}
        hub = self.plan.hugging_face if self.plan.checkpoints else HuggingFace()
        # Ranks die together. Ignoring a preempted one would leave the others to pay with a retry,
        # so it ends the Job, with a reason that outlasts the pod, and the operator makes another.
        on_disruption = {
            "action": "FailJob" if role == LEARNER else "Ignore",
            "onPodConditions": [{"type": "DisruptionTarget", "status": "True"}],
        }
        spec = {
            "completionMode": "Indexed",
            "completions": count,
            "parallelism": count,
            "backoffLimitPerIndex": RETRIES,
            "maxFailedIndexes": 0,
            "podFailurePolicy": {"rules": [on_disruption]},
            "suspend": bool(pods.queue_name),
            "template": pod_template(pod, labels, pods, gpus, hub),
        }
        queue = {QUEUE: pods.queue_name} if pods.queue_name else {}
        return child(self.run, "batch/v1", "Job", self._job_name(role), labels | queue, spec=spec)

    def _env(self) -> list[Object]:
        # Kubernetes would expand $(NAME) in a user's text, but not its JSON escape.
        plan = self.plan.model_dump_json(exclude_none=True).replace("$", r"\u0024")
        secret = self.run.spec.storage.secret_name
        return [{"name": PLAN_VARIABLE, "value": plan}, *storage_env(secret)]

    def _job_name(self, role: str) -> str:
        return child_name(self.run, self.plan.stage.name, role, revision=self.revision)

    def _labels(self) -> dict[str, str]:
        plan = self.plan
        return {OWNER: plan.uid, RUN: plan.run, STAGE: plan.stage.name, REVISION: self.revision}

    def _shared(self, api_version: str, kind: str, **fields: object) -> Object:
        return child(self.run, api_version, kind, self.plan.config_map, self._labels(), **fields)
