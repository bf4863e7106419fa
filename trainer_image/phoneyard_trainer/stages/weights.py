"""Loads a checkpoint as a model."""

import asyncio
import tempfile
from pathlib import Path

import torch
from safetensors import SafetensorError

from phoneyard.api.learning import Lora
from phoneyard.api.model import ModelSpec
from phoneyard.errors import PhoneyardError
from phoneyard_trainer.model.model import Model
from phoneyard_trainer.stages.checkpoints import Weights, fetch
from phoneyard_trainer.stages.context import Context


async def load_model(context: Context, checkpoint: str, device: torch.device) -> tuple[Model, int]:
    """To sample from. Also gives the update that its weights are of."""
    with tempfile.TemporaryDirectory() as scratch:
        weights = await asyncio.to_thread(fetch, context, checkpoint, Path(scratch))
        weights.check(context)
        return read_model(context.plan.model, weights, device), weights.version


def read_model(
    spec: ModelSpec, weights: Weights, device: torch.device, dtype: str = "float32"
) -> Model:
    try:
        model = Model(weights.base, device, spec.image_processor, dtype)
    except (KeyError, OSError, SafetensorError, ValueError) as error:
        cause = str(error).splitlines()[0]
        raise PhoneyardError(
            f"{spec.name} does not load as an image-text model: {cause}"
        ) from error
    if weights.adapter:
        model.load_adapter(weights.adapter)
    return model


def open_for_learning(
    context: Context, weights: Weights, lora: Lora | None = None, *, resumes: bool = False
) -> Model:
    """On the CPU. What is to be sharded keeps its stored type, until each rank has its part."""
    plan = context.plan
    dtype = "auto" if plan.trainer.shards else "float32"
    model = read_model(plan.model, weights, torch.device("cpu"), dtype)
    if resumes:
        changed = (lora is None or not model.adapter.fits(lora)) if model.adapter else bool(lora)
        if changed:
            raise PhoneyardError(
                "the stage began with another `lora`, and cannot go on with this one; "
                "undo the edit, or give the stage a new name"
            )
    elif not lora:
        model.remove_adapter(merge=True)
    elif model.adapter:
        raise PhoneyardError(
            f"{plan.start} is itself an adapter, and `lora` needs whole weights under it; "
            "start from the end of that stage, or leave `lora` out"
        )
    else:
        model.add_adapter(lora, plan.seed)
    return model
