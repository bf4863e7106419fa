"""Checks what a stage has in the store against what its pods were told, and what they loaded."""

from collections import Counter
from collections.abc import Iterator, Sequence

from chaos.journal import Entry
from chaos.rules import NOT_LOST, NOT_TWICE, WHOLE, Violation
from chaos.witnesses import fingerprint
from phoneyard.phone import Episode
from phoneyard.store import Manifest, StageFolder, StoreError, StoreUnreachable


def check_stage(stage: StageFolder, entries: Sequence[Entry]) -> list[Violation]:
    """The stage may be running, as long as `entries` were read first."""
    own = [entry for entry in entries if entry.get("stage") == stage.uri]
    manifests = stage.manifests()
    episodes, found = [], []
    for shard in stage.shards():
        try:
            episodes += stage.read_shard(shard)
        except StoreUnreachable:
            raise
        except StoreError as error:
            found.append(Violation(NOT_LOST, f"shard {shard} cannot be read: {error}"))
    return [*found, *_kept(episodes, own), *_trained(manifests, episodes), *_loaded(own)]


def _kept(episodes: Sequence[Episode], entries: Sequence[Entry]) -> Iterator[Violation]:
    for id, times in Counter(episode.id for episode in episodes).items():
        if times > 1:
            yield Violation(NOT_TWICE, f"episode {id} is stored {times} times")
    kept = {episode.id: fingerprint(episode) for episode in episodes}
    for entry in entries:
        for id, written in entry["episodes"].items() if entry["event"] == "stored" else ():
            if kept.get(id) != written:
                fate = "has changed" if id in kept else "is not in the store"
                yield Violation(NOT_LOST, f"episode {id} was acknowledged, and {fate}")


def _trained(manifests: Sequence[Manifest], episodes: Sequence[Episode]) -> Iterator[Violation]:
    settled = Counter(group for each in manifests for group in (*each.used, *each.dropped))
    stored = {episode.group for episode in episodes}
    for group, times in settled.items():
        if times > 1:
            yield Violation(NOT_TWICE, f"group {group} was trained on or dropped {times} times")
        if group not in stored:
            yield Violation(NOT_LOST, f"a checkpoint names group {group}, which is not stored")


def _loaded(entries: Sequence[Entry]) -> Iterator[Violation]:
    for entry in (entry for entry in entries if entry["event"] == "loaded"):
        for name, digest in entry["found"].items():
            if digest != entry["listed"][name]:
                flaw = "with another" if digest else "without its"
                yield Violation(WHOLE, f"checkpoint {entry['key']} was loaded {flaw} {name}")
