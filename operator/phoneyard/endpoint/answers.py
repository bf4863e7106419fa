"""Reads the JSON that a model was asked to answer with."""

import json
import re
from typing import TypeVar

from pydantic import BaseModel

Answer = TypeVar("Answer", bound=BaseModel)

_SEARCHED_CHARACTERS = 128 << 10
_SEARCHED_OBJECTS = 1000


def read_answer(reply: str, kind: type[Answer]) -> Answer | None:
    """The last such object in a reply, which may reason first or wrap its JSON in a code block."""
    # Each try can take as long as the reply is, and a model that loops may write nothing but "{".
    said = reply.rpartition("</think>")[2][-_SEARCHED_CHARACTERS:]
    for opening in reversed(list(re.finditer(r'\{\s*"', said))[-_SEARCHED_OBJECTS:]):
        try:
            found = json.JSONDecoder().raw_decode(said, opening.start())[0]
            return kind.model_validate_json(json.dumps(found))
        except (RecursionError, ValueError):
            continue
    return None
