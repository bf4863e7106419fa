"""Each step of an episode is one row: a prompt, and the reply to learn from."""

from dataclasses import dataclass

from phoneyard.errors import InvalidAction
from phoneyard.phone import Episode, Step, ToolAction
from phoneyard_trainer.dialects import Dialect, NeedsTree, Prompt, Reply, Unwritable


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
    weight: float = 1
    replayed: bool = False


def prompt_at(episode: Episode, index: int, dialect: Dialect) -> Prompt:
    return dialect.prompt(episode.goal, episode.steps[:index], episode.steps[index])


def reply_to_imitate(step: Step, dialect: Dialect) -> str | None:
    """None if the step has nothing to teach in this dialect. No image is read."""
    if step.blocked:
        # The episode succeeded in spite of this action, and elsewhere no guard may stop it.
        return None
    try:
        if step.action:
            return dialect.write(Reply(step.action, step.thought), step)
        dialect.parse(step.reply, step)
    except NeedsTree:
        # Imported with the marks drawn on its screenshot. A model's own miss has an error.
        return None if step.error else step.reply
    except (InvalidAction, Unwritable):
        pass
    return None


def replies_to_imitate(episode: Episode, dialect: Dialect) -> dict[int, str]:
    """By the index of their step."""
    if not dialect.tool_calls and any(isinstance(s.action, ToolAction) for s in episode.steps):
        # The other steps would teach it to make answers up, and to go ahead without asking.
        return {}
    replies = (reply_to_imitate(step, dialect) for step in episode.steps)
    return {index: reply for index, reply in enumerate(replies) if reply}


def demonstrations(episode: Episode, dialect: Dialect) -> list[Example]:
    replies = replies_to_imitate(episode, dialect)
    return [Example(prompt_at(episode, index, dialect), reply) for index, reply in replies.items()]


def experiences(episode: Episode, dialect: Dialect, advantage: float) -> list[Experience]:
    return [
        Experience(
            prompt_at(episode, index, dialect),
            step.prompt_ids,
            step.sampled_ids,
            step.logprobs,
            advantage,
        )
        for index, step in enumerate(episode.steps)
    ]
