"""Lays a model out for learning: what is frozen, what is recomputed, and which rank holds what."""

import copy
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from torch.distributed.fsdp import MixedPrecisionPolicy, fully_shard
from torch.distributed.tensor import DTensor, distribute_tensor
from torch.utils.checkpoint import checkpoint
from transformers.modeling_layers import GradientCheckpointingLayer

from phoneyard.errors import PhoneyardError
from phoneyard_trainer.learn.ranks import Ranks
from phoneyard_trainer.model.model import Model


def freeze_vision(model: Model) -> None:
    tower = model.network.get_encoder(modality="image")
    if tower is model.network:
        raise PhoneyardError("freezeVision: this model has no vision tower that transformers knows")
    tower.requires_grad_(False)


def recompute_activations(model: Model) -> None:
    """transformers' own switch does nothing in evaluation mode, which the model never leaves."""
    for layer in _layers(model.network):
        layer.forward = partial(checkpoint, layer.forward, use_reentrant=False)


def shard(model: Model, ranks: Ranks, dtype: torch.dtype) -> None:
    """Move a model from the CPU to the ranks' devices, a layer at a time. It computes in `dtype`.

    The vision tower is gathered with the embeddings, and not layer by layer: a rank whose rows
    have no image never enters it, and the others would wait for that rank there.
    """
    network = model.network
    mesh = ranks.mesh()
    policy = MixedPrecisionPolicy(param_dtype=dtype, reduce_dtype=torch.float32)
    for unit in (*_layers(network.get_decoder()), network):
        for parameter in unit.parameters():
            if not isinstance(parameter, DTensor):
                # A small step is lost on a bfloat16 weight, so what learns is kept in float32.
                parameter.data = parameter.to(torch.float32 if parameter.requires_grad else dtype)
        fully_shard(unit, mesh=mesh, mp_policy=policy)
    network.set_reduce_scatter_unused_params(True)
    model.device = ranks.device


def whole_copy(model: Model, ranks: Ranks, dtype: torch.dtype) -> Model:
    """On this rank's device, of a model that has yet to be sharded."""
    twin = copy.copy(model)
    twin.network = copy.deepcopy(model.network).requires_grad_(False)
    # Not the buffers: rotary frequencies need their precision.
    for parameter in twin.network.parameters():
        parameter.data = parameter.to(dtype)
    twin.network.to(ranks.device)
    twin.device = ranks.device
    return twin


def whole(tensor: Tensor) -> Tensor:
    """If it is sharded, every rank must ask."""
    return tensor.full_tensor() if isinstance(tensor, DTensor) else tensor


def part(tensor: Tensor, like: Tensor) -> Tensor:
    """This rank's part of a tensor that every rank has."""
    if not isinstance(like, DTensor):
        return tensor
    return distribute_tensor(tensor, like.device_mesh, like.placements, src_data_rank=None)


def _layers(module: nn.Module) -> list[Any]:
    """The outermost blocks only."""
    if isinstance(module, GradientCheckpointingLayer):
        return [module]
    return [layer for child in module.children() for layer in _layers(child)]
