"""What the stages that play a fixed list of episodes share."""

from collections.abc import Sequence

from phoneyard.api.plan import Problem, Score
from phoneyard.report import summarize
from phoneyard.report.judged import unscored
from phoneyard.store import Outcome
from phoneyard_trainer.left_out import warning_of_left_out
from phoneyard_trainer.rollout.recorder import Recorder
from phoneyard_trainer.stages.context import Context


def recorder_of(context: Context, settings: object) -> Recorder:
    return Recorder(
        context.folder,
        settings,
        lambda done, total: context.reporter.update(done=done, total=total),
        worker=context.worker,
        evaluates=context.plan.stage.eval is not None,
        reviewed=context.plan.stage.reviewed_environments,
        in_thread=context.reporter.in_thread,
    )


async def publish_scores(context: Context, outcomes: Sequence[Outcome]) -> None:
    results = summarize(context.plan.stage.name, outcomes)
    scores = tuple(Score.model_validate(each.model_dump(), extra="ignore") for each in results)
    await context.reporter.publish(scores=scores, warning=warning_about(outcomes))


def warning_about(outcomes: Sequence[Outcome]) -> Problem | None:
    """What a stage ends by saying, if a policy lacks some or all of its episodes."""
    fruitful = {(o.policy, o.environment) for o in outcomes if o.verdict.scored}
    barren = next((o for o in outcomes if (o.policy, o.environment) not in fruitful), None)
    if barren is None:
        return warning_of_left_out(each.verdict for each in unscored(outcomes))
    return Problem(
        reason="EnvironmentYieldsNothing",
        message=f"no episode of {barren.policy} in {barren.environment} was scored: "
        f"{barren.verdict.reason}. Mend that, and add the stage again under a new name.",
    )
