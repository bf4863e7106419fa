"""The Jobs that a stage has, and what each takes. No I/O."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from phoneyard.api.names import key_variable
from phoneyard.api.plan import JUDGE_KEY, LEARNER_KEY, POLICY_KEY, REVIEW_KEY, WORKER_KEY, Plan
from phoneyard.api.pods import Pods

LEARNER = "learner"
POLICY = "policy"
JUDGE = "judge"
ROLLOUT = "rollout"
REVIEW = "review"
SERVERS = (POLICY, JUDGE)
"""They never complete, so the operator ends them."""

_KEYS = {
    LEARNER: LEARNER_KEY,
    POLICY: POLICY_KEY,
    JUDGE: JUDGE_KEY,
    ROLLOUT: WORKER_KEY,
    REVIEW: REVIEW_KEY,
}


class SecretKey(NamedTuple):
    variable: str
    secret: str
    key: str
    optional: bool = False


@dataclass(frozen=True, slots=True)
class Role:
    name: str
    pods: Pods
    count: int
    gpus: int
    """Of each pod."""
    secret_keys: tuple[SecretKey, ...] = ()

    @property
    def progress_keys(self) -> list[str]:
        """A learner's pods share one."""
        keys = (_KEYS[self.name].format(index=index) for index in range(self.count))
        return list(dict.fromkeys(keys))


def roles_of(plan: Plan) -> list[Role]:
    """In the order in which they are placed. Small pods would split up the nodes of large ones."""
    trainer, rollout, roles = plan.trainer, plan.rollout, []
    if plan.stage.learns:
        keys = _tracking_keys(plan)
        roles.append(Role(LEARNER, trainer, trainer.nodes, trainer.gpus_per_node, keys))
    for name, vllm in ((POLICY, plan.inference.vllm), (JUDGE, plan.judge and plan.judge.vllm)):
        if vllm:
            roles.append(Role(name, vllm, vllm.replicas, vllm.gpus_per_replica))
    if plan.stage.has_workers:
        gpus = rollout.gpus_per_worker if _workers_may_run_a_model(plan) else 0
        roles.append(Role(ROLLOUT, rollout, rollout.workers, gpus, _endpoint_keys(plan)))
    if plan.stage.reviewed_environments:
        roles.append(Role(REVIEW, _small(rollout), count=1, gpus=0))
    return roles


def due(roles: Sequence[Role], has_played: bool) -> list[Role]:
    """People may take days, so the review begins when the workers end, and outlasts the servers."""
    if has_played and roles[-1].name == REVIEW:
        return [role for role in roles if role.name not in SERVERS]
    return [role for role in roles if role.name != REVIEW]


def is_progress_key(key: str) -> bool:
    """Of any plan, since an edit may have taken a role or some of its pods away."""
    return key.rstrip("0123456789") in (each.format(index="") for each in _KEYS.values())


def _small(pods: Pods) -> Pods:
    """Their image, volumes and variables, which may be needed to reach the store, and no device."""
    template = pods.pod_template
    if template and template.container:
        container = template.container.model_copy(update={"resources": None})
        template = template.model_copy(update={"container": container})
    return Pods(cpu="50m", memory="1Gi", tolerations=pods.tolerations, pod_template=template)


def _workers_may_run_a_model(plan: Plan) -> bool:
    own_rewards = (each.reward and each.reward.import_path for each in plan.environments)
    return bool(plan.checkpoints) or any(own_rewards)


def _tracking_keys(plan: Plan) -> tuple[SecretKey, ...]:
    if not (wandb := plan.tracking.wandb):
        return ()
    return (
        SecretKey("WANDB_API_KEY", wandb.secret_name, "WANDB_API_KEY"),
        SecretKey("WANDB_BASE_URL", wandb.secret_name, "WANDB_BASE_URL", optional=True),
    )


def _endpoint_keys(plan: Plan) -> tuple[SecretKey, ...]:
    judges = [e.reward.judge.endpoint for e in plan.environments if e.reward and e.reward.judge]
    secrets = {each.secret_name for each in (*plan.stage.endpoints, *judges) if each}
    secrets |= {server.secret_name for e in plan.environments for server in e.tools.mcp}
    named = ((key_variable(secret), secret) for secret in sorted(filter(None, secrets)))
    return tuple(SecretKey(variable, secret, "apiKey") for variable, secret in named if variable)
