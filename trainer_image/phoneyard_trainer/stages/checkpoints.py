"""Finds a checkpoint by name, and fetches what a policy needs of it. It does not import torch."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from huggingface_hub import snapshot_download

from phoneyard.api.checkpoints import Checkpoint, is_outside
from phoneyard.api.names import INITIAL
from phoneyard.errors import PhoneyardError
from phoneyard.store import Manifest, StageFolder, Storage, stage_at
from phoneyard.store.manifest import LEARNER_FOLDER
from phoneyard_trainer.model.files import DESCRIPTION_FILES
from phoneyard_trainer.stages.context import TINY, Context
from phoneyard_trainer.stages.problems import Blocked

_MODEL_FILES = (*DESCRIPTION_FILES, "*.safetensors")


@dataclass(frozen=True, slots=True)
class Weights:
    base: Path
    """A Hugging Face model's folder."""
    adapter: Path | None = None
    """The folder of a PEFT adapter over it."""
    version: int = 0
    """The update of its stage."""

    def check(self, context: Context) -> None:
        """Refuse a model that does not fit the run's dialect."""
        context.dialect.check(*self.configs())

    def configs(self) -> tuple[dict[str, Any], dict[str, Any] | None]:
        """The model's, and its image processor's."""
        images = self._read("processor_config.json").get("image_processor")
        images = images or self._read("preprocessor_config.json") or None
        return self._read("config.json"), images

    def _read(self, name: str) -> dict[str, Any]:
        path = self.base / name
        try:
            return dict(json.loads(path.read_bytes())) if path.exists() else {}
        except (TypeError, ValueError) as error:
            raise PhoneyardError(f"the model's {name} is not a JSON object: {error}") from None


def find(context: Context, checkpoint: str) -> tuple[StageFolder, Manifest | None]:
    """There is no manifest for a plain folder at a URI, nor for a model that is in no store."""
    if _is_a_model(context, checkpoint):
        return context.folder, None
    name = name_of(context, checkpoint)
    wanted = Checkpoint.parse(context.plan.sources.get(name, name))
    place, update = wanted.place, wanted.update
    stage = stage_at(place, Storage.from_env()) if is_outside(place) else context.run.stage(place)
    return stage, find_manifest(stage, name, update, plain=is_outside(place))


def find_manifest(
    stage: StageFolder, name: str, update: int | None, *, plain: bool
) -> Manifest | None:
    """With `plain`, a folder that has no manifests may be a model's."""
    found = stage.head() if update is None else stage.manifest_at(update)
    if found and (found.final or update is not None):
        return found
    manifests = stage.manifests()
    if plain and not manifests and update is None:
        return None
    stem = name.partition("@")[0]
    last = ", ".join(f"{stem}@{manifest.update}" for manifest in manifests[-3:]) or "none"
    raise PhoneyardError(f"there is no checkpoint {name}; the stage's last are: {last}")


def require_head(context: Context) -> Manifest:
    if not (head := context.folder.head()):
        raise Blocked("AwaitingWeights", "The learner has yet to commit its first checkpoint.")
    return head


def locate(context: Context, checkpoint: str) -> str:
    """A name for a checkpoint that means the same in any run, as `Manifest.base` is."""
    if _is_a_model(context, checkpoint):
        return _locate_model(context)
    stage, manifest = find(context, checkpoint)
    return f"{stage.uri}@{manifest.update}" if manifest else stage.uri


def fetch(context: Context, checkpoint: str, scratch: Path, located: str = "") -> Weights:
    """What is not on this machine already goes under `scratch`.

    `located` is what `locate` gave earlier, when the hub may have had other weights.
    """
    if _is_a_model(context, checkpoint):
        return Weights(fetch_model(located or _locate_model(context), scratch))
    stage, manifest = find(context, checkpoint)
    if manifest:
        return fetch_manifest(context, stage, manifest, scratch)
    return fetch_stored(stage, None, scratch)


def fetch_manifest(
    context: Context, stage: StageFolder, manifest: Manifest, scratch: Path
) -> Weights:
    """With an adapter, the weights that it lies over are fetched too."""
    own = stage.uri == context.run.stage(stage.uri.rpartition("/")[2]).uri
    if not (own and manifest.is_adapter):
        return fetch_stored(stage, manifest, scratch)
    adapter = download(stage, manifest, scratch / "adapter")
    base = fetch(context, manifest.start, scratch / "base", manifest.base).base
    return Weights(base, adapter, manifest.update)


def fetch_stored(stage: StageFolder, manifest: Manifest | None, scratch: Path) -> Weights:
    """A checkpoint of any run, or without a manifest a plain model."""
    if manifest is None:
        scratch.mkdir(parents=True, exist_ok=True)
        if "config.json" not in stage.download_plain(scratch, _MODEL_FILES):
            raise PhoneyardError(f"there is no checkpoint {stage.uri}: no stage or model is there")
        return Weights(scratch)
    if not manifest.is_adapter:
        return Weights(download(stage, manifest, scratch), version=manifest.update)
    adapter = download(stage, manifest, scratch / "adapter")
    if is_outside(manifest.base):
        base = fetch_stored(*find_at(manifest.base), scratch / "base").base
    else:
        base = fetch_model(manifest.base, scratch / "base")
    return Weights(base, adapter, manifest.update)


def find_at(uri: str) -> tuple[StageFolder, Manifest | None]:
    wanted = Checkpoint.parse(uri)
    stage = stage_at(wanted.place, Storage.from_env())
    return stage, find_manifest(stage, uri, wanted.update, plain=True)


def download(stage: StageFolder, manifest: Manifest, folder: Path) -> Path:
    """Only the checkpoint's own whole weights or adapter, for a policy that has the rest."""
    stage.download(manifest, folder, skip=(f"{LEARNER_FOLDER}/*",))
    return folder


def name_of(context: Context, checkpoint: str) -> str:
    return context.plan.model.name if checkpoint == INITIAL else checkpoint


def _is_a_model(context: Context, checkpoint: str) -> bool:
    """It stands for a hub id, a folder or the tiny model, and is in no store."""
    return checkpoint == INITIAL and not is_outside(context.plan.model.name)


def _locate_model(context: Context) -> str:
    """A hub id gains a commit: that from which the stage's learner began, or else today's."""
    name = context.plan.model.name
    if name == TINY:
        return f"{TINY}@{context.plan.seed}"
    if Path(name).is_dir():
        return name
    if (head := context.folder.head()) and (head.start, head.model) == (INITIAL, name):
        return head.base
    # The hub's cache names a snapshot's folder after its commit.
    return f"{name.partition('@')[0]}@{_from_hub(name, ['config.json']).name}"


def fetch_model(name: str, scratch: Path) -> Path:
    if name.startswith(f"{TINY}@"):
        from phoneyard_trainer.model.tiny import build_tiny

        build_tiny(scratch, seed=int(name.partition("@")[2]))
        return scratch
    return Path(name) if Path(name).is_dir() else _from_hub(name, list(_MODEL_FILES))


def _from_hub(name: str, files: list[str]) -> Path:
    id, _, revision = name.partition("@")
    try:
        snapshot = snapshot_download(
            id, revision=revision or None, allow_patterns=files, ignore_patterns="*/*"
        )
        return Path(snapshot)
    # A download that breaks off raises the errors of whichever HTTP client the hub's release uses.
    except Exception as error:
        cause = str(error).partition("\n")[0] or type(error).__name__
        raise Blocked(
            "ModelNotFound",
            f"model.name {name!r} is not {TINY}, a folder, or a model that the Hugging Face hub "
            f"gives us ({cause}). Correct the name, or make the model available.",
        ) from error
