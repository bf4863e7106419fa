"""The stages of an RLRun."""

from typing import Annotated, Literal

from pydantic import Field

from phoneyard.api.checkpoints import CheckpointName
from phoneyard.api.names import INITIAL, Name, Unique
from phoneyard.api.overrides import Partial
from phoneyard.api.pods import Pods
from phoneyard.schema import Rule, Schema

Optimizer = Literal["AdamW", "Muon"]
Environments = Annotated[tuple[Name, ...], Field(min_length=1, max_length=16), Unique()]


class Collect(Schema):
    """Records episodes on mock phones, for an `sft` stage to learn from."""

    environments: Environments
    """Where to collect. Each must be a pool."""
    episodes: int = Field(ge=1)
    """How many in each environment, spread evenly over its `train` templates."""
    grounding: bool = False
    """Tap at random instead of following reference solutions. From such episodes `sft` learns
    where things are on a screen, and nothing about tasks."""


class Data(Schema):
    """A source of episodes."""

    stage: Name
    """An earlier `collect` stage."""


class Sft(Schema):
    """Supervised fine-tuning."""

    data: Annotated[tuple[Data, ...], Unique("stage")] = Field(min_length=1, max_length=16)
    """What to learn from. Of demonstrations, only verified successes are used."""
    epochs: int = Field(default=1, ge=1)
    """Passes over the data."""
    batch_size: int = Field(default=32, ge=1)
    """Screens in each update, over all ranks."""
    learning_rate: float = Field(default=1e-5, gt=0)
    """The peak. It rises over the first 5% of updates, and falls to 0 over the last 30%."""
    optimizer: Optimizer = "AdamW"
    """Muon trains a small model from random weights several times faster."""


class Rl(Schema):
    """Multi-turn GRPO."""

    mix: dict[Name, Annotated[float, Field(gt=0)]] = Field(min_length=1, max_length=16)
    """The weight of each environment among the groups that are trained on."""
    updates: int = Field(ge=1)
    """How many updates to make."""
    groups_per_update: int = Field(default=8, ge=1)
    """The groups in one update, over all environments."""
    group_size: int = Field(default=8, ge=2)
    """Episodes that share a task and a seed, and are compared with each other."""
    max_refills: int = Field(default=3, ge=0)
    """A group whose episodes all score alike teaches nothing, and another is played in its place.
    After this many such refills for each place, the update goes ahead without it."""
    max_staleness: int = Field(default=2, ge=0)
    """How many updates behind a group's weights may be. With 0, phones wait for the learner."""
    temperature: float = Field(default=1.0, gt=0)
    """For sampling replies. The learner scores them at the same temperature."""
    learning_rate: float = Field(default=1e-6, gt=0)
    """Constant over the stage."""
    optimizer: Optimizer = "AdamW"
    """Muon suits a model that was trained with it."""


class Eval(Schema):
    """Plays the same episodes with each checkpoint. Their seeds are never trained on."""

    checkpoints: Annotated[tuple[CheckpointName, ...], Unique()] = Field(
        min_length=1, max_length=16
    )
    """`initial`, an earlier `sft` or `rl` stage, such a stage at an update (`sft@120`), one of
    another run (`run:other/sft`), or an s3:// URI."""
    environments: Environments
    """Where to evaluate."""
    split: Literal["train", "test"] | None = None
    """Use only the templates of this split. Left out: all of them."""
    repeats: int = Field(default=1, ge=1, le=100_000)
    """Seeds for each template."""
    max_episodes: int | None = Field(default=None, ge=1)
    """At most this many episodes for each checkpoint in each environment."""
    temperature: float = Field(default=0, ge=0)
    """For sampling replies. 0 takes the likeliest token."""


class Trainer(Pods):
    """The learner's Job, which runs under torchrun."""

    nodes: int = Field(default=1, ge=1, le=1024)
    """Pods."""
    gpus_per_node: int = Field(default=0, ge=0, le=64)
    """GPUs in each pod, with one rank on each. With 0 the learner runs on CPUs."""
    processes_per_node: int = Field(default=1, ge=1, le=256)
    """Ranks in each pod that has no GPU."""
    threads: int | None = Field(default=None, ge=1)
    """CPU threads for each rank. Left out: torch decides."""
    micro_batch_size: int = Field(default=8, ge=1)
    """Screens in one forward pass. It changes memory and speed, and not the result."""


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
    """One part of an experiment: exactly one of `collect`, `sft`, `rl` and `eval`."""

    exactly_one_of = ("collect", "sft", "rl", "eval")
    rules = (
        Rule(
            "name",
            f"{INITIAL} names the weights that a run starts with, so a stage cannot have that name",
            f"self.name != '{INITIAL}'",
            lambda stage: stage.name != INITIAL,
        ),
        Rule(
            "from",
            "only an sft or rl stage starts from weights",
            "!has(self.from) || has(self.sft) || has(self.rl)",
            lambda stage: stage.from_ is None or stage.learns,
        ),
    )

    name: Name
    """Also the name of the weights that an `sft` or `rl` stage ends with."""
    from_: CheckpointName | None = Field(default=None, alias="from")
    """The weights to start from, such as `sft@120`, `run:other/sft` or an s3:// URI. Left out:
    those of the latest `sft` or `rl` stage before it."""
    attempt: int = Field(default=1, ge=1)
    """Raise it to retry the stage, which resumes from what it stored and reads its tasks again."""
    collect: Collect | None = None
    sft: Sft | None = None
    rl: Rl | None = None
    eval: Eval | None = None
    trainer: Annotated[Trainer, Partial()] | None = None
    """Each field that is set here replaces that field of the run's `trainer`, for this stage."""
    rollout: Annotated[Rollout, Partial()] | None = None
    """Each field that is set here replaces that field of the run's `rollout`, for this stage."""

    @property
    def learns(self) -> bool:
        """It has a learner, and ends with a checkpoint."""
        return bool(self.sft or self.rl)

    @property
    def environments(self) -> tuple[str, ...]:
        """Where its rollout workers lease phones. It has workers only if there are any."""
        played = self.collect or self.eval
        return played.environments if played else tuple(self.rl.mix) if self.rl else ()
