"""The memory of a device-cloud pair: a summary of each step, as many as fit a budget."""

from collections.abc import Sequence
from dataclasses import replace

from phoneyard.phone import Step
from phoneyard_trainer.dialects import Reply
from phoneyard_trainer.dialects.calls import as_json
from phoneyard_trainer.dialects.history import NO_ACTION, reasoning_and_summary, with_summary

BYTES_PER_TOKEN = 3
"""A hosted model's tokenizer is not to be had. This is about right for Chinese, and generous for
English."""


def recall(history: Sequence[Step], tokens: int) -> list[Step]:
    """The latest steps that fit. Each has lost the reasoning that led to its summary."""
    room = tokens * BYTES_PER_TOKEN
    kept: list[Step] = []
    left = room
    for step in reversed(history):
        # No text may be so long that it pushes out all the others.
        short = _summarized(step, room // 4)
        if (left := left - len(describe(short).encode())) < 0:
            break
        kept.append(short)
    return kept[::-1]


def describe(step: Step) -> str:
    """All that any dialect recalls of a step, on one line."""
    action = as_json(step.action.to_call()) if step.action else NO_ACTION
    failure = step.error and f"Failed: {step.error}"
    result = step.result and f"Result: {step.result}"
    return " ".join(f"{step.thought} {action} {failure} {result}".split())


def _summarized(step: Step, limit: int) -> Step:
    def clip(text: str) -> str:
        return text.encode()[:limit].decode(errors="ignore")

    thought = clip(step.thought)
    if step.action:
        reasoning, summary = reasoning_and_summary(Reply(step.action, step.thought))
        # In other dialects the thought is the summary, and the model expects it as it was.
        if reasoning != step.thought.strip():
            thought = with_summary(step.action, "", clip(summary)).thought
    return replace(
        step, thought=thought, reply="", error=clip(step.error), result=clip(step.result)
    )
