"""Samples replies from a model, and scores them. Both use the same distribution.

Shapes: B rows, P prompt tokens, R reply tokens, V vocabulary.
"""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModelForImageTextToText, GenerationConfig, LogitsProcessorList

from phoneyard_trainer.dialects import Prompt
from phoneyard_trainer.model.encoder import Encoder, Inputs
from phoneyard_trainer.policy.policy import Sample

DESCRIPTION_FILES = ("*.json", "*.jinja", "*.txt", "*.model")
"""The files of a model's folder that training never changes."""

# `from_pretrained` patches transformers while it runs. Two at once leave tied weights untied.
_LOADING = threading.Lock()


@dataclass(frozen=True, slots=True)
class Scored:
    logprobs_BR: Tensor
    mask_BR: Tensor
    prompt_ids: list[tuple[int, ...]]


class Model:
    def __init__(
        self, folder: Path, device: torch.device, image_options: Mapping[str, Any] | None = None
    ) -> None:
        self.device = device
        self.encoder = Encoder(folder, image_options or {})
        self._description = {
            path.name: path.read_bytes()
            for pattern in DESCRIPTION_FILES
            for path in folder.glob(pattern)
            if not path.name.endswith(".index.json")
        }
        self.load_weights(folder)
        ends = self.network.generation_config.eos_token_id
        ends = [ends] if isinstance(ends, int) else ends or []
        self._end_ids: list[int] = [self.encoder.tokenizer.eos_token_id, *ends]

    def load_weights(self, folder: Path) -> None:
        with _LOADING:
            network = AutoModelForImageTextToText.from_pretrained(folder, dtype=torch.float32)
        # It stays in evaluation mode while it learns: with dropout, the learner would score
        # replies under another distribution than the one they were sampled from.
        self.network: Any = network.to(self.device).eval()

    def save(self, folder: Path) -> None:
        for name, content in self._description.items():
            (folder / name).write_bytes(content)
        self.network.save_pretrained(folder)

    def reply_ids(self, text: str) -> tuple[int, ...]:
        return (*self.encoder.reply(text), self._end_ids[0])

    @torch.inference_mode()
    def sample(
        self, prompts: Sequence[Prompt], *, temperature: float, max_tokens: int
    ) -> list[Sample]:
        """Temperature 0 takes the likeliest token."""
        inputs = self._inputs(prompts)
        # A checkpoint's own top_p or repetition penalty would bias what is trained on, so every
        # change to the distribution is made here and none by `generate`.
        settings = GenerationConfig(
            do_sample=temperature > 0,
            top_k=0 if temperature > 0 else None,
            max_new_tokens=max_tokens,
            eos_token_id=self._end_ids,
            pad_token_id=self.encoder.tokenizer.pad_token_id,
            output_scores=True,
            return_dict_in_generate=True,
        )
        own, self.network.generation_config = self.network.generation_config, settings
        output = self.network.generate(
            **inputs,
            logits_processor=LogitsProcessorList([lambda _, x: self._log_softmax(x, temperature)]),
        )
        self.network.generation_config = own
        ids_BR = output.sequences[:, inputs["input_ids"].shape[1] :]
        logprobs_BR = torch.stack(output.scores, dim=1).gather(2, ids_BR[..., None])[..., 0]
        samples = []
        for prompt_ids, ids, logprobs in zip(
            _unpadded(inputs), ids_BR.tolist(), logprobs_BR.tolist(), strict=True
        ):
            end = next((n for n, id_ in enumerate(ids, 1) if id_ in self._end_ids), len(ids))
            text = self.encoder.decode(ids[:end])
            samples.append(Sample(text, prompt_ids, tuple(ids[:end]), tuple(logprobs[:end])))
        return samples

    def score(
        self, prompts: Sequence[Prompt], replies: Sequence[Sequence[int]], temperature: float
    ) -> Scored:
        """The log-probability of each token of each reply."""
        inputs = self._inputs(prompts)
        prompt_ids = _unpadded(inputs)
        pad = self.encoder.tokenizer.pad_token_id
        ids_BR = self.pad([torch.tensor(reply) for reply in replies], pad)
        mask_BR = self.pad([torch.ones(len(reply), dtype=torch.long) for reply in replies], 0)
        tails = {"input_ids": ids_BR, "attention_mask": mask_BR}
        for name in inputs:
            if name in tails or name.endswith("token_type_ids"):
                tail_BR = tails.get(name, torch.zeros_like(ids_BR))
                inputs[name] = torch.cat([inputs[name], tail_BR[:, :-1]], dim=1)
        logits_BRV = self.network(**inputs, use_cache=False, logits_to_keep=ids_BR.shape[1]).logits
        logprobs_BRV = self._log_softmax(logits_BRV[:, -ids_BR.shape[1] :], temperature)
        logprobs_BR = logprobs_BRV.gather(2, ids_BR[..., None])[..., 0]
        return Scored(logprobs_BR.masked_fill(mask_BR == 0, 0), mask_BR.bool(), prompt_ids)

    def pad(self, rows: list[Tensor], value: float) -> Tensor:
        return pad_sequence(rows, batch_first=True, padding_value=value).to(self.device)

    def _inputs(self, prompts: Sequence[Prompt]) -> Inputs:
        return {name: x.to(self.device) for name, x in self.encoder.prompts(prompts).items()}

    def _log_softmax(self, logits: Tensor, temperature: float) -> Tensor:
        banned = torch.tensor(self.encoder.placeholder_ids, device=self.device)
        allowed = logits.float().index_fill(-1, banned, -torch.inf)
        return (allowed / (temperature or 1.0)).log_softmax(-1)


def _unpadded(inputs: Inputs) -> list[tuple[int, ...]]:
    lengths = inputs["attention_mask"].sum(1).tolist()
    return [tuple(ids[-n:]) for ids, n in zip(inputs["input_ids"].tolist(), lengths, strict=True)]
