"""Writes episodes and checkpoints to a local folder, for other programs."""

import hashlib
import json
from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from phoneyard.cli.folders import new_folder
from phoneyard.errors import PhoneyardError
from phoneyard.store import EpisodeFolder, Manifest, StageFolder
from phoneyard.store.manifest import LEARNER_FOLDER
from phoneyard_trainer.data.conversations import CONVERSATION, IMAGE
from phoneyard_trainer.data.rows import Example
from phoneyard_trainer.data.screenshots import suffix
from phoneyard_trainer.data.sources import Lessons, is_demonstration
from phoneyard_trainer.dialects.dialect import Message

RECORDS_FILE = "data.jsonl"

_CATALOGUE = {
    "phoneyard": {
        "file_name": RECORDS_FILE,
        "formatting": "sharegpt",
        "columns": {"messages": "conversations", "system": "system", "images": "images"},
    }
}
_ROLES = {"user": "human", "assistant": "gpt"}

Track = Callable[[list[str]], Iterator[str]]
"""Goes through shards, and may show how far it is."""


def export_checkpoint(stage: StageFolder, manifest: Manifest, target: Path) -> None:
    with new_folder(target) as folder:
        stage.download(manifest, folder, skip=(f"{LEARNER_FOLDER}/*",))


def export_parquet(source: EpisodeFolder, target: Path, track: Track = iter) -> int:
    """Every episode. Returns the number of shards."""
    shards = _shards(source)
    with new_folder(target) as folder:
        for shard in track(shards):
            source.download_shard(shard, folder)
    return len(shards)


def export_sharegpt(
    source: EpisodeFolder, lessons: Lessons, target: Path, track: Track = iter
) -> tuple[int, int]:
    """What SFT would imitate. Returns the records written, and the steps that could not be."""
    shards = _shards(source)
    written = skipped = 0
    with new_folder(target) as folder, (folder / RECORDS_FILE).open("w", encoding="utf-8") as sink:
        for episode in (e for shard in track(shards) for e in source.read_shard(shard)):
            rows = lessons(episode) if is_demonstration(episode) else []
            skipped += rows.count(None)
            # A conversation's last row holds the whole of it.
            for row in filter(None, rows[-1:] if episode.policy == CONVERSATION else rows):
                print(json.dumps(_record(row, folder), ensure_ascii=False), file=sink)
                written += 1
        if not written:
            raise PhoneyardError(
                f"{source.uri} has no successful episode that {lessons.dialect.name} can write"
            )
        (folder / "dataset_info.json").write_text(json.dumps(_CATALOGUE, indent=2))
    return written, skipped


def _record(row: Example, folder: Path) -> dict[str, Any]:
    messages = row.prompt.messages()
    system = [part for message in messages if message.role == "system" for part in message.content]
    said = [message for message in messages if message.role != "system"]
    # ShareGPT's turns alternate, and UI-TARS's do not.
    turns = [
        Message(role, tuple(part for message in run for part in message.content))
        for role, run in groupby(said, lambda message: message.role)
    ]
    turns.append(Message("assistant", (row.reply,)))
    images = [part for turn in turns for part in turn.content if isinstance(part, bytes)]
    return {
        "system": "".join(map(_text, system)),
        "conversations": [
            {"from": _ROLES[turn.role], "value": "".join(map(_text, turn.content))}
            for turn in turns
        ],
        "images": [_save(image, folder) for image in images],
    }


def _text(part: str | bytes) -> str:
    """A mark that is only text, in a goal say, must not be taken for an image."""
    if isinstance(part, bytes):
        return IMAGE
    return part.replace(IMAGE, f"<\N{ZERO WIDTH SPACE}{IMAGE[1:]}")


def _save(image: bytes, folder: Path) -> str:
    digest = hashlib.sha256(image).hexdigest()[:32]
    name = f"images/{digest[:2]}/{digest}{suffix(image)}"
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(image)
    return name


def _shards(source: EpisodeFolder) -> list[str]:
    if shards := source.shards():
        return shards
    raise PhoneyardError(f"there are no episodes in {source.uri}")
