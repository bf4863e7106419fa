"""Other projects' task files, converted into the one task schema."""

import json
from collections.abc import Mapping
from typing import Any

from phoneyard.tasks.formats import androidlab, myphonebench
from phoneyard.tasks.formats.foreign import Draft
from phoneyard.tasks.text import placeholders

__all__ = ["Draft", "convert"]


def convert(document: Mapping[str, Any]) -> list[Draft] | None:
    """None if it has no other project's form. Raises pydantic's `ValidationError`."""
    if (drafts := _drafts(document)) is None:
        return None
    return [Draft(_with_plain_braces(fields), needs) for fields, needs in drafts]


def _drafts(document: Mapping[str, Any]) -> list[Draft] | None:
    if "tasks" in document and document.keys() & {"APP", "package"}:
        return androidlab.convert(document)
    if document.keys() & {"pair_id", "task_a"}:
        return myphonebench.convert_pair(document)
    if "task_id" in document and document.keys() & {"goal", "verification"}:
        return myphonebench.convert(document)
    return None


def _with_plain_braces(fields: dict[str, Any]) -> dict[str, Any]:
    """In their files `{name}` is only text, so it gets a parameter whose value is that text."""
    names = set(placeholders(json.dumps(fields, ensure_ascii=False))) - set(fields.get("facts", ()))
    return fields | {"parameters": {name: {"choice": [f"{{{name}}}"]} for name in sorted(names)}}
