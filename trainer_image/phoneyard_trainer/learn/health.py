"""The metrics of an RL update's groups, and the signs that a stage is learning nothing."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean

from phoneyard.api.plan import Problem
from phoneyard.api.rl import Rl
from phoneyard.errors import PhoneyardError
from phoneyard_trainer.learn.groups import Group
from phoneyard_trainer.learn.schedule import Batch, quotas
from phoneyard_trainer.left_out import warning_of_left_out

PATIENCE = 3
"""How many times in a row something must happen before it is reported."""


class AllGroupsFlat(PhoneyardError):
    """Playing on would only use up phones."""


def describe(rl: Rl, batch: Batch, version: int) -> dict[str, float]:
    """`success` and `reward` count flat groups too, so they are the policy's own."""
    metrics = _rates("", batch.fresh)
    for name in {group.id.environment for group in batch.fresh}:
        metrics |= _rates(f"/{name}", [g for g in batch.fresh if g.id.environment == name])
    used = Counter(group.id.environment for group in batch.used)
    if used:
        metrics |= {f"mix/{name}": used[name] / used.total() for name in rl.mix}
    for name, count in used.items():
        ages = [version - group.id.version for group in batch.used if group.id.environment == name]
        metrics[f"groups/{name}/used"] = count
        metrics[f"staleness/{name}"] = fmean(ages)
    return metrics | Counter(f"groups/{g.id.environment}/{why}" for g, why in batch.dropped.items())


def _rates(suffix: str, groups: Sequence[Group]) -> dict[str, float]:
    members = [member for group in groups for member in group.scored]
    if not members:
        return {}
    return {
        f"success{suffix}": fmean(member.verdict.success for member in members),
        f"reward{suffix}": fmean(member.reward or 0 for member in members),
        f"steps{suffix}": fmean(member.steps for member in members),
    }


class Health:
    """It starts afresh with each learner, so that a retried stage gets another chance."""

    def __init__(self, rl: Rl) -> None:
        self._rl = rl
        self._patience = min(PATIENCE, rl.updates)
        self._empty = 0
        self._barren: Counter[str] = Counter()
        self._metrics: dict[str, float] = {}
        self._left_out: Problem | None = None

    def note(self, batch: Batch, metrics: Mapping[str, float], version: int) -> None:
        """Raises once nothing has been learnt for `maxEmptyUpdates`, unless that was the last."""
        self._metrics |= metrics
        verdicts = (m.verdict for group in (*batch.used, *batch.dropped) for m in group.members)
        self._left_out = warning_of_left_out(verdicts) or self._left_out
        taught = {group.id.environment for group in batch.used if not group.is_flat(self._rl)}
        self._empty = 0 if taught else self._empty + 1
        for name in quotas(self._rl, version):
            self._barren[name] = 0 if name in taught else self._barren[name] + 1
        if self._empty >= self._rl.max_empty_updates and version + 1 < self._rl.updates:
            raise AllGroupsFlat(self._all_flat("every group", self._empty, "success"))

    def problem(self) -> Problem | None:
        if self._empty >= self._patience:
            message = self._all_flat("every group", self._empty, "success")
            return Problem(reason="AllGroupsFlat", message=message)
        if (gap := self._metrics.get("logprob_gap", 0)) > self._rl.max_logprob_gap:
            return Problem(
                reason="SamplerDiverged",
                message=f"the sampler's log-probabilities are {gap:.2g} from the learner's, on "
                "average. Check that the policy servers load each update, or lower learningRate "
                "or maxStaleness.",
            )
        for name, updates in self._barren.most_common(1):
            if updates >= self._patience:
                message = self._all_flat(f"every group of {name}", updates, f"success/{name}")
                return Problem(reason="EnvironmentYieldsNothing", message=message)
        return self._left_out

    def _all_flat(self, which: str, updates: int, metric: str) -> str:
        success = self._metrics.get(metric, 0)
        advice = "harder tasks or a higher temperature" if success > 0.5 else "easier tasks or SFT"
        return (
            f"{which} has been flat for {updates} updates, at {success:.0%} success, which "
            f"teaches nothing. Try {advice}."
        )
