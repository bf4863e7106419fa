"""RLRun: a whole experiment."""

from typing import Annotated

from pydantic import Field

from phoneyard.api.inference import Inference
from phoneyard.api.learning import Trainer
from phoneyard.api.model import ModelSpec
from phoneyard.api.names import INITIAL, Name, ObjectName, Unique
from phoneyard.api.quota import Priority
from phoneyard.api.references import REFERENCE_RULES
from phoneyard.api.reward import JudgeServer, Reward
from phoneyard.api.selector import LabelSelector
from phoneyard.api.stages import Rollout, Stage
from phoneyard.api.tools import ToolSettings
from phoneyard.api.tracking import Tracking
from phoneyard.proto.limits import MAX_GRACE
from phoneyard.schema import Rule, Schema
from phoneyard.tasks import Guards

_S3_PATH = r"^s3://[a-z0-9][-a-z0-9.]{1,61}[a-z0-9]/[^/\x00-\x1f][^\x00-\x1f]*$"


class Devices(Schema):
    """PhoneDevices to lease."""

    selector: LabelSelector = LabelSelector()
    """Which devices will do."""
    count: int = Field(default=1, ge=1)
    """How many to lease."""


class Pool(Schema):
    """Phones of a MockAppPool to lease."""

    name: ObjectName
    """The pool, in the run's namespace."""
    count: int = Field(default=16, ge=1)
    """How many to lease."""


class Tasks(Schema):
    """Where an environment's task templates come from."""

    exactly_one_of = ("suite", "config_map", "uri")

    suite: str | None = Field(default=None, min_length=1, max_length=128)
    """A suite that the phones' host serves."""
    config_map: ObjectName | None = None
    """A ConfigMap in the run's namespace. Each of its values is a task file."""
    uri: str | None = Field(default=None, pattern=_S3_PATH, max_length=1024)
    """A task file or a folder of them, as s3://BUCKET/PATH. It is read with the storage Secret."""


class Environment(Schema):
    """Phones, and the tasks to do on them."""

    exactly_one_of = ("devices", "pool")

    name: Name
    """What stages and reports call it."""
    devices: Devices | None = None
    pool: Pool | None = None
    tasks: Tasks
    reward: Reward | None = None
    guards: Guards | None = None
    """What an agent may not do here. A task's own guards hold as well."""
    tools: ToolSettings = ToolSettings()

    @property
    def count(self) -> int:
        wanted = self.pool or self.devices
        assert wanted
        return wanted.count

    @property
    def needs_judge_server(self) -> bool:
        return bool(self.reward and self.reward.judge and not self.reward.judge.endpoint)


class Leases(Schema):
    """How stages share phones with the farm's other users."""

    priority: Priority = -10
    """Higher goes first in the queue. Other leases have 0 unless they ask for more or less."""
    preemptible: bool = True
    """Give a phone up between episodes when a request of higher priority needs it."""
    grace_seconds: int = Field(default=300, ge=0, le=MAX_GRACE)
    """How long an episode has to end, once its phone is asked for. Then it is played again."""


class StorageSpec(Schema):
    """Where episodes and checkpoints go."""

    secret_name: ObjectName = "phoneyard-storage"
    """A Secret with `endpoint`, `bucket`, `accessKey`, `secretKey`, and optionally `region`."""


class HuggingFace(Schema):
    """For the pods that load a model."""

    token_secret_name: ObjectName | None = None
    """A Secret whose key `HF_TOKEN` opens gated and private models."""
    cache_claim_name: ObjectName | None = None
    """A PersistentVolumeClaim that keeps downloaded models. On several nodes: ReadWriteMany."""


class RLRunSpec(Schema):
    """The experiment."""

    rules = (
        *REFERENCE_RULES,
        *(
            Rule(
                field,
                "it cannot be changed, since stored data depends on it: make a new run",
                f"self.{field} == oldSelf.{field}",
            )
            for field in ("seed", "storage")
        ),
    )

    model: ModelSpec
    seed: int = Field(default=0, ge=0, lt=2**31)
    """Decides the tiny model's first weights, what is collected, and the order of training."""
    environments: Annotated[tuple[Environment, ...], Unique("name")] = Field(
        default=(), max_length=16
    )
    """The phones and tasks that stages can name."""
    stages: Annotated[tuple[Stage, ...], Unique("name")] = Field(min_length=1, max_length=32)
    """They run one at a time, in order."""
    trainer: Trainer = Trainer()
    rollout: Rollout = Rollout()
    inference: Inference = Inference()
    judge: JudgeServer | None = None
    tracking: Tracking = Tracking()
    leases: Leases = Leases()
    storage: StorageSpec = StorageSpec()
    hugging_face: HuggingFace = HuggingFace()
    gpu_wait_seconds: int = Field(default=600, ge=1, le=30 * 24 * 3600)
    """How long some pods of a stage may hold GPUs while others wait for room. The stage then gives
    them back, and tries again after one to two times as long."""
    suspend: bool = False
    """Stop the run's pods, which frees its phones and GPUs. It resumes from what it has stored."""

    def environment(self, name: str) -> Environment:
        return next(environment for environment in self.environments if environment.name == name)

    def named_updates(self, stage: Stage) -> tuple[int, ...]:
        """The updates of a stage that other stages start from or play with."""
        names = [other.from_ or "" for other in self.stages]
        names += [name for other in self.stages for name in other.played_checkpoints]
        parts = (name.partition("@") for name in names)
        return tuple(
            sorted({int(update) for of, _, update in parts if update and of == stage.name})
        )

    def start_of(self, stage: Stage) -> str:
        """The checkpoint that a stage starts from."""
        before = self.stages[: self.stages.index(stage)]
        return stage.from_ or next((s.name for s in reversed(before) if s.learns), INITIAL)
