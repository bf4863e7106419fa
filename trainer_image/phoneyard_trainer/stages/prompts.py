"""A run's own prompt. Sampler and learner must use one text, so a stage keeps a copy."""

import hashlib
from dataclasses import replace

from phoneyard.api.model import PromptSource
from phoneyard.errors import PhoneyardError
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.pins import pinned
from phoneyard_trainer.stages.problems import Blocked

MAX_PROMPT_BYTES = 64 * 1024
"""The copy shares the stage's ConfigMap, which holds 1 MiB."""


async def with_prompt(context: Context) -> Context:
    """The context whose dialect uses `model.prompt`. Waits for the ConfigMap."""
    source = context.plan.model.prompt
    if source is None:
        return context
    # Only a retry, or naming another prompt, leads to another copy.
    origin = repr((context.plan.stage.attempt, source.config_map, source.key))
    key = f"prompt.{hashlib.sha256(origin.encode()).hexdigest()[:16]}"
    text = await context.reporter.when_possible(
        lambda: pinned(context, key, lambda: _read(context, source))
    )
    return replace(context, instructions=text)


def tidied(text: str) -> str:
    """What an editor adds to a file would be tokens that the checkpoint never saw."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").removesuffix("\n")


async def _read(context: Context, source: PromptSource) -> str:
    name = source.config_map
    found = await context.api.find("v1", "ConfigMap", name, context.plan.namespace)
    if found is None:
        raise Blocked("PromptNotFound", f"there is no ConfigMap {name}. Create it.")
    # kubectl puts a file that is not UTF-8 there.
    if source.key in found.get("binaryData", {}):
        raise Blocked(
            "PromptNotFound",
            f"the key {source.key} of ConfigMap {name} is not text. Save its file in UTF-8.",
        )
    data: dict[str, str] = found.get("data", {})
    text = tidied(data.get(source.key, ""))
    if not text.strip():
        raise Blocked(
            "PromptNotFound",
            f"ConfigMap {name} has no text under the key {source.key}; its keys are: "
            f"{', '.join(data) or 'none'}. Add it, or set model.prompt.key.",
        )
    if len(text.encode()) > MAX_PROMPT_BYTES:
        raise PhoneyardError(f"ConfigMap {name}: a prompt has at most {MAX_PROMPT_BYTES} bytes")
    return text
