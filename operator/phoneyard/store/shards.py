"""The two Parquet tables of a shard, and how episodes turn into them and back."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from datetime import UTC, datetime
from itertools import accumulate
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from phoneyard.phone import (
    Bounds,
    CheckResult,
    Episode,
    ModelCall,
    Node,
    Step,
    Tool,
    Totals,
    Verdict,
    parse_action,
)
from phoneyard.store.format import from_parquet, row_groups_of, to_parquet
from phoneyard.store.index import episode_key

ROW_GROUP_BYTES = 32 << 10
ROW_GROUP_STEPS = 128
"""A row group ends with the episode that takes it to either of these."""

_CHECK = pa.struct({"name": pa.string(), "passed": pa.bool_(), "detail": pa.string()})
_NODE = pa.struct(
    {
        "bounds": pa.struct(dict.fromkeys(Bounds._fields, pa.int32())),
        "text": pa.string(),
        "description": pa.string(),
        "id": pa.string(),
        "parent": pa.int32(),
        "clickable": pa.bool_(),
        "editable": pa.bool_(),
        "scrollable": pa.bool_(),
        "focused": pa.bool_(),
        "checked": pa.bool_(),
    }
)
_CALL = pa.struct(
    {
        "model": pa.string(),
        "role": pa.string(),
        "cloud": pa.bool_(),
        "prompt_tokens": pa.int64(),
        "reply_tokens": pa.int64(),
        "cost": pa.float64(),
        "seconds": pa.float64(),
        "reply": pa.string(),
    }
)
_TOOL = pa.struct(dict.fromkeys(("name", "description", "parameters"), pa.string()))
_SCORE = pa.struct({"name": pa.string(), "value": pa.float64()})
EPISODES = pa.schema(
    {
        "episode_id": pa.string(),
        "group_id": pa.string(),
        "environment": pa.string(),
        "task": pa.string(),
        "apps": pa.list_(pa.string()),
        "scope": pa.string(),
        "split": pa.string(),
        "human_steps": pa.int32(),
        "seed": pa.int64(),
        "goal": pa.string(),
        "system": pa.string(),
        "phone": pa.string(),
        "stand_in": pa.bool_(),
        "policy": pa.string(),
        "scored": pa.bool_(),
        "success": pa.bool_(),
        "progress": pa.float64(),
        "checks": pa.list_(_CHECK),
        "scores": pa.list_(_SCORE),
        "safety": pa.string(),
        "reason": pa.string(),
        "judged_by": pa.string(),
        "reward": pa.float64(),
        "seconds": pa.float64(),
        "prompt_tokens": pa.int64(),
        "reply_tokens": pa.int64(),
        "cost": pa.float64(),
        "calls": pa.int32(),
        "cloud_calls": pa.int32(),
        "cloud_steps": pa.int32(),
        "unchanged_screens": pa.int32(),
        "written_at": pa.timestamp("us", "UTC"),
        "shard": pa.string(),
        "steps_file": pa.string(),
        "first_row": pa.int32(),
        "step_count": pa.int32(),
    }
)
STEPS = pa.schema(
    {
        "steps_file": pa.string(),
        "episode_id": pa.string(),
        "step": pa.int32(),
        "image": pa.binary(),
        "width": pa.int32(),
        "height": pa.int32(),
        "package": pa.string(),
        "nodes": pa.list_(_NODE),
        "secure": pa.bool_(),
        "tools": pa.list_(_TOOL),
        "action": pa.string(),
        "thought": pa.string(),
        "annotated_by": pa.string(),
        "result": pa.string(),
        "error": pa.string(),
        "blocked": pa.bool_(),
        "prompt": pa.string(),
        "more_images": pa.list_(pa.binary()),
        "reply": pa.string(),
        "prompt_ids": pa.list_(pa.int32()),
        "sampled_ids": pa.list_(pa.int32()),
        "logprobs": pa.list_(pa.float64()),
        "policy_version": pa.int64(),
        "calls": pa.list_(_CALL),
        "seconds": pa.float64(),
    }
)
_NODE_FIELDS = _NODE.names
_CALL_FIELDS = _CALL.names
_TOOL_FIELDS = _TOOL.names
_STEP_FIELDS = [field.name for field in fields(Step)]
_TOTALS = [field.name for field in fields(Totals)]
_VERDICT_FIELDS = ("scored", "success", "progress", "safety", "reason")
_SHARED_FIELDS = (
    "environment",
    "task",
    "apps",
    "scope",
    "split",
    "human_steps",
    "seed",
    "goal",
    "system",
    "phone",
    "stand_in",
    "policy",
    "judged_by",
    "reward",
    "unchanged_screens",
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    """An episode without its steps, and where they are."""

    id: str
    group: str
    environment: str
    task: str
    apps: tuple[str, ...]
    scope: str
    split: str
    human_steps: int | None
    seed: int
    goal: str
    system: str = ""
    phone: str
    stand_in: bool
    policy: str
    verdict: Verdict
    judged_by: str
    reward: float | None
    unchanged_screens: int | None
    totals: Totals
    written_at: datetime
    shard: str
    steps_file: str
    first_row: int
    step_count: int

    @property
    def key(self) -> int:
        return episode_key(self.steps_file, self.id)

    def with_steps(self, rows: Sequence[Step], offset: int = 0) -> Episode:
        """The whole episode, given the rows of its steps file from `offset` on."""
        start = self.first_row - offset
        steps = tuple(rows[start : start + self.step_count])
        if len(steps) != self.step_count:
            raise ValueError(f"it lacks steps of episode {self.id!r}")
        return Episode(
            id=self.id,
            group=self.group,
            verdict=self.verdict,
            steps=steps,
            **_pick(self, _SHARED_FIELDS),
        )


def encode(shard: str, steps_file: str, episodes: Sequence[Episode]) -> tuple[bytes, bytes]:
    """Return the episodes file and the steps file."""
    shared = {"shard": shard, "steps_file": steps_file, "written_at": datetime.now(UTC)}
    starts = list(accumulate((len(episode.steps) for episode in episodes[:-1]), initial=0))
    placed = list(zip(episodes, starts, strict=True))
    episode_rows = [episode_row(episode) | shared | {"first_row": at} for episode, at in placed]
    step_rows = [
        _step_row(step) | {"steps_file": steps_file, "episode_id": episode.id, "step": index}
        for episode in episodes
        for index, step in enumerate(episode.steps)
    ]
    steps = pa.Table.from_pylist(step_rows, STEPS)
    groups = [steps.slice(start, count) for start, count in _row_groups(episodes)]
    return (
        to_parquet(EPISODES, [pa.Table.from_pylist(episode_rows, EPISODES)]),
        to_parquet(STEPS, groups),
    )


def decode_outcomes(content: bytes, part: slice = slice(None)) -> list[Outcome]:
    return [outcome_of(row) for row in from_parquet(EPISODES, content)[part].to_pylist()]


def decode_rows(content: bytes, rows: Sequence[int]) -> list[Outcome]:
    """Those of them that the file has."""
    table = from_parquet(EPISODES, content)
    return [outcome_of(each) for row in rows for each in table.slice(row, 1).to_pylist()]


def decode_steps(file: pq.ParquetFile, start: int, stop: int) -> list[Step]:
    """Some rows of a steps file. Only the row groups that hold them are read."""
    steps: list[Step] = []
    for group, first in row_groups_of(file.metadata, start, stop):
        rows = file.read_row_group(group, use_threads=False).select(_STEP_FIELDS)
        steps += map(step_of, rows[max(start - first, 0) : stop - first].to_pylist())
    return steps


def image_bytes(episode: Episode) -> int:
    return sum(len(step.image) + sum(map(len, step.more_images)) for step in episode.steps)


def size_in_memory(episode: Episode) -> int:
    """Roughly, in bytes."""
    tokens = sum(len(step.prompt_ids) + 2 * len(step.sampled_ids) for step in episode.steps)
    nodes = sum(len(step.nodes or ()) for step in episode.steps)
    return image_bytes(episode) + 40 * tokens + 400 * nodes + 2000 * (1 + len(episode.steps))


def _row_groups(episodes: Sequence[Episode]) -> Iterator[tuple[int, int]]:
    """Small, so that an episode can be fetched without the shard's other screenshots, but not so
    small that their descriptions outweigh them. Yields the first row and the length of each."""
    start = count = size = 0
    for episode in episodes:
        count += len(episode.steps)
        size += image_bytes(episode)
        if count >= ROW_GROUP_STEPS or size >= ROW_GROUP_BYTES:
            yield start, count
            start, count, size = start + count, 0, 0
    if count:
        yield start, count


def _pick(source: object, names: Sequence[str]) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names}


def episode_row(episode: Episode) -> dict[str, Any]:
    return {
        "episode_id": episode.id,
        "group_id": episode.group,
        "step_count": len(episode.steps),
        "checks": [_pick(check, _CHECK.names) for check in episode.verdict.checks],
        "scores": [{"name": name, "value": v} for name, v in episode.verdict.scores.items()],
        **_pick(episode.verdict, _VERDICT_FIELDS),
        **_pick(episode.totals, _TOTALS),
        **_pick(episode, _SHARED_FIELDS),
    }


def outcome_of(row: dict[str, Any]) -> Outcome:
    verdict = Verdict(
        checks=tuple(CheckResult(**_known(check, _CHECK.names)) for check in row.pop("checks")),
        scores={score["name"]: score["value"] for score in row.pop("scores")},
        **{name: row.pop(name) for name in _VERDICT_FIELDS},
    )
    row["apps"] = tuple(row["apps"])
    row["totals"] = Totals(**{name: row.pop(name) for name in _TOTALS})
    return Outcome(id=row.pop("episode_id"), group=row.pop("group_id"), verdict=verdict, **row)


def _step_row(step: Step) -> dict[str, Any]:
    row = _pick(step, _STEP_FIELDS)
    row["tools"] = [_pick(tool, _TOOL_FIELDS) for tool in step.tools]
    row["calls"] = [_pick(call, _CALL_FIELDS) for call in step.calls]
    if step.nodes is not None:
        row["nodes"] = [
            _pick(node, _NODE_FIELDS) | {"bounds": node.bounds._asdict()} for node in step.nodes
        ]
    if step.action is not None:
        row["action"] = json.dumps(step.action.to_call(), ensure_ascii=False)
    return row


def step_of(row: dict[str, Any]) -> Step:
    if row["nodes"] is not None:
        row["nodes"] = tuple(map(_node, row["nodes"]))
    if row["action"] is not None:
        row["action"] = parse_action(json.loads(row["action"]))
    for name in ("more_images", "prompt_ids", "sampled_ids", "logprobs"):
        row[name] = tuple(row[name])
    row["tools"] = tuple(Tool(**_known(tool, _TOOL_FIELDS)) for tool in row["tools"])
    row["calls"] = tuple(ModelCall(**_known(call, _CALL_FIELDS)) for call in row["calls"])
    return Step(**row)


def _node(struct: dict[str, Any]) -> Node:
    struct["bounds"] = Bounds(**struct["bounds"])
    return Node(**_known(struct, _NODE_FIELDS))


def _known(struct: dict[str, Any], names: Sequence[str]) -> dict[str, Any]:
    """Leave out the fields that a later release has added."""
    return {name: struct[name] for name in names}
