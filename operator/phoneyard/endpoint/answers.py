"""Reads the JSON that a model was asked to answer with."""

import json
from typing import TypeVar

from pydantic import BaseModel

Answer = TypeVar("Answer", bound=BaseModel)


def read_answer(reply: str, kind: type[Answer]) -> Answer | None:
    """The last such object in a reply, which may reason first or wrap its JSON in a code block."""
    said = reply.rpartition("</think>")[2]
    end = len(said)
    while (end := said.rfind("{", 0, end)) >= 0:
        try:
            found = json.JSONDecoder().raw_decode(said, end)[0]
            return kind.model_validate_json(json.dumps(found))
        except (RecursionError, ValueError):
            continue
    return None
