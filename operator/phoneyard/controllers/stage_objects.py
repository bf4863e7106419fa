"""Builds a stage's plan, ConfigMap, service account and Jobs."""

from collections.abc import Mapping
from dataclasses import dataclass

from phoneyard.api import GROUP, RLRun
from phoneyard.api.inference import Inference
from phoneyard.api.overrides import overridden
from phoneyard.api.plan import PLAN_VARIABLE, Plan
from phoneyard.api.rlrun import HuggingFace
from phoneyard.api.stages import Stage
from phoneyard.api.tracking import Tracking
from phoneyard.controllers.children import (
    BEGAN_AT,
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
from phoneyard.controllers.job_pods import pod_template, with_pulse
from phoneyard.controllers.jobs import QUEUE
from phoneyard.controllers.pods import POD_IP, from_secret, restricted_pod, storage_env
from phoneyard.controllers.roles import JUDGE, LEARNER, REVIEW, SERVERS, Role, roles_of
from phoneyard.kube import Object

RETRIES = 3
"""For each pod of a Job. One that is preempted does not count, and evictions are counted apart."""

_MODULE = "phoneyard_trainer.stages"
_RENDEZVOUS_PORT = 29500
_RENDEZVOUS_SECONDS = 14 * 24 * 3600
"""A rank must not use up its retries while another waits for GPUs. torchrun's default is 600."""


def plan_of(run: RLRun, stage: Stage) -> Plan:
    spec = run.spec
    environments = tuple(map(spec.environment, stage.environments))
    if stage.collect and stage.collect.grounding:
        # Nobody reads the verdict of a random walk.
        environments = tuple(each.model_copy(update={"reward": None}) for each in environments)
    samples = stage.rl or stage.played_checkpoints
    return Plan(
        namespace=run.metadata.namespace,
        run=run.metadata.name,
        uid=run.metadata.uid,
        seed=spec.seed,
        model=spec.model,
        stage=stage.model_copy(update={"trainer": None, "rollout": None, "inference": None}),
        start=spec.start_of(stage),
        named_updates=spec.named_updates(stage),
        environments=environments,
        trainer=overridden(spec.trainer, stage.trainer),
        rollout=overridden(spec.rollout, stage.rollout),
        inference=(stage.inference or spec.inference) if samples else Inference(),
        judge=spec.judge if any(each.needs_judge_server for each in environments) else None,
        tracking=spec.tracking if stage.learns else Tracking(),
        leases=spec.leases,
        hugging_face=spec.hugging_face,
        config_map=child_name(run, stage.name),
    )


def plan_digest(plan: Plan) -> str:
    """Leaves out defaults, so that an upgrade that adds a field restarts nothing."""
    used = {"trainer": plan.stage.learns, "rollout": plan.stage.has_workers}
    used["leases"] = bool(plan.environments)
    used["hugging_face"] = bool(plan.checkpoints or plan.judge)
    # Pods read the current ones from the ConfigMap.
    used["named_updates"] = False
    unused = {field for field, is_used in used.items() if not is_used}
    return digest(plan.model_dump(mode="json", exclude=unused, exclude_defaults=True))


@dataclass(frozen=True, slots=True)
class StageObjects:
    """All but the Jobs share the ConfigMap's name, and last from one revision to the next."""

    run: RLRun
    plan: Plan
    revision: str
    settings: Settings

    def config_map(self, data: Mapping[str, str]) -> Object:
        return self._shared("v1", "ConfigMap", data=data)

    def support(self) -> list[Object]:
        """What the pods need before they start."""
        name = self.plan.config_map
        read = {environment.tasks.config_map for environment in self.plan.environments}
        if prompt := self.plan.model.prompt:
            read.add(prompt.config_map)
        access = {name: ["get", "patch"]} | {m: ["get"] for m in sorted(filter(None, read))}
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
        if any(role.name in SERVERS for role in roles_of(self.plan)):
            objects.append(self._network_policy())
        return objects

    def job(self, role: Role, done: int) -> Object:
        """`done` is the stage's progress so far."""
        plain = ["python", "-m", _MODULE, role.name]
        job = self._learner(role) if role.name == LEARNER else self._job(role, plain)
        job["metadata"]["labels"][BEGAN_AT] = str(done)
        return job

    def _network_policy(self) -> Object:
        """Servers choose their own ports, so it names none."""
        stage = {OWNER: self.plan.uid, STAGE: self.plan.stage.name}
        servers = {"key": ROLE, "operator": "In", "values": list(SERVERS)}
        spec = {
            "podSelector": {"matchLabels": stage, "matchExpressions": [servers]},
            "policyTypes": ["Ingress"],
            "ingress": [{"from": [{"podSelector": {"matchLabels": stage}}]}],
        }
        return self._shared("networking.k8s.io/v1", "NetworkPolicy", spec=spec)

    def _learner(self, role: Role) -> Object:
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
            f"--nproc-per-node={self._processes(role)}",
            *meeting,
            *("-m", _MODULE, "learn"),
        ]
        subdomain = {"subdomain": service} if trainer.nodes > 1 else {}
        return self._job(role, command, **subdomain)

    def _processes(self, role: Role) -> int:
        """Of ours, in each pod."""
        trainer = self.plan.trainer
        return (trainer.gpus_per_node or trainer.processes_per_node) if role.name == LEARNER else 1

    def _job(self, role: Role, command: list[str], **fields: object) -> Object:
        name, pods, settings = role.name, role.pods, self.settings
        image = settings.vllm_image if name in SERVERS else settings.trainer_image
        container = {"name": name, "image": image, "command": command, "env": self._env(role)}
        pod = restricted_pod(
            container,
            settings,
            restartPolicy="Never",
            serviceAccountName=self.plan.config_map,
            **fields,
        )
        # torchrun starts no rank until every node has come.
        meets = name == LEARNER and role.count > 1
        start_seconds = _RENDEZVOUS_SECONDS if meets else pods.frozen_seconds
        pod = with_pulse(pod, self._processes(role), start_seconds, pods.frozen_seconds)
        labels = self._labels() | {ROLE: name}
        loads = name == JUDGE or (self.plan.checkpoints and name != REVIEW)
        hub = self.plan.hugging_face if loads else HuggingFace()
        # Ranks die together. Ignoring a preempted one would leave the others to pay with a retry,
        # so it ends the Job, with a reason that outlasts the pod, and the operator makes another.
        on_disruption = {
            "action": "FailJob" if name == LEARNER else "Ignore",
            "onPodConditions": [{"type": "DisruptionTarget", "status": "True"}],
        }
        spec = {
            "completionMode": "Indexed",
            "completions": role.count,
            "parallelism": role.count,
            "backoffLimitPerIndex": RETRIES,
            "maxFailedIndexes": 0,
            "podFailurePolicy": {"rules": [on_disruption]},
            "suspend": bool(pods.queue_name),
            "template": pod_template(pod, labels, pods, role.gpus, hub),
        }
        queue = {QUEUE: pods.queue_name} if pods.queue_name else {}
        return child(self.run, "batch/v1", "Job", self._job_name(name), labels | queue, spec=spec)

    def _env(self, role: Role) -> list[Object]:
        # Kubernetes would expand $(NAME) in a user's text, but not its JSON escape.
        plan = self.plan.model_dump_json(exclude_none=True).replace("$", r"\u0024")
        secret = self.run.spec.storage.secret_name
        return [
            {"name": PLAN_VARIABLE, "value": plan},
            *storage_env(secret),
            *(from_secret(*key) for key in role.secret_keys),
            *([POD_IP] if role.name in SERVERS else []),
        ]

    def _job_name(self, role: str) -> str:
        return child_name(self.run, self.plan.stage.name, role, revision=self.revision)

    def _labels(self) -> dict[str, str]:
        plan = self.plan
        return {OWNER: plan.uid, RUN: plan.run, STAGE: plan.stage.name, REVISION: self.revision}

    def _shared(self, api_version: str, kind: str, **fields: object) -> Object:
        return child(self.run, api_version, kind, self.plan.config_map, self._labels(), **fields)
