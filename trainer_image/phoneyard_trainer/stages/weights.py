"""Finds a checkpoint by name, and loads it as a model or a policy."""

import asyncio
import random
import tempfile
from pathlib import Path

import torch
from huggingface_hub import snapshot_download

from phoneyard.api.checkpoints import Checkpoint, is_outside
from phoneyard.api.names import INITIAL
from phoneyard.errors import PhoneyardError
from phoneyard.store import Manifest, StageFolder, Storage, stage_at
from phoneyard_trainer.learn.learner import OPTIMIZER_FILE
from phoneyard_trainer.model.model import DESCRIPTION_FILES, Model
from phoneyard_trainer.model.tiny import build_tiny
from phoneyard_trainer.policy.local import LocalPolicy
from phoneyard_trainer.policy.policy import Policy
from phoneyard_trainer.stages.context import TINY, Context
from phoneyard_trainer.stages.problems import Blocked

_MODEL_FILES = (*DESCRIPTION_FILES, "*.safetensors")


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
    name = _name(context, checkpoint)
    manifest = None if _is_a_model(context, checkpoint) else _find(context, name)[1]
    if manifest and is_outside(name) and manifest.dialect != context.dialect.name:
        raise PhoneyardError(
            f"{name} was trained in the dialect {manifest.dialect}, and this run would prompt it "
            f"in {context.dialect.name}; set model.dialect"
        )
    return LocalPolicy(
        await load_model(context, checkpoint, device),
        version=manifest.update if manifest else 0,
        temperature=temperature,
        max_tokens=context.dialect.max_reply_tokens,
        batch_size=rollout.batch_size,
    )


def _name(context: Context, checkpoint: str) -> str:
    return context.plan.model.name if checkpoint == INITIAL else checkpoint


def _is_a_model(context: Context, checkpoint: str) -> bool:
    """It stands for a hub id, a folder or the tiny model, and is in no store."""
    return checkpoint == INITIAL and not is_outside(context.plan.model.name)


def _fetch(context: Context, checkpoint: str, scratch: Path) -> Path:
    """A folder that holds the checkpoint: `scratch`, unless there is one already."""
    name = _name(context, checkpoint)
    if not _is_a_model(context, checkpoint):
        stage, manifest = _find(context, name)
        if manifest:
            stage.download(manifest, scratch, skip=(OPTIMIZER_FILE,))
        elif "config.json" not in stage.download_plain(scratch, _MODEL_FILES):
            raise PhoneyardError(f"there is no checkpoint {name}: no stage or model is there")
    elif name == TINY:
        build_tiny(scratch, context.plan.seed)
    else:
        return Path(name) if Path(name).is_dir() else _download(name)
    return scratch


def _find(context: Context, name: str) -> tuple[StageFolder, Manifest | None]:
    """A URI may lead to a plain Hugging Face folder, which has no manifest."""
    wanted = Checkpoint.parse(context.plan.sources.get(name, name))
    place, update = wanted.place, wanted.update
    stage = stage_at(place, Storage.from_env()) if is_outside(place) else context.run.stage(place)
    manifests = stage.manifests()
    if matches := [m for m in manifests if (m.final if update is None else m.update == update)]:
        return stage, matches[-1]
    if is_outside(place) and not manifests and update is None:
        return stage, None
    stem = name.partition("@")[0]
    last = ", ".join(f"{stem}@{manifest.update}" for manifest in manifests[-3:]) or "none"
    raise PhoneyardError(f"there is no checkpoint {name}; the stage's last are: {last}")


def _download(name: str) -> Path:
    try:
        files = list(_MODEL_FILES)
        return Path(snapshot_download(name, allow_patterns=files, ignore_patterns="*/*"))
    except (OSError, ValueError) as error:
        raise Blocked(
            "ModelNotFound",
            f"model.name {name!r} is not {TINY}, a folder, or a model that the Hugging Face hub "
            f"gives us ({str(error).splitlines()[0]}). Correct the name, or make the model "
            "available.",
        ) from error
