"""Puts the state of a run's stages into words: columns, a condition, and events. No I/O."""

from collections.abc import Sequence
from datetime import datetime

from phoneyard.api import RLRun, set_condition
from phoneyard.api.meta import Truth
from phoneyard.api.plan import Score
from phoneyard.api.run_status import RLRunStatus, StageStatus
from phoneyard.controllers.decision import Event, one_line

_AS_ASKED = ("Queued", "Suspended")


def summarize(run: RLRun, stages: tuple[StageStatus, ...], now: datetime) -> RLRunStatus:
    reached = next((stage for stage in stages if stage.state != "Succeeded"), stages[-1])
    scored = [stage for stage in stages if stage.state == "Succeeded" and stage.scores]
    generation = run.metadata.generation
    truth, reason, message = _verdict(reached)
    if truth == "True":
        warnings = (f", but in {stage.name}, {stage.message}" for stage in stages if stage.reason)
        message += next(warnings, "")
    return RLRunStatus(
        observed_generation=generation,
        conditions=set_condition(
            run.status.conditions,
            "Succeeded",
            truth,
            reason,
            message,
            generation=generation,
            now=now,
        ),
        stage=reached.name,
        progress=f"{reached.done}/{reached.total} {reached.unit}" if reached.total else None,
        results=_in_short(scored[-1].scores) if scored else None,
        stages=stages,
    )


def transitions(old: RLRunStatus, new: RLRunStatus) -> list[Event]:
    known = {stage.name: stage for stage in old.stages}
    events = []
    for stage in new.stages:
        before = known.get(stage.name, StageStatus(name=stage.name))
        if stage.edits != before.edits:
            how = "was edited" if before.state != "Failed" else "is tried again"
            events.append(Event("StageRestarted", f"stage {stage.name} {how}, from what it stored"))
        if (stage.state, stage.reason) != (before.state, before.reason):
            events += _entering(stage, before)
    was, now = old.condition("Succeeded"), new.condition("Succeeded")
    if now and now.status == "True" and not (was and was.status == "True"):
        events.append(Event("Succeeded", new.results or now.message))
    return events


def _verdict(reached: StageStatus) -> tuple[Truth, str, str]:
    match reached.state:
        case "Succeeded":
            return "True", "Succeeded", "every stage has succeeded"
        case "Failed":
            advice = "Edit the stage, or run `phoneyard retry`, to try again."
            cause = (reached.message or "").rstrip(".")
            return "False", "Failed", f"stage {reached.name} failed: {cause}. {advice}"
        case "Waiting":
            return (
                "Unknown",
                reached.reason or "Waiting",
                f"stage {reached.name}: {reached.message}",
            )
        case _:
            warning = f", but {reached.message}" if reached.reason else ""
            return "Unknown", "Running", f"stage {reached.name} is running{warning}"


def _entering(stage: StageStatus, before: StageStatus) -> list[Event]:
    match stage.state:
        case "Running" if stage.reason:
            return [Event(stage.reason, _verdict(stage)[2], warning=True)]
        case "Running" if before.start_time:
            return [Event("StageResumed", f"stage {stage.name} goes on")]
        case "Running":
            return [Event("StageStarted", f"stage {stage.name} has started")]
        case "Succeeded" if stage.reason:
            ended = f"stage {stage.name} has succeeded, but {stage.message}"
            return [Event(stage.reason, ended, warning=True)]
        case "Succeeded":
            results = f": {_in_short(stage.scores)}" if stage.scores else ""
            return [Event("StageSucceeded", f"stage {stage.name} has succeeded{results}")]
        case "Failed":
            return [Event("StageFailed", _verdict(stage)[2], warning=True)]
        case "Waiting" if stage.reason != "Stopping":
            return [Event(*_verdict(stage)[1:], warning=stage.reason not in _AS_ASKED)]
        case _:
            return []


def _in_short(scores: Sequence[Score]) -> str:
    """Such as `mock: initial 2%, sft 41%; real: initial 0%, sft 25%`."""
    rates: dict[str, list[str]] = {}
    for score in scores:
        rate = "unscored" if score.success is None else f"{score.success:.0%}"
        rates.setdefault(score.environment, []).append(f"{score.checkpoint} {rate}")
    return one_line("; ".join(f"{name}: {', '.join(each)}" for name, each in rates.items()))
