"""`builtin:tiny`: a Qwen3-VL with random weights, small enough to train on a CPU in minutes."""

import json
from importlib.resources import files
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import save_file
from tokenizers import Regex, Tokenizer, decoders, models, pre_tokenizers
from transformers import (
    PreTrainedTokenizerFast,
    Qwen3VLConfig,
    Qwen3VLForConditionalGeneration,
)

from phoneyard_trainer.dialects.compact import CELLS

PATCH = 16
MERGE = 2
WIDTH = 128
_PAD, _END, _REPLY = "<|pad|>", "<|end|>", "<|reply|>"
_IMAGE, _VIDEO = "<|image_pad|>", "<|video_pad|>"
_VISION_START, _VISION_END = "<|vision_start|>", "<|vision_end|>"
_CONTROL = [_PAD, _END, _REPLY, _IMAGE, _VIDEO, _VISION_START, _VISION_END]

_CHAT_TEMPLATE = (
    "{% for message in messages %}"
    "{% if message.role == 'assistant' %}" + _REPLY + "{% endif %}"
    "{% for part in message.content %}"
    "{% if part.type == 'text' %}{{ part.text }}"
    "{% else %}" + _VISION_START + _IMAGE + _VISION_END + "{% endif %}"
    "{% endfor %}"
    "{% if message.role == 'assistant' %}" + _END + "{% endif %}"
    "{% endfor %}"
    "{% if add_generation_prompt %}" + _REPLY + "{% endif %}"
)


def build_tiny(folder: Path, seed: int) -> None:
    """Write the model in Hugging Face format. The same seed gives the same weights."""
    tokenizer = _tokenizer()
    with torch.random.fork_rng():
        torch.manual_seed(seed)
        model = Qwen3VLForConditionalGeneration(_config(tokenizer))
        _prepare_to_point(model)
    folder.mkdir(parents=True, exist_ok=True)
    # Every rank builds its own copy, and `model.save_pretrained` writes only on the first.
    untied = {name: weight.detach() for name, weight in model.named_parameters()}
    save_file(untied, folder / "model.safetensors", metadata={"format": "pt"})
    model.config.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    images = {
        "processor_class": "Qwen3VLProcessor",
        "image_processor_type": "Qwen2VLImageProcessor",
        "image_mean": [1.0, 1.0, 1.0],  # A white background is then zero, and only ink counts.
        "image_std": [0.5, 0.5, 0.5],
        "patch_size": PATCH,
        "temporal_patch_size": 1,
        "merge_size": MERGE,
        "size": {"shortest_edge": PATCH**2, "longest_edge": 512 * 1024},
    }
    (folder / "preprocessor_config.json").write_text(json.dumps(images, indent=2))


@torch.no_grad()
def _prepare_to_point(model: Any) -> None:
    """From transformers' own initial weights, finding a word on a screen takes far longer."""
    # A patch has to say where it is about as loudly as what it shows.
    model.model.visual.pos_embed.weight.normal_(std=1.0)
    model.model.visual.patch_embed.proj.weight.mul_(3)
    # Layers start nearly silent, so that their noise does not drown the tokens.
    for layer in model.model.language_model.layers:
        layer.self_attn.o_proj.weight.mul_(0.1)
        layer.mlp.down_proj.weight.mul_(0.1)


def _config(tokenizer: PreTrainedTokenizerFast) -> Qwen3VLConfig:
    ids = tokenizer.get_vocab()
    return Qwen3VLConfig(
        architectures=[Qwen3VLForConditionalGeneration.__name__],
        text_config={
            "vocab_size": len(ids),
            "eos_token_id": ids[_END],
            "num_hidden_layers": 3,
            "hidden_size": WIDTH,
            "intermediate_size": WIDTH,
            "num_attention_heads": 4,
            "num_key_value_heads": 4,
            "head_dim": 32,
            "max_position_embeddings": 4096,
            "initializer_range": 0.06,
            "rope_parameters": {
                "rope_type": "default",
                "rope_theta": 10_000.0,
                "mrope_section": [6, 5, 5],
                "mrope_interleaved": True,
            },
        },
        vision_config={
            "depth": 0,  # At this size, attention among patches only slows the learning down.
            "hidden_size": 64,
            "intermediate_size": 128,
            "num_heads": 2,
            "out_hidden_size": WIDTH,
            "patch_size": PATCH,
            "temporal_patch_size": 1,
            "spatial_merge_size": MERGE,
            "num_position_embeddings": 16 * 16,
            "deepstack_visual_indexes": [],
            "initializer_range": 0.06,
        },
        image_token_id=ids[_IMAGE],
        video_token_id=ids[_VIDEO],
        vision_start_token_id=ids[_VISION_START],
        vision_end_token_id=ids[_VISION_END],
        tie_word_embeddings=True,
    )


def _tokenizer() -> PreTrainedTokenizerFast:
    """A token for each common word and each cell of the grid. Other text is spelt in bytes."""
    words = (files(__package__) / "words.txt").read_text().split()
    to_bytes = pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False)
    space = "\N{LATIN CAPITAL LETTER G WITH DOT ABOVE}"  # What ByteLevel turns a space into.
    spelt = [*sorted(to_bytes.alphabet()), *words, *(space + word for word in [*words, *CELLS])]
    vocabulary = {token: index for index, token in enumerate(dict.fromkeys(_CONTROL + spelt))}
    tokenizer = Tokenizer(models.BPE(vocabulary, merges=[], ignore_merges=True))
    split = pre_tokenizers.Split(Regex(r" ?\d+,\d+| ?[\w-]+|[^\w-]"), behavior="isolated")
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence([split, to_bytes])
    tokenizer.decoder = decoders.ByteLevel()
    return PreTrainedTokenizerFast(
        tokenizer_object=tokenizer,
        pad_token=_PAD,
        eos_token=_END,
        extra_special_tokens=_CONTROL[2:],
        chat_template=_CHAT_TEMPLATE,
    )
