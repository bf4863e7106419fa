"""Ways to break the product's guards, which show that the checks notice."""

import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from chaos.patches import Patch
from phoneyard.errors import PhoneyardError

Sound = Callable[..., Any]

_LATE_SECONDS = 3


async def _free_at_once(_: Sound, slot: Any) -> None:
    slot._enter("free")


def _without_owner(child: Sound, *arguments: object, **fields: object) -> Any:
    body = child(*arguments, **fields)
    del body["metadata"]["ownerReferences"]
    return body


def _ignore_failure(sound: Sound, *arguments: object) -> None:
    with suppress(PhoneyardError):
        sound(*arguments)


def _upload_the_last_late(upload: Sound, stage: Any, key: str, files: Any, folder: Path) -> None:
    *others, last = files
    upload(stage, key, others, folder)
    late = stage._file_key(key, last), (folder / last.name).read_bytes()
    threading.Timer(_LATE_SECONDS, stage._bucket.put, late).start()


async def _give_up(_: Sound, reporter: object, attempt: Sound) -> Any:
    try:
        return await attempt()
    except PhoneyardError as error:
        raise PhoneyardError(str(error)) from None


_SLOT = "phoneyard.host.slot:Slot"
_CHECKPOINTS = "phoneyard.store.checkpoints:CheckpointFolder"

IN_HOSTS = {
    "token": [Patch(f"{_SLOT}.admit", lambda admit, slot, token: slot.grant or admit(slot, token))],
    "scrub": [Patch(f"{_SLOT}._drain_and_scrub", _free_at_once)],
    "sequence": [Patch("phoneyard.host.grant:Grant.once", lambda *arguments: arguments[-1]())],
    "expiry": [Patch("phoneyard.host.lender:Lender._expire", lambda *_: None)],
}
IN_THE_OPERATOR = {
    "ownership": [Patch("phoneyard.controllers.pool_objects:child", _without_owner)],
}
IN_STAGES = {
    "acknowledgement": [
        Patch("phoneyard.store.episodes:EpisodeFolder.write_shard", _ignore_failure)
    ],
    "settled groups": [Patch("phoneyard_trainer.learn.schedule:settled", lambda *_: set())],
    # Writers and readers each guard against this, so both have to be broken.
    "manifest last": [
        Patch(f"{_CHECKPOINTS}._upload", _upload_the_last_late),
        Patch(f"{_CHECKPOINTS}._fetch", _ignore_failure),
    ],
    "waiting": [Patch("phoneyard_trainer.stages.reporter:Reporter.when_possible", _give_up)],
}
