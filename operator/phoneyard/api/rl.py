"""The `rl` stage."""

from typing import Annotated, Literal

from pydantic import Field

from phoneyard.api.learning import Learning
from phoneyard.api.names import Name
from phoneyard.schema import Rule, Schema


class Curriculum(Schema):
    """Rest the tasks that keep giving flat groups, because they are too hard or too easy."""

    patience: int = Field(default=2, ge=1)
    """A task rests after this many flat groups in a row."""
    cooldown_updates: int = Field(default=4, ge=1)
    """The updates for which it rests. Each further flat group in a row doubles them."""


class Replay(Schema):
    """Train again on the successes that stood out most from their groups."""

    share: float = Field(default=0.25, gt=0, le=2)
    """The most replayed episodes in an update, for each fresh one of their environment."""
    capacity: int = Field(default=128, ge=1, le=1024)
    """The most episodes that are kept for each environment."""
    max_uses: int = Field(default=2, ge=1)
    """The most times that an episode is replayed."""
    max_staleness: int = Field(default=8, ge=1)
    """How many updates behind a replayed episode's weights may be."""


class Rl(Learning):
    """Multi-turn GRPO."""

    rules = (
        Rule(
            "samePhone",
            "samePhone must name environments of the mix",
            "!has(self.samePhone) || self.samePhone.all(n, n in self.mix)",
            lambda rl: set(rl.same_phone) <= set(rl.mix),
        ),
    )

    mix: dict[Name, Annotated[float, Field(gt=0)]] = Field(min_length=1, max_length=16)
    """The weight of each environment among the groups that are trained on."""
    updates: int = Field(ge=1)
    """How many updates to make."""
    groups_per_update: int = Field(default=8, ge=1)
    """The groups in one update, over all environments."""
    group_size: int = Field(default=8, ge=2)
    """Episodes that share a task and a seed, and are compared with each other."""
    same_phone: tuple[Name, ...] = Field(default=(), max_length=16)
    """Environments of the mix in which one phone plays a whole group, since accounts differ."""
    drop_flat_groups: bool = True
    """A group whose episodes all score alike teaches nothing. Play another in its place."""
    max_refills: int = Field(default=3, ge=0)
    """After this many flat groups for each place, an update goes ahead with the place empty."""
    max_empty_updates: int = Field(default=10, ge=1)
    """The stage fails after this many updates in a row in which every group was flat."""
    max_staleness: int = Field(default=2, ge=0)
    """How many updates behind the weights of a group's oldest step may be, and so how far phones
    play ahead. With 0, they wait for the learner."""
    curriculum: Curriculum | None = None
    replay: Replay | None = None
    length_penalty: float = Field(default=0, ge=0, le=1)
    """A success loses this much of its reward, times the share of its steps that the group's
    shortest success did without."""
    scale_by_std: bool = False
    """Divide advantages by the standard deviation of their group's rewards."""
    average_over: Literal["Tokens", "Episodes"] = "Tokens"
    """What counts equally in the loss. With Tokens, a long episode weighs more than a short one."""
    temperature: float = Field(default=1.0, gt=0)
    """For sampling replies. The learner scores them at the same temperature."""
    learning_rate: float = Field(default=1e-6, gt=0)
    """Constant over the stage."""
    clip_low: float = Field(default=0.2, gt=0, le=1)
    """A token stops being discouraged once it is this much less likely than when it was sampled."""
    clip_high: float = Field(default=0.28, gt=0)
    """A token stops being encouraged once it is this much more likely than when it was sampled."""
    importance_correction: bool = True
    """Weight each token by how much likelier the learner finds it than its sampler did."""
    max_importance_weight: float = Field(default=2, ge=1)
    """The cap on that weight."""
    kl: float = Field(default=0, ge=0)
    """The weight of a penalty for moving away from the weights that the stage started with."""
    max_logprob_gap: float = Field(default=0.5, gt=0)
    """The run warns when the sampler's and the learner's log-probabilities of a token are further
    apart than this, on average."""
