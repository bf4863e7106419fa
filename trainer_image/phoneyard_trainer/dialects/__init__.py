"""How a model family is prompted, and how its replies become actions. Needs no torch."""

import inspect
from collections.abc import Mapping
from typing import Any

from phoneyard.errors import PhoneyardError
from phoneyard_trainer import plugins
from phoneyard_trainer.dialects.androidlab import AndroidLab
from phoneyard_trainer.dialects.compact import Compact
from phoneyard_trainer.dialects.dialect import (
    Dialect,
    Message,
    NeedsTree,
    Prompt,
    Reply,
    Screen,
    Unwritable,
)
from phoneyard_trainer.dialects.openphone import OpenPhone
from phoneyard_trainer.dialects.phonebuddy import PhoneBuddy, PhoneBuddyXml
from phoneyard_trainer.dialects.qwen import Qwen3, Qwen25, Qwen35
from phoneyard_trainer.dialects.tool_use import with_tool_use
from phoneyard_trainer.dialects.ui_tars import UiTars, UiTars15

__all__ = [
    "DIALECTS",
    "Dialect",
    "Message",
    "NeedsTree",
    "Prompt",
    "Reply",
    "Screen",
    "Unwritable",
    "get_dialect",
]

_BUILT_IN: tuple[type[Dialect], ...] = (
    PhoneBuddy,
    PhoneBuddyXml,
    Qwen25,
    Qwen3,
    Qwen35,
    UiTars,
    UiTars15,
    OpenPhone,
    AndroidLab,
    Compact,
)
DIALECTS = {dialect.name: dialect for dialect in _BUILT_IN}


def get_dialect(
    name: str, instructions: str | None = None, image_options: Mapping[str, Any] | None = None
) -> Dialect:
    """`name` is one of `DIALECTS`, or a subclass of `Dialect` as `module:Class`."""
    kind = DIALECTS.get(name) or _imported(name)
    if instructions is not None and not kind.instructions:
        raise PhoneyardError(f"the dialect {name} has no instructions for model.prompt to replace")
    dialect = with_tool_use(kind)(instructions, image_options)
    # Checkpoints record this, and a subclass must not pass for the dialect that it extends.
    dialect.name = name
    return dialect


def _imported(path: str) -> type[Dialect]:
    if ":" not in path:
        raise PhoneyardError(
            f"there is no dialect {path!r}; use one of {', '.join(DIALECTS)}, or module:Class"
        )
    found = plugins.load(path, "model.dialect")
    if not (isinstance(found, type) and issubclass(found, Dialect)):
        raise PhoneyardError(f"{path} is not a subclass of phoneyard_trainer.dialects.Dialect")
    if inspect.isabstract(found):
        missing = ", ".join(sorted(found.__abstractmethods__))
        raise PhoneyardError(f"the dialect {path} does not define {missing}")
    return found
