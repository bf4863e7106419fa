"""Each step of an episode is one row: a prompt, and the reply to learn from."""

from dataclasses import dataclass

from phoneyard.phone import Episode
from phoneyard_trainer.dialects import Dialect, Prompt, Reply


@dataclass(frozen=True, slots=True)
class Example:
    """A reply to imitate."""

    prompt: Prompt
    reply: str


@dataclass(frozen=True, slots=True)
class Experience:
    """A reply that was sampled, and how much better than its group its episode turned out."""

    prompt: Prompt
    prompt_ids: tuple[int, ...]
    sampled_ids: tuple[int, ...]
    logprobs: tuple[float, ...]
    advantage: float


def prompts(episode: Episode, dialect: Dialect) -> list[Prompt]:
    return [
        dialect.prompt(episode.goal, episode.steps[:index], step.image)
        for index, step in enumerate(episode.steps)
    ]


def demonstrations(episode: Episode, dialect: Dialect) -> list[Example]:
    return [
        Example(prompt, dialect.write(Reply(step.action, step.thought)))
        for prompt, step in zip(prompts(episode, dialect), episode.steps, strict=True)
        if step.action
    ]


def experiences(episode: Episode, dialect: Dialect, advantage: float) -> list[Experience]:
    return [
        Experience(prompt, step.prompt_ids, step.sampled_ids, step.logprobs, advantage)
        for prompt, step in zip(prompts(episode, dialect), episode.steps, strict=True)
    ]
