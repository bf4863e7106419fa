"""Our own two tables, as `export` writes them, or as another program does with fewer columns."""

from collections.abc import Iterator
from dataclasses import asdict, fields, replace
from functools import partial
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from phoneyard.phone import Episode, ModelCall, Step
from phoneyard.store import FORMAT_VERSION, shards
from phoneyard.store.format import check_name, stated_version
from phoneyard_trainer.data import screenshots
from phoneyard_trainer.data.conversations import CONVERSATION, IMAGE, images_of
from phoneyard_trainer.data.importers.records import Record, Unreadable, imported, located

_Row = dict[str, Any]

_BLANK = Step(image=b"", width=0, height=0, package="", action=None)
_STEP_DEFAULTS = {field.name: getattr(_BLANK, field.name) for field in fields(Step)}
_CALL_DEFAULTS = asdict(ModelCall(model=""))
_EPISODE_DEFAULTS = dict.fromkeys(shards.EPISODES.names) | shards.episode_row(
    imported("", "", [_BLANK], policy="parquet")
)


def read(file: Path, images: Path | None) -> Iterator[Record]:
    """`file` is one of `episodes/`. Only one episode's steps are in memory at a time."""
    rows = list(_rows(file, shards.EPISODES, required=("episode_id", "goal")))
    waiting = {row.get("episode_id"): row for row in rows}
    if len(waiting) < len(rows):
        raise Unreadable("two of its episodes have the same episode_id")
    for name in sorted({row.get("steps_file", file.name) for row in rows}):
        steps_file = file.resolve().parents[1] / "steps" / check_name("steps file", name)
        steps = _rows(steps_file, shards.STEPS, required=("episode_id", "image", "action"))
        seen = set()
        for id, its_steps in groupby(steps, lambda step: step.get("episode_id")):
            if id in seen:
                raise Unreadable(f"{steps_file}: the steps of episode {id!r} are not adjacent")
            if id in waiting and waiting[id].get("steps_file", file.name) == name:
                seen.add(id)
                convert = partial(_episode, waiting.pop(id), list(its_steps))
                yield Record(f"episode {id!r}", 1 - len(waiting) / len(rows), convert)
    for id, row in waiting.items():
        yield Record(f"episode {id!r}", 1, partial(_episode, row, []))


def _rows(file: Path, schema: pa.Schema, required: tuple[str, ...]) -> Iterator[_Row]:
    """The columns that we know, in our types. A null is left out, as a missing column is."""
    try:
        with pq.ParquetFile(file, pre_buffer=False, page_checksum_verification=True) as table:
            if int(stated_version(table) or FORMAT_VERSION) > FORMAT_VERSION:
                raise Unreadable(f"{file} has a newer format version: upgrade Phoneyard")
            if missing := [name for name in required if name not in table.schema_arrow.names]:
                raise Unreadable(f"{file} lacks the columns {', '.join(missing)}")
            known = pa.schema(field for field in schema if field.name in table.schema_arrow.names)
            for batch in table.iter_batches(64, columns=known.names, use_threads=False):
                for row in batch.cast(known).to_pylist():
                    yield _stated(row)
    except (pa.ArrowException, OSError) as error:
        raise Unreadable(f"{file} cannot be read as Parquet: {error}") from None


def _stated(row: _Row) -> _Row:
    return {name: value for name, value in row.items() if value is not None}


def _episode(row: _Row, step_rows: list[_Row]) -> Episode:
    if len(step_rows) != row.get("step_count", len(step_rows) or 1):
        raise Unreadable(f"its steps file has {len(step_rows)} of its steps")
    if all("step" in each for each in step_rows):
        step_rows.sort(key=itemgetter("step"))
    outcome = shards.outcome_of(_EPISODE_DEFAULTS | row | {"step_count": len(step_rows)})
    is_conversation = outcome.policy == CONVERSATION
    steps = [
        located(f"step {number}", partial(_step, each, is_conversation))
        for number, each in enumerate(step_rows)
    ]
    return replace(outcome, first_row=0).with_steps(steps)


def _step(row: _Row, is_conversation: bool) -> Step:
    # Calls are summed when the episode is stored, so none may hold a null.
    row["calls"] = [_CALL_DEFAULTS | _stated(call) for call in row.get("calls", ()) if call]
    step = shards.step_of({name: row.get(name, blank) for name, blank in _STEP_DEFAULTS.items()})
    if is_conversation and step.prompt.count(IMAGE) != len(images_of(step)):
        raise Unreadable(f"its prompt does not have one {IMAGE} for each image")
    if is_conversation and not step.image:
        return step
    more = tuple(screenshots.check(image).image for image in step.more_images)
    return replace(step, **screenshots.check(step.image)._asdict(), more_images=more)
