"""The record of an episode, as it is stored and trained on."""

from dataclasses import dataclass
from typing import Literal

from phoneyard.phone.actions import Action
from phoneyard.phone.observation import Node, Tool, Verdict


@dataclass(frozen=True, slots=True, kw_only=True)
class ModelCall:
    """One request that a model answered."""

    model: str
    role: Literal["act", "plan", "monitor"] = "act"
    """Whether it chose the action, planned when to watch the actor, or watched it."""
    cloud: bool = False
    """The model is a hosted one, or the cloud half of a device-cloud pair."""
    prompt_tokens: int = 0
    reply_tokens: int = 0
    cost: float = 0.0
    """In the currency of the endpoint's price. 0 where it has none."""
    seconds: float = 0.0
    reply: str = ""
    """What a plan or a monitor said. That of an act is the step's `reply`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Step:
    """What the agent saw, and what it then did."""

    image: bytes
    width: int
    height: int
    package: str
    nodes: tuple[Node, ...] | None = None
    secure: bool = False
    """The app forbade a screenshot, so the image is only a notice."""
    tools: tuple[Tool, ...] = ()
    """What was on offer beside the GUI."""
    action: Action | None
    """None when the reply could not be parsed."""
    thought: str = ""
    """What the agent said beside its action."""
    annotated_by: str = ""
    """The model that wrote `thought` afterwards. Empty if the actor did."""
    result: str = ""
    """What a shell, a tool or the user answered to the action."""
    error: str = ""
    """Why the reply was not understood, or the action had no effect."""
    blocked: bool = False
    """A guard refused the action, or left the app that it opened. `error` says which."""
    prompt: str = ""
    """The user's turn in an imported conversation, where `<image>` stands for each image."""
    more_images: tuple[bytes, ...] = ()
    """Those of that turn which come before `image`."""
    reply: str = ""
    prompt_ids: tuple[int, ...] = ()
    sampled_ids: tuple[int, ...] = ()
    logprobs: tuple[float, ...] = ()
    """One for each sampled id."""
    policy_version: int | None = None
    """The update whose weights wrote the reply. None when no model did."""
    calls: tuple[ModelCall, ...] = ()
    seconds: float = 0.0
    """How long it took to decide on the action and to carry it out."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Totals:
    """Sums over an episode's steps, so that a report need not read them."""

    seconds: float = 0.0
    prompt_tokens: int = 0
    reply_tokens: int = 0
    cost: float = 0.0
    calls: int = 0
    cloud_calls: int = 0
    """In any role."""
    cloud_steps: int = 0
    """The steps whose action a cloud model chose."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Episode:
    id: str
    group: str
    """Episodes of one group share an environment, a task and a seed."""
    environment: str
    task: str
    apps: tuple[str, ...] = ()
    scope: Literal["single-app", "cross-app", "mini-app", ""] = ""
    split: str = ""
    human_steps: int | None = None
    """How many steps a person needs for the task, if it says."""
    seed: int
    goal: str
    system: str = ""
    """The system prompt of an imported conversation."""
    phone: str
    stand_in: bool
    policy: str
    """Who acted: a checkpoint's name, `reference` or `explorer`, or an import's format."""
    steps: tuple[Step, ...]
    verdict: Verdict
    judged_by: str = "verifier"
    reward: float | None = None
    """What a reward of the user's own gave it. None: its verdict decides."""
    unchanged_screens: int | None = None
    """How many steps saw the screen that the step before saw. Only evaluations measure it."""

    @property
    def step_count(self) -> int:
        return len(self.steps)

    @property
    def totals(self) -> Totals:
        calls = [call for step in self.steps for call in step.calls]
        return Totals(
            seconds=sum(step.seconds for step in self.steps),
            prompt_tokens=sum(call.prompt_tokens for call in calls),
            reply_tokens=sum(call.reply_tokens for call in calls),
            cost=sum(call.cost for call in calls),
            calls=len(calls),
            cloud_calls=sum(call.cloud for call in calls),
            cloud_steps=sum(
                any(call.cloud and call.role == "act" for call in step.calls) for step in self.steps
            ),
        )
