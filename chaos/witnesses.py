"""Patches that make the product's own processes keep journals. They change nothing else."""

import hashlib
import os
import time
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from chaos.journal import Journal
from chaos.patches import Patch
from chaos.phones import WitnessedPhone
from phoneyard.errors import PhoneyardError
from phoneyard.phone import Episode

Sound = Callable[..., Any]


def fingerprint(episode: Episode) -> str:
    """Of what a learner takes from it."""
    content = episode.reward, [(step.reply, step.image) for step in episode.steps]
    return _digest(repr(content).encode())


def in_hosts(journal: Journal) -> list[Patch]:
    """A caller that does not sign is known by the token that it shows, right or wrong."""
    shown: ContextVar[str] = ContextVar("token")

    def add(sound: Sound, host: object, phone: object, **terms: object) -> None:
        sound(host, WitnessedPhone(phone, journal), **terms)

    def admit(sound: Sound, slot: object, token: str) -> Any:
        shown.set(f"token-{_digest(token.encode())}")
        return sound(slot, token)

    def call(sound: Sound, slot: object, grant: object, work: Sound, *sequence: object) -> Any:
        holder = shown.get()

        def signed(phone: WitnessedPhone) -> Any:
            with phone.called_by(holder):
                return work(phone)

        return sound(slot, grant, signed, *sequence)

    return [
        Patch("phoneyard.host.host:Host.add", add),
        Patch("phoneyard.host.slot:Slot.admit", admit),
        Patch("phoneyard.host.slot:Slot.call", call),
    ]


def in_stages(journal: Journal) -> list[Patch]:
    worker = int(os.environ["JOB_COMPLETION_INDEX"])

    async def play(sound: Sound, *arguments: object) -> Episode:
        began = time.monotonic()
        episode: Episode = await sound(*arguments)
        journal.write("played", environment=episode.environment, worker=worker, began=began)
        return episode

    def put(sound: Sound, *arguments: object) -> None:
        try:
            sound(*arguments)
        except PhoneyardError as error:
            journal.write("refused", error=str(error))
            raise

    def write_shard(sound: Sound, stage: Any, shard: str, episodes: Sequence[Episode]) -> None:
        sound(stage, shard, episodes)
        written = {episode.id: fingerprint(episode) for episode in episodes}
        journal.write("stored", stage=stage.uri, episodes=written)

    def commit(sound: Sound, stage: Any, *arguments: object) -> Any:
        manifest = sound(stage, *arguments)
        journal.write("committed", stage=stage.uri, key=manifest.key, used=manifest.used)
        return manifest

    def download(
        sound: Sound, stage: Any, manifest: Any, folder: Path, *, skip: Sequence[str] = ()
    ) -> None:
        sound(stage, manifest, folder, skip=skip)
        files = [f for f in manifest.files if not any(fnmatchcase(f.name, glob) for glob in skip)]
        found = {f.name: _sha256(folder / f.name) for f in files}
        listed = {f.name: f.sha256 for f in files}
        journal.write("loaded", stage=stage.uri, key=manifest.key, listed=listed, found=found)

    return [
        Patch("phoneyard_trainer.rollout.phones:play", play),
        Patch("phoneyard.store.bucket:Bucket.put", put),
        Patch("phoneyard.store.episodes:EpisodeFolder.write_shard", write_shard),
        Patch("phoneyard.store.checkpoints:CheckpointFolder.commit", commit),
        Patch("phoneyard.store.checkpoints:CheckpointFolder.download", download),
    ]


def _sha256(path: Path) -> str | None:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.exists() else None


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]
