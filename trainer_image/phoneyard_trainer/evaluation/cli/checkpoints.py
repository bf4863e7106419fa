"""Runs a checkpoint that a command names, in the command's own process."""

import asyncio
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

import torch
from transformers.utils.logging import disable_progress_bar

from phoneyard.api.checkpoints import Checkpoint, is_outside
from phoneyard.api.model import ModelSpec
from phoneyard.api.stages import Rollout
from phoneyard.cli.stored import open_run
from phoneyard.endpoint import Budget
from phoneyard.errors import InvalidRequest
from phoneyard.store import Manifest, StageFolder, stage_in
from phoneyard_trainer.evaluation.contestants import Solo
from phoneyard_trainer.policy.local import LocalPolicy
from phoneyard_trainer.policy.policy import Policy
from phoneyard_trainer.stages import checkpoints
from phoneyard_trainer.stages.checkpoints import Weights
from phoneyard_trainer.stages.context import TINY, dialect_of, image_of
from phoneyard_trainer.stages.weights import read_model


def local_model(
    spec: ModelSpec, instructions: str | None, temperature: float, namespace: str | None
) -> Solo:
    name = spec.name
    stage: StageFolder | None = None
    manifest: Manifest | None = None
    if is_outside(name) and (wanted := Checkpoint.parse(name)).run:
        run, folder = open_run(wanted.run, namespace)
        if run.spec.model.prompt and instructions is None:
            raise InvalidRequest(
                f"{name} was trained with model.prompt; give that text as --prompt"
            )
        given = {field: value for field, value in spec if value}
        spec = run.spec.model.model_copy(update=given)
        stage = folder.stage(wanted.place)
        manifest = checkpoints.find_manifest(stage, name, wanted.update, plain=False)
    elif is_outside(name):
        stage, manifest = checkpoints.find_at(name)
    if manifest:
        if spec.dialect not in (None, manifest.dialect):
            raise InvalidRequest(f"{name} was trained in the dialect {manifest.dialect}")
        spec = spec.model_copy(update={"dialect": manifest.dialect})
    dialect = dialect_of(spec, instructions)

    def fetch(scratch: Path) -> Weights:
        if stage:
            return checkpoints.fetch_stored(stage, manifest, scratch)
        return Weights(checkpoints.fetch_model(f"{TINY}@0" if name == TINY else name, scratch))

    @asynccontextmanager
    async def open_policy(_: Budget) -> AsyncIterator[Policy]:
        if not sys.stderr.isatty():
            disable_progress_bar()
        device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        with tempfile.TemporaryDirectory() as scratch:
            weights = await asyncio.to_thread(fetch, Path(scratch))
            dialect.check(*weights.configs())
            model = read_model(spec, weights, device)
        yield LocalPolicy(
            model,
            partial(checkpoints.download, stage or stage_in(weights.base)),
            version=weights.version,
            temperature=temperature,
            max_tokens=dialect.max_reply_tokens,
            batch_size=Rollout().batch_size,
        )

    image = image_of(spec, dialect)
    # The name of a stage that is still training stands for newer weights at each start.
    version = manifest and manifest.key
    settings = repr(
        (version, dialect.name, dialect.instructions, dialect.max_reply_tokens, image.size)
    )
    return Solo(name, open_policy, dialect, image, settings)
