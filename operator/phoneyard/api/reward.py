"""How episodes are scored."""

from pydantic import Field

from phoneyard.api.endpoint import Endpoint
from phoneyard.api.inference import Vllm
from phoneyard.api.names import ImportPath
from phoneyard.schema import Schema


class Judge(Schema):
    """A model that scores tasks by their rubrics. Without `endpoint`, it is the run's `judge`."""

    endpoint: Endpoint | None = None
    votes: int = Field(default=3, ge=1, le=15)
    """How many times each episode is judged. The majority decides."""
    temperature: float = Field(default=0.7, ge=0, le=2)
    """At 0, every vote would be the same."""
    max_screens: int = Field(default=12, ge=1, le=64)
    """The most screenshots of an episode that it is shown. The last ones are always among them."""
    max_reply_tokens: int = Field(default=4096, ge=1)
    """Of each of its replies, reasoning included."""


class Reward(Schema):
    """What scores an environment's episodes. Left out: their tasks' checks."""

    exactly_one_of = ("judge", "import_path")

    judge: Judge | None = None
    import_path: ImportPath | None = None
    """A reward of your own, as `package.module:name`."""


class JudgeServer(Schema):
    """The model behind every judge that names no endpoint. The operator serves it."""

    model: str = Field(min_length=1, max_length=512)
    """A hub id or a folder."""
    vllm: Vllm = Vllm()
