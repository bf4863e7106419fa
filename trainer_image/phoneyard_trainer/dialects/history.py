"""What a prompt recalls of earlier steps, which another dialect's agent may have taken."""

from contextlib import suppress

from phoneyard.phone import Action, Step
from phoneyard_trainer.dialects.dialect import Dialect, Reply, Unwritable

NO_ACTION = "No action: the reply was not understood."
MAX_LABEL_LENGTH = 80

_IN_SHORT = "In short: "
"""Some dialects reason at length and remember only a summary. A thought holds both."""


def with_summary(action: Action, reasoning: str, summary: str) -> Reply:
    if summary in ("", _describe(action, reasoning)):
        return Reply(action, reasoning)
    return Reply(action, f"{reasoning}\n\n{_IN_SHORT}{summary}".lstrip())


def reasoning_and_summary(reply: Reply) -> tuple[str, str]:
    reasoning, marker, summary = f"\n\n{reply.thought}".partition(f"\n\n{_IN_SHORT}")
    reasoning = reasoning.strip()
    return reasoning, summary if marker else _describe(reply.action, reasoning)


def summary_of(step: Step) -> str:
    return reasoning_and_summary(Reply(step.action, step.thought))[1] if step.action else NO_ACTION


def retold(step: Step, dialect: Dialect) -> str:
    """The step as a turn of the assistant's."""
    if step.action:
        with suppress(Unwritable):
            return dialect.write(Reply(step.action, step.thought), step)
    return summary_of(step)


def _describe(action: Action, thought: str) -> str:
    """Stands in for a summary. A short thought is as a rule the label of what was touched."""
    label = thought if len(thought) <= MAX_LABEL_LENGTH else ""
    details = [
        getattr(action, field, "") for field in ("text", "type", "package", "command", "tool")
    ]
    words = " ".join([action.name.replace("_", " ").capitalize(), *details, label])
    return " ".join(words.split())
