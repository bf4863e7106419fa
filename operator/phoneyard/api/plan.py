"""What the operator tells a stage's pods, and what they tell it.

A pod gets its `Plan` as JSON in $PHONEYARD_PLAN. It answers in the stage's ConfigMap, in which
each writer has a key of its own (`learner`, `worker-0`, ...) that holds a `Progress` as JSON.
"""

import math
from typing import Any, Literal

from pydantic import Field, field_validator

from phoneyard.api.inference import Inference
from phoneyard.api.learning import Trainer
from phoneyard.api.model import ModelSpec
from phoneyard.api.names import INITIAL
from phoneyard.api.reward import JudgeServer
from phoneyard.api.rlrun import Environment, HuggingFace, Leases
from phoneyard.api.stages import Rollout, Stage
from phoneyard.api.tracking import Tracking
from phoneyard.schema import Schema

PLAN_VARIABLE = "PHONEYARD_PLAN"
PULSE_VARIABLE = "PHONEYARD_PULSE"
"""A folder in which each process of a pod keeps making a file, named for its rank in the pod."""
LEARNER_KEY = "learner"
WORKER_KEY = "worker-{index}"
POLICY_KEY = "policy-{index}"
JUDGE_KEY = "judge-{index}"
REVIEW_KEY = "review"
EPOCH_KEY = "epoch"
"""Each start of a learner adds 1 to this key of the ConfigMap, by compare-and-swap."""
NAMED_UPDATES_KEY = "named-updates"
"""The operator keeps `Plan.named_updates` current here, so that a change needs no restart."""
HOLD_KEY = "hold"
"""While the operator keeps this key, some worker has no node yet, so the others lease nothing."""
TASKS_KEY_PREFIX = "tasks."
"""Such a key names a stored copy of an environment's tasks. The first worker to set it wins."""


class Plan(Schema):
    """Only what this stage depends on, so that editing another stage does not restart it."""

    namespace: str
    run: str
    uid: str
    seed: int
    model: ModelSpec
    stage: Stage
    start: str
    """The checkpoint that a learner starts from."""
    named_updates: tuple[int, ...] = ()
    """The updates that other stages name, as in `sft@120`. Their checkpoints are made and kept."""
    environments: tuple[Environment, ...]
    """Those that the stage names."""
    trainer: Trainer
    rollout: Rollout
    inference: Inference = Inference()
    """Empty unless the stage samples from a checkpoint."""
    judge: JudgeServer | None = None
    """Set only if one of the stage's environments needs it."""
    tracking: Tracking = Tracking()
    leases: Leases = Leases()
    hugging_face: HuggingFace = HuggingFace()
    config_map: str
    """Where to publish progress. The operator creates it."""
    sources: dict[str, str] = Field(default_factory=dict)
    """The URI of each checkpoint of another run that the stage loads."""

    @property
    def checkpoints(self) -> tuple[str, ...]:
        """Those that the stage loads, with the model's name in the place of `initial`."""
        names = (self.start,) if self.stage.learns else self.stage.played_checkpoints
        return tuple(self.model.name if name == INITIAL else name for name in names)


class Problem(Schema):
    reason: str
    """CamelCase, for a condition."""
    message: str
    """What is wrong, and what to do."""
    fatal: bool = False
    """Trying again would not help, so the stage has failed. Otherwise the pod is waiting."""


class Score(Schema):
    """How a checkpoint did in an environment."""

    checkpoint: str
    """Whose weights played."""
    environment: str
    """Where they played."""
    episodes: int
    """How many episodes were scored."""
    success: float | None = None
    """The share of them that succeeded, from 0 to 1."""


class Server(Schema):
    """Where a policy or judge server answers, once it is ready to."""

    url: str
    key: str
    """A bearer token, made anew at each start."""


class Progress(Schema):
    """A stage's progress is its learner's or its review's, or else the sum of its workers'."""

    done: int = 0
    total: int = 0
    unit: Literal["episodes", "updates"] = "episodes"
    metrics: dict[str, float] = Field(default_factory=dict)
    """The latest `loss` of SFT, or `success` of RL. Offline RL has its latest `reward`, and its
    held-out `accuracyBefore` and `accuracyAfter`."""
    scores: tuple[Score, ...] = ()
    """An `eval` worker ends by scoring all that is stored, so the last to end has the most."""
    server: Server | None = None
    wants: str | None = None
    """The checkpoint that a worker needs the stage's policy servers to serve."""
    problem: Problem | None = None
    """Why the pod is waiting, or has failed. It takes this back when it can go on."""
    warning: Problem | None = None
    """Why the work may be of no use, although it goes on. It outlasts the stage."""

    @field_validator("metrics", mode="before")
    @classmethod
    def _drop_what_json_lacks(cls, metrics: Any) -> Any:
        """A loss of NaN must not make the rest unreadable, least of all the problem."""
        if not isinstance(metrics, dict):
            return metrics
        return {
            name: value
            for name, value in metrics.items()
            if value is not None and (not isinstance(value, float) or math.isfinite(value))
        }
