"""Finds where the checkpoints of other runs are stored. No I/O."""

from collections.abc import Mapping

from phoneyard.api import RLRun
from phoneyard.api.checkpoints import Checkpoint, is_outside
from phoneyard.api.plan import Plan, Problem
from phoneyard.api.run_status import StageStatus
from phoneyard.store import stage_uri


def borrowed(plan: Plan) -> dict[str, Checkpoint]:
    """Those that the stage loads, by name."""
    parsed = {name: Checkpoint.parse(name) for name in plan.checkpoints if is_outside(name)}
    return {name: checkpoint for name, checkpoint in parsed.items() if checkpoint.run}


def locate(
    run: RLRun, plan: Plan, known: Mapping[str, str], others: Mapping[str, RLRun], bucket: str
) -> dict[str, str] | Problem:
    """The URI of each. A `known` one stays, though its run is deleted or made again."""
    uris = {}
    for name, checkpoint in borrowed(plan).items():
        if name in known:
            uris[name] = known[name]
            continue
        other = others.get(checkpoint.run or "")
        if why := _why_unavailable(checkpoint, other, run):
            return Problem(reason="CheckpointNotFound", message=f"cannot use {name}: {why}")
        assert other
        owner = other.metadata
        uri = stage_uri(bucket, owner.namespace, owner.name, owner.uid, checkpoint.place)
        uris[name] = uri if checkpoint.update is None else f"{uri}@{checkpoint.update}"
    return uris


def _why_unavailable(checkpoint: Checkpoint, other: RLRun | None, run: RLRun) -> str | None:
    if other is None:
        return (
            f"there is no run {checkpoint.run} in namespace {run.metadata.namespace}. "
            "If it was deleted, name the checkpoint by its s3:// URI."
        )
    if other.spec.storage != run.spec.storage:
        return "that run has another storage Secret. Name the checkpoint by its s3:// URI."
    learning = [stage.name for stage in other.spec.stages if stage.learns]
    if checkpoint.place not in learning:
        return f"the stages of that run that learn are: {', '.join(learning) or 'none'}."
    statuses = {status.name: status for status in other.status.stages}
    status = statuses.get(checkpoint.place, StageStatus(name=checkpoint.place))
    reached = checkpoint.update is not None and status.done > checkpoint.update
    if status.state != "Succeeded" and not reached:
        return f"that stage is {status.state}, and has yet to make it."
    return None
