"""The model that a run trains, and how it is prompted."""

from typing import Any

from pydantic import Field

from phoneyard.phone.observation import MAX_IMAGE_SIDE
from phoneyard.schema import Schema


class ImageSize(Schema):
    """In pixels."""

    width: int = Field(ge=1, le=MAX_IMAGE_SIDE)
    """The whole screen is scaled to this width."""
    height: int = Field(ge=1, le=MAX_IMAGE_SIDE)
    """The whole screen is scaled to this height."""


class PromptSource(Schema):
    """A text in a ConfigMap of the run's namespace. A stage reads it once."""

    config_map: str = Field(min_length=1, max_length=253)
    """The ConfigMap's name."""
    key: str = Field(default="prompt", min_length=1, max_length=253)
    """The key that holds the text."""


class ModelSpec(Schema):
    """The model that the run starts with. Its weights are the checkpoint `initial`."""

    name: str = Field(min_length=1, max_length=512)
    """A transformers image-text model, by hub id (with an optional `@revision`) or folder; a
    checkpoint of another run (`run:other/sft`) or at an s3:// URI; or `builtin:tiny`."""
    dialect: str | None = Field(default=None, max_length=256)
    """How it is prompted: a dialect's name, or your own as `module:Class`. Left out: `compact`
    for `builtin:tiny`, and `phonebuddy` for others."""
    prompt: PromptSource | None = None
    """Replaces the dialect's instructions, for a checkpoint that was trained on other words."""
    max_reply_tokens: int | None = Field(default=None, ge=1, le=16_384)
    """A reply is cut off after this many tokens. Left out: the dialect's."""
    image_size: ImageSize | None = None
    """Of screenshots. Left out: the dialect's."""
    image_processor: dict[str, Any] = Field(default_factory=dict)
    """Overrides for the model's image processor, such as `do_image_splitting: false`."""
