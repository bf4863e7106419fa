"""Other projects' task files, converted into the one task schema."""

from collections.abc import Mapping
from typing import Any

from phoneyard.tasks.formats import androidlab, myphonebench
from phoneyard.tasks.formats.foreign import Draft

__all__ = ["Draft", "convert"]


def convert(document: Mapping[str, Any]) -> list[Draft] | None:
    """None if it has no other project's form. Raises pydantic's `ValidationError`."""
    if "tasks" in document and document.keys() & {"APP", "package"}:
        return androidlab.convert(document)
    if document.keys() & {"pair_id", "task_a"}:
        return myphonebench.convert_pair(document)
    if "task_id" in document and document.keys() & {"goal", "verification"}:
        return myphonebench.convert(document)
    return None
