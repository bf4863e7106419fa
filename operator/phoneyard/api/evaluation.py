"""The `eval` stage."""

from typing import Annotated, Literal

from pydantic import Field

from phoneyard.api.checkpoints import CheckpointName
from phoneyard.api.collect import Teacher
from phoneyard.api.names import Environments, Name, Unique
from phoneyard.schema import Rule, Schema

MEMORY_TOKENS = 1024
PEOPLE = "people"
"""The judge of the episodes that a review decides."""


class HostedPolicy(Teacher):
    """A model behind an OpenAI-compatible API."""

    name: Name
    """What pairs and reports call it."""


class Pair(Schema):
    """OpenPhone's agent: a small model acts, and a cloud model watches it and may take over."""

    name: Name
    """What reports call it."""
    device: str = Field(min_length=1, max_length=512)
    """The small model: one of the stage's `checkpoints` or `endpoints`."""
    cloud: Name
    """One of the stage's `endpoints`."""
    memory_tokens: int = Field(default=MEMORY_TOKENS, ge=16, le=1_000_000)
    """About how much of the steps' summaries either model is shown. The oldest go first."""


class Review(Schema):
    """People judge the episodes in the dashboard, and the stage waits for their labels."""

    environments: Environments | None = None
    """Where they judge. Left out: in all of the stage's environments."""
    votes: int = Field(default=1, ge=1, le=15)
    """How many people label each episode. The majority decides, and a tie needs one more."""

    def covers(self, environment: str) -> bool:
        return self.environments is None or environment in self.environments


class Eval(Schema):
    """Plays the same episodes with each policy, in turns. Their seeds are never trained on."""

    rules = (
        Rule(
            "checkpoints",
            "name at least one of checkpoints and endpoints",
            "size(self.checkpoints) + size(self.endpoints) > 0",
            lambda e: bool(e.checkpoints or e.endpoints),
        ),
        Rule(
            "endpoints",
            "each checkpoint, endpoint and pair needs a name of its own",
            "self.endpoints.all(e, !(e.name in self.checkpoints)) && self.pairs.all(p, "
            "!(p.name in self.checkpoints) && !self.endpoints.exists(e, e.name == p.name))",
            lambda e: len(set(e.policies)) == len(e.policies),
        ),
        Rule(
            "pairs",
            "device must name one of checkpoints or endpoints, and cloud one of endpoints",
            "self.pairs.all(p, self.endpoints.exists(e, e.name == p.cloud) && "
            "(p.device in self.checkpoints || self.endpoints.exists(e, e.name == p.device)))",
            lambda e: all(
                p.cloud in e.hosted and p.device in (*e.checkpoints, *e.hosted) for p in e.pairs
            ),
        ),
        Rule(
            "costLimit",
            "it needs the price of every endpoint",
            "!has(self.costLimit) || self.endpoints.all(e, has(e.price))",
            lambda e: e.cost_limit is None or all(each.price for each in e.endpoints),
        ),
        Rule(
            "review",
            "its environments must be among those of the stage",
            "!has(self.review) || !has(self.review.environments) || "
            "self.review.environments.all(n, n in self.environments)",
            lambda e: not e.review or set(e.review.environments or ()) <= set(e.environments),
        ),
    )

    checkpoints: Annotated[tuple[CheckpointName, ...], Unique()] = Field(default=(), max_length=16)
    """`initial`, an earlier stage that trains, such a stage at an update (`sft@120`), one of
    another run (`run:other/sft`), or an s3:// URI."""
    endpoints: Annotated[tuple[HostedPolicy, ...], Unique("name")] = Field(default=(), max_length=8)
    """Hosted models to evaluate."""
    pairs: Annotated[tuple[Pair, ...], Unique("name")] = Field(default=(), max_length=8)
    """Device-cloud pairs to evaluate. Their two models also play alone, as the baselines."""
    environments: Environments
    """Where to evaluate."""
    split: Literal["train", "test"] | None = None
    """Use only the templates of this split. Left out: all of them."""
    repeats: int = Field(default=1, ge=1, le=100_000)
    """Seeds for each template."""
    max_episodes: int | None = Field(default=None, ge=1)
    """At most this many episodes for each policy in each environment."""
    temperature: float = Field(default=0, ge=0)
    """For sampling replies. 0 takes the likeliest token."""
    interleave: bool = True
    """A worker loads every checkpoint at once, and they take turns case by case. With false, or
    with vLLM, it has one at a time: each plays half its cases, then the rest in reverse order."""
    cost_limit: float | None = Field(default=None, ge=0)
    """Once calls to endpoints with a `price`, judges included, have cost this much, the stage
    stops as failed. Raise it to go on."""
    review: Review | None = None

    @property
    def hosted(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.endpoints)

    @property
    def policies(self) -> tuple[str, ...]:
        """The names of all that play, in the order of reports."""
        return (*self.checkpoints, *self.hosted, *(pair.name for pair in self.pairs))
