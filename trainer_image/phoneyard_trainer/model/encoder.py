"""Turns prompts and replies into a model's tokens and tensors."""

import io
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import torch
from PIL import Image
from transformers import PROCESSOR_MAPPING, AutoConfig

from phoneyard.errors import PhoneyardError
from phoneyard_trainer.dialects import Prompt

Inputs = dict[str, torch.Tensor]


class Encoder:
    def __init__(self, folder: Path, options: Mapping[str, Any]) -> None:
        """`options` override the settings of the model's image processor."""
        self._processor = _load_processor(folder, options)
        self.tokenizer = self._processor.tokenizer
        self.tokenizer.padding_side = "left"
        control = [t.content for t in self.tokenizer.added_tokens_decoder.values() if t.special]
        self._control = re.compile("|".join(map(re.escape, control)))
        self.placeholder_ids: list[int] = self.tokenizer.convert_tokens_to_ids(
            self._processor.all_special_multimodal_tokens
        )
        """Tokens that stand for an image. One in a reply would break the next forward pass."""

    def prompts(self, prompts: Sequence[Prompt]) -> Inputs:
        """Padded on the left, so that every reply starts in the same column."""
        inputs = self._processor.apply_chat_template(
            [self._messages(prompt) for prompt in prompts],
            add_generation_prompt=True,
            tokenize=True,
            return_dict=True,
            return_tensors="pt",
            processor_kwargs={"padding": True},
        )
        return dict(inputs)

    def reply(self, text: str) -> tuple[int, ...]:
        """The tokens of a reply, without the one that ends it."""
        return tuple(self.tokenizer.encode(self._as_text(text), add_special_tokens=False))

    def decode(self, ids: Sequence[int]) -> str:
        return str(self.tokenizer.decode(ids, skip_special_tokens=True))

    def _messages(self, prompt: Prompt) -> list[dict[str, Any]]:
        turns = {"system": (prompt.system,) if prompt.system else (), "user": prompt.parts}
        return [
            {"role": role, "content": [self._part(part) for part in parts]}
            for role, parts in turns.items()
            if parts
        ]

    def _part(self, part: str | bytes) -> dict[str, Any]:
        if isinstance(part, str):
            return {"type": "text", "text": self._as_text(part)}
        return {"type": "image", "image": Image.open(io.BytesIO(part))}

    def _as_text(self, text: str) -> str:
        """Break up control tokens, so that a goal cannot end a turn or add an image."""
        return self._control.sub(lambda m: f"{m[0][0]}\N{ZERO WIDTH SPACE}{m[0][1:]}", text)


def _load_processor(folder: Path, options: Mapping[str, Any]) -> Any:
    full: Any = PROCESSOR_MAPPING[type(AutoConfig.from_pretrained(folder))]
    # Phones send no video, and a video processor cannot be built without torchvision.
    parts = [part for part in full.get_attributes() if part != "video_processor"]
    stills: Any = type(full.__name__, (full,), {"get_attributes": classmethod(lambda _: parts)})
    processor = stills.from_pretrained(folder)
    for name, value in options.items():
        if not hasattr(processor.image_processor, name):
            raise PhoneyardError(f"model.imageProcessor: this model has no setting {name!r}")
        setattr(processor.image_processor, name, value)
    return processor
