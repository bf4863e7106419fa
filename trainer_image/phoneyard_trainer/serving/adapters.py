"""What vLLM must be told about a LoRA adapter, and a way to see that it applies one."""

import json
import shutil
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file

from phoneyard.store.manifest import ADAPTER_WEIGHTS

_RANKS = (8, 16, 32, 64, 128, 256, 320, 512)
"""vLLM takes no other limit."""
_CONFIG = "adapter_config.json"


def lora_flags(adapter: Path) -> list[str]:
    rank = json.loads((adapter / _CONFIG).read_bytes())["r"]
    limit = next((allowed for allowed in _RANKS if allowed >= rank), rank)
    # Two, so that replies from a new version start while those from the last one finish.
    return ["--enable-lora", f"--max-lora-rank={limit}", "--max-loras=2"]


def write_canary(adapter: Path, folder: Path) -> None:
    """The same keys with large weights. A real adapter can be too slight to show any effect."""
    rng = torch.Generator().manual_seed(0)
    noise = {
        key: (torch.randn(weight.shape, generator=rng) / weight.shape[-1] ** 0.5).to(weight.dtype)
        for key, weight in load_file(adapter / ADAPTER_WEIGHTS).items()
    }
    save_file(noise, folder / ADAPTER_WEIGHTS)
    shutil.copy(adapter / _CONFIG, folder)
