"""Finds a checkpoint by name, and loads it as a model or a policy."""

import asyncio
import random
import tempfile
from pathlib import Path

import torch
from huggingface_hub import snapshot_download

from phoneyard.api.names import INITIAL
from phoneyard.errors import PhoneyardError
from phoneyard.store import Manifest, StageFolder
from phoneyard_trainer.learn.learner import OPTIMIZER_FILE
from phoneyard_trainer.model.model import DESCRIPTION_FILES, Model
from phoneyard_trainer.model.tiny import build_tiny
from phoneyard_trainer.policy.local import LocalPolicy
from phoneyard_trainer.policy.policy import Policy
from phoneyard_trainer.stages.context import TINY, Context
from phoneyard_trainer.stages.problems import Blocked


async def load_model(context: Context, checkpoint: str, device: torch.device) -> Model:
    with tempfile.TemporaryDirectory() as scratch:
        folder = await asyncio.to_thread(_fetch, context, checkpoint, Path(scratch))
        return open_model(context, folder, device)


def open_model(context: Context, folder: Path, device: torch.device) -> Model:
    spec = context.plan.model
    try:
        return Model(folder, device, spec.image_processor)
    except (KeyError, OSError, ValueError) as error:
        cause = str(error).splitlines()[0]
        raise PhoneyardError(
            f"{spec.name} does not load as an image-text model: {cause}"
        ) from error


async def load_policy(context: Context, checkpoint: str, temperature: float) -> Policy:
    rollout = context.plan.rollout
    device = torch.device("cuda" if rollout.gpus_per_worker else "cpu")
    torch.manual_seed(random.Random(f"{context.seed}/{context.worker}").getrandbits(63))
    return LocalPolicy(
        await load_model(context, checkpoint, device),
        version=0 if checkpoint == INITIAL else _find(context, checkpoint)[1].update,
        temperature=temperature,
        max_tokens=context.dialect.max_reply_tokens,
        batch_size=rollout.batch_size,
    )


def _fetch(context: Context, checkpoint: str, scratch: Path) -> Path:
    """A folder that holds the checkpoint: `scratch`, unless there is one already."""
    name = context.plan.model.name
    if checkpoint != INITIAL:
        stage, manifest = _find(context, checkpoint)
        stage.download(manifest, scratch, skip=(OPTIMIZER_FILE,))
    elif name == TINY:
        build_tiny(scratch, context.plan.seed)
    else:
        return Path(name) if Path(name).is_dir() else _download(name)
    return scratch


def _find(context: Context, checkpoint: str) -> tuple[StageFolder, Manifest]:
    name, _, update = checkpoint.partition("@")
    stage = context.run.stage(name)
    manifests = stage.manifests()
    matches = [m for m in manifests if (m.update == int(update) if update else m.final)]
    if not matches:
        last = ", ".join(f"{name}@{manifest.update}" for manifest in manifests[-3:]) or "none"
        raise PhoneyardError(f"there is no checkpoint {checkpoint}; the stage's last are: {last}")
    return stage, matches[-1]


def _download(name: str) -> Path:
    try:
        files = [*DESCRIPTION_FILES, "*.safetensors"]
        return Path(snapshot_download(name, allow_patterns=files, ignore_patterns="*/*"))
    except (OSError, ValueError) as error:
        raise Blocked(
            "ModelNotFound",
            f"model.name {name!r} is not {TINY}, a folder, or a model that the Hugging Face hub "
            f"gives us ({str(error).splitlines()[0]}). Correct the name, or make the model "
            "available.",
        ) from error
