"""A teacher writes down why each recorded action was right."""

import time
from collections.abc import Sequence
from dataclasses import replace

from phoneyard.endpoint import Chat, EndpointError, Usage, message
from phoneyard.phone import Action, Episode, ModelCall, Step
from phoneyard.phone.controls import touched_label
from phoneyard_trainer.dialects import openphone
from phoneyard_trainer.dialects.calls import as_json
from phoneyard_trainer.dialects.history import summary_of, with_summary

TRIES = 3
MAX_TOKENS = 8192
"""Far more than the text takes, since a hosted model may spend most of it on thinking."""
MAX_LENGTH = 2400
"""In characters. A student's reply must still have room for the action that follows."""

_INSTRUCTIONS = """\
You write training data for an agent that operates an Android phone. You are shown its goal, its \
notes on earlier steps, its screen, and the correct next action. Points run from 0 to 1000 across \
and down the screen.
Write what the agent should think before it acts, in its own voice. Reason from the goal and the \
screen, as if you had not been told the action. Name controls by what they show, never by \
coordinates. Use at most 200 words, in two parts:
<REASONING>
What I see, and what follows from it.
</REASONING>
<STATE_ASSESSMENT>
Where I am, what is done, and what comes next. Later steps will see only this part.
</STATE_ASSESSMENT>\
"""


class Annotator:
    def __init__(self, chat: Chat, model: str, temperature: float) -> None:
        self._chat, self._model, self._temperature = chat, model, temperature

    async def annotate(self, episode: Episode) -> Episode:
        """Step by step, since each is shown the notes before it. Raises `EndpointError`."""
        steps: list[Step] = []
        for step in episode.steps:
            if step.action and not step.blocked:
                steps.append(await self._label(episode.goal, steps, step, step.action))
            else:
                steps.append(replace(step, calls=()))
        return replace(episode, steps=tuple(steps))

    async def _label(self, goal: str, history: Sequence[Step], step: Step, action: Action) -> Step:
        question = _question(goal, history, step, action)
        messages = [message("system", [_INSTRUCTIONS]), message("user", [step.image, question])]
        began, used = time.monotonic(), Usage()
        for _ in range(TRIES):
            completion = await self._chat.complete(
                messages, temperature=self._temperature, max_tokens=MAX_TOKENS
            )
            used += completion.usage
            reasoning, assessment = openphone.thinking(completion.text)
            if not (flaw := _flaw(reasoning, assessment)):
                break
        else:
            raise EndpointError(f"{self._model} wrote {flaw}, in {TRIES} tries")
        call = ModelCall(
            model=self._model,
            role="plan",
            cloud=True,
            prompt_tokens=used.prompt_tokens,
            reply_tokens=used.reply_tokens,
            cost=used.cost,
            seconds=time.monotonic() - began,
        )
        # The actor's own words go, or prompts would recall them in place of the teacher's.
        return replace(
            step,
            thought=with_summary(action, reasoning, assessment).thought,
            annotated_by=self._model,
            calls=(call,),
            reply="",
            prompt_ids=(),
            sampled_ids=(),
            logprobs=(),
        )


def _question(goal: str, history: Sequence[Step], step: Step, action: Action) -> str:
    lines = [f"Goal: {goal}", "Notes:" if history else "Notes: none yet"]
    for number, earlier in enumerate(history, start=1):
        answer = f" Its result: {as_json(earlier.result)}" if earlier.result else ""
        lines.append(f"{number}. {summary_of(earlier)}{answer}")
    lines.append(f"Next action: {as_json(action.to_call())}")
    if label := touched_label(action, step.nodes or ()):
        lines.append(f"It touches: {label}")
    return "\n".join(lines)


def _flaw(reasoning: str, assessment: str) -> str:
    if not (reasoning and assessment):
        return "no <REASONING> or no <STATE_ASSESSMENT>"
    if len(reasoning + assessment) > MAX_LENGTH:
        return f"more than {MAX_LENGTH} characters"
    # A student's reply is read for its first call, which must be the recorded one.
    if any(tag in reasoning + assessment for tag in ("<CALLED_FUNCTION>", "<tool_call>")):
        return "a call within its reasoning"
    return ""
