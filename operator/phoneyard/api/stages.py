"""The stages of an RLRun."""

from typing import Annotated

from pydantic import Field

from phoneyard.api.checkpoints import CheckpointName
from phoneyard.api.collect import Collect
from phoneyard.api.endpoint import Endpoint
from phoneyard.api.evaluation import Eval
from phoneyard.api.inference import Inference
from phoneyard.api.learning import Trainer
from phoneyard.api.names import INITIAL, Name
from phoneyard.api.offline import Annotate, OfflineRl
from phoneyard.api.overrides import Partial
from phoneyard.api.pods import Pods
from phoneyard.api.rl import Rl
from phoneyard.api.sft import Recording, Sft
from phoneyard.schema import Rule, Schema


class Rollout(Pods):
    """The Job of rollout workers, which lease phones and run the policy."""

    workers: int = Field(default=1, ge=1, le=256)
    """Pods. They share out each environment's phones."""
    gpus_per_worker: int = Field(default=0, ge=0, le=1)
    """With 0 the policy runs on CPUs."""
    threads: int | None = Field(default=None, ge=1)
    """CPU threads for each worker's policy. Left out: torch decides."""
    batch_size: int = Field(default=64, ge=1)
    """The most prompts that the policy answers at once."""


class Stage(Schema):
    """One part of an experiment: one of `collect`, `annotate`, `sft`, `offlineRl`, `rl`, `eval`."""

    exactly_one_of = ("collect", "annotate", "sft", "offline_rl", "rl", "eval")
    rules = (
        Rule(
            "name",
            f"{INITIAL} names the weights that a run starts with, so a stage cannot have that name",
            f"self.name != '{INITIAL}'",
            lambda stage: stage.name != INITIAL,
        ),
        Rule(
            "from",
            "only an sft, offlineRl or rl stage starts from weights",
            "!has(self.from) || has(self.sft) || has(self.offlineRl) || has(self.rl)",
            lambda stage: stage.from_ is None or stage.learns,
        ),
    )

    name: Name
    """Also the name of the weights that an `sft`, `offlineRl` or `rl` stage ends with."""
    from_: CheckpointName | None = Field(default=None, alias="from")
    """The weights to start from, such as `sft@120`, `run:other/sft` or an s3:// URI. Left out:
    those of the latest stage before it that learns."""
    attempt: int = Field(default=1, ge=1)
    """Raise it to retry the stage, which resumes from what it stored and reads its tasks again."""
    collect: Collect | None = None
    annotate: Annotate | None = None
    sft: Sft | None = None
    offline_rl: OfflineRl | None = None
    rl: Rl | None = None
    eval: Eval | None = None
    trainer: Annotated[Trainer, Partial()] | None = None
    """Each field that is set here replaces that field of the run's `trainer`, for this stage."""
    rollout: Annotated[Rollout, Partial()] | None = None
    """Each field that is set here replaces that field of the run's `rollout`, for this stage."""
    inference: Inference | None = None
    """Replaces the run's `inference`, for this stage."""

    @property
    def learns(self) -> bool:
        """It has a learner, and ends with a checkpoint."""
        return bool(self.sft or self.offline_rl or self.rl)

    @property
    def has_workers(self) -> bool:
        return bool(self.environments or self.annotate)

    @property
    def recordings(self) -> tuple[Recording, ...]:
        """The stored episodes that it reads."""
        reader = self.annotate or self.sft or self.offline_rl
        return reader.data if reader else ()

    @property
    def endpoints(self) -> tuple[Endpoint, ...]:
        """The APIs that its workers call, besides the judges of its environments."""
        if self.eval:
            return self.eval.endpoints
        taught = self.collect or self.annotate
        return (taught.teacher,) if taught and taught.teacher else ()

    @property
    def played_checkpoints(self) -> tuple[str, ...]:
        """The weights of other stages or runs that its workers play with."""
        if self.collect and self.collect.checkpoint:
            return (self.collect.checkpoint,)
        return self.eval.checkpoints if self.eval else ()

    @property
    def reviewed_environments(self) -> tuple[str, ...]:
        """Where people are the judge."""
        review = self.eval and self.eval.review
        return tuple(filter(review.covers, self.environments)) if review else ()

    @property
    def votes(self) -> int:
        """How many people's labels decide one of its episodes."""
        return self.eval.review.votes if self.eval and self.eval.review else 1

    @property
    def environments(self) -> tuple[str, ...]:
        """Where its rollout workers lease phones."""
        played = self.collect or self.eval
        return played.environments if played else tuple(self.rl.mix) if self.rl else ()
