"""The rules that each name in a stage means something.

In CEL the stage is `s`, at index `i`. In Python a check gets the stage, the stages before it,
and the environments by name.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pydantic.alias_generators import to_camel

from phoneyard.api.checkpoints import is_outside
from phoneyard.api.names import INITIAL
from phoneyard.api.stages import Stage
from phoneyard.schema import Rule

_Check = Callable[[Stage, Sequence[Stage], Mapping[str, Any]], bool]
_WEIGHTS = f"{INITIAL}, an earlier stage that learns, run:RUN/STAGE or an s3:// URI"


def _of_each_stage(message: str, cel: str, check: _Check) -> Rule:
    def holds(spec: Any) -> bool:
        environments = {environment.name: environment for environment in spec.environments}
        return all(check(s, spec.stages[:i], environments) for i, s in enumerate(spec.stages))

    culprit = f"self.stages.transformList(i, s, !({cel}), s.name)[0]"
    return Rule(
        "stages",
        message,
        f"self.stages.all(i, s, {cel})",
        holds,
        f"'in stage %s, {message}'.format([{culprit}])",
    )


def _cel_is_weights(name: str) -> str:
    return (
        f"{name} == '{INITIAL}' || {name}.startsWith('run:') || {name}.startsWith('s3://') || "
        "self.stages.exists(j, t, j < i && (has(t.sft) || has(t.offlineRl) || has(t.rl)) && "
        f"({name} == t.name || {name}.startsWith(t.name + '@')))"
    )


def _is_weights(name: str, before: Sequence[Stage]) -> bool:
    made = any(t.learns and t.name == name.split("@")[0] for t in before)
    return made or name == INITIAL or is_outside(name)


def _data_is_recorded(field: str) -> Rule:
    def holds(stage: Stage, before: Sequence[Stage], _: object) -> bool:
        recorded = {t.name for t in before if t.collect or t.annotate}
        named = {data.stage for data in stage.recordings if data.stage}
        return not getattr(stage, field) or named <= recorded

    kind = to_camel(field)
    return _of_each_stage(
        f"{kind}.data must name earlier collect or annotate stages",
        f"!has(s.{kind}) || s.{kind}.data.all(d, !has(d.stage) || self.stages.exists(j, t, "
        "j < i && (has(t.collect) || has(t.annotate)) && t.name == d.stage))",
        holds,
    )


REFERENCE_RULES = (
    _of_each_stage(
        f"from must name {_WEIGHTS}",
        f"!has(s.from) || {_cel_is_weights('s.from')}",
        lambda s, before, _: s.from_ is None or _is_weights(s.from_, before),
    ),
    _of_each_stage(
        "collect.environments must name environments of this run, which need a pool unless a "
        "teacher or a checkpoint plays",
        "!has(s.collect) || s.collect.environments.all(n, self.environments.exists(e, "
        "e.name == n && (has(e.pool) || has(s.collect.teacher) || has(s.collect.checkpoint))))",
        lambda s, _, known: (
            not s.collect
            or all(
                n in known and (known[n].pool or s.collect.teacher or s.collect.checkpoint)
                for n in s.environments
            )
        ),
    ),
    _of_each_stage(
        f"collect.checkpoint must name {_WEIGHTS}",
        "!has(s.collect) || !has(s.collect.checkpoint) || "
        + _cel_is_weights("s.collect.checkpoint"),
        lambda s, before, _: (
            not s.collect or all(_is_weights(c, before) for c in s.played_checkpoints)
        ),
    ),
    *map(_data_is_recorded, ("annotate", "sft", "offline_rl")),
    _of_each_stage(
        "rl.mix must name environments of this run",
        "!has(s.rl) || s.rl.mix.all(n, self.environments.exists(e, e.name == n))",
        lambda s, _, known: not s.rl or set(s.environments) <= set(known),
    ),
    _of_each_stage(
        "eval.environments must name environments of this run",
        "!has(s.eval) || s.eval.environments.all(n, self.environments.exists(e, e.name == n))",
        lambda s, _, known: not s.eval or set(s.environments) <= set(known),
    ),
    _of_each_stage(
        f"each of eval.checkpoints must name {_WEIGHTS}",
        f"!has(s.eval) || s.eval.checkpoints.all(c, {_cel_is_weights('c')})",
        lambda s, before, _: not s.eval or all(_is_weights(c, before) for c in s.eval.checkpoints),
    ),
    Rule(
        "environments",
        "a reward.judge without an endpoint needs spec.judge, the model to serve",
        "has(self.judge) || self.environments.all(e, "
        "!has(e.reward) || !has(e.reward.judge) || has(e.reward.judge.endpoint))",
        lambda spec: bool(spec.judge) or not any(e.needs_judge_server for e in spec.environments),
    ),
)
