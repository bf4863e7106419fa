"""What the operator says about an RLRun."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from phoneyard.api.meta import Status
from phoneyard.api.plan import Score
from phoneyard.schema import Schema

MAX_EDITS = 16
MAX_EVICTIONS = 3
StageState = Literal["Pending", "Waiting", "Running", "Succeeded", "Failed"]


class Edit(Schema):
    """A change to the spec that restarted a stage."""

    time: datetime
    """When the operator acted on it."""
    generation: int
    """The run's generation after the change."""
    attempt: int
    """The stage's `attempt` after the change."""


class GpuWait(Schema):
    """Some pods of the stage got their GPUs, and others found no room."""

    since: datetime
    """When that began."""
    retry_time: datetime | None = None
    """It has given the GPUs back, and tries again then."""


class StageStatus(Schema):
    """How one stage is doing."""

    name: str = Field(max_length=32)
    """The stage's."""
    state: StageState = "Pending"
    """Pending until its turn comes. Waiting when something holds it up."""
    reason: str | None = None
    """Why it waits or has failed, or else what it warns of, in one CamelCase word."""
    message: str | None = None
    """The same in full, and what to do."""
    done: int = 0
    """How much of `total` is done."""
    total: int = 0
    """How much there is to do. 0 until its pods have worked that out."""
    unit: Literal["episodes", "updates"] = "episodes"
    """What `done` and `total` count."""
    metrics: dict[str, float] = Field(default_factory=dict)
    """The latest `loss` of SFT, or `success` of RL. Offline RL has its latest `reward`, and its
    held-out `accuracyBefore` and `accuracyAfter`."""
    scores: tuple[Score, ...] = ()
    """The results of an `eval` stage."""
    start_time: datetime | None = None
    """When it first got Jobs."""
    completion_time: datetime | None = None
    """When it succeeded or failed."""
    revision: str | None = None
    """A digest of all that the stage depends on in the spec. A change restarts the stage."""
    sources: dict[str, str] = Field(default_factory=dict)
    """Where the checkpoints of other runs that it loads were found."""
    edits: tuple[Edit, ...] = Field(default=(), max_length=MAX_EDITS)
    """The latest edits and retries."""
    evictions: tuple[str, ...] = Field(default=(), max_length=MAX_EVICTIONS)
    """The pods that nodes short of memory or disk have evicted since the last edit or retry."""
    gpu_wait: GpuWait | None = None


class RLRunStatus(Status):
    """How the experiment is going."""

    stage: str | None = None
    """The stage that the run has reached."""
    progress: str | None = None
    """That stage's progress, in words."""
    results: str | None = None
    """The scores of the latest `eval` stage that finished, in words."""
    stages: tuple[StageStatus, ...] = Field(default=(), max_length=32)
    """Each stage, in order."""
