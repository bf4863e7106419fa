"""All that today's code reads from a stored run."""

import dataclasses
import hashlib
from datetime import datetime

from pydantic import BaseModel
from support.farm import on_loop
from support.trainer import CPU

from phoneyard_trainer.learn.ranks import Ranks
from phoneyard_trainer.stages.training import Training


def read(site):
    datasets = site.run.datasets
    return _plain(
        {
            "stages": {name: _stage(site, name) for name in site.run.stages()},
            "datasets": {
                each.reference: {"description": each, **_episodes(datasets.episodes(each))}
                for each in datasets.committed()
            },
        }
    )


def moments(site):
    """The size of each tensor of the optimizer's state, in a learner that has resumed `rl`."""
    context = site.context("rl", "learner")
    training = on_loop(Training.start(context, Ranks(CPU), context.plan.stage.rl))
    return sorted(float(each.double().norm()) for each in training.learner._state().values())


def _stage(site, name):
    stage = site.run.stage(name)
    copies = [copy for key, copy in site.config_map(name).items() if key.startswith("tasks.")]
    goals = sorted({outcome.goal for outcome in stage.outcomes()})
    return _episodes(stage) | {
        "manifests": stage.manifests(),
        "unpruned": [each.update for each in stage.unpruned()],
        "metrics": stage.metrics(),
        "labels": list(stage.labels().values()),
        "spent": stage.spent(),
        "workers": stage.presences(),
        "rubrics": list(filter(None, (stage.rubric("judge:model", goal) for goal in goals))),
        "tasks": [stage.read_tasks(copy) for copy in copies],
        "pins": {key: pin for key in site.config_map(name) if (pin := stage.read_pin(key))},
    }


def _episodes(folder):
    episodes = [episode for shard in folder.shards() for episode in folder.read_shard(shard)]
    indexed = folder.outcomes_at(folder.index().newest(1000)).values()
    return {
        "episodes": episodes,
        "indexed": {each.id: [each.written_at, each.totals] for each in indexed},
    }


def _plain(value):
    match value:
        case BaseModel():
            return value.model_dump(mode="json")
        case _ if dataclasses.is_dataclass(value):
            return {f.name: _plain(getattr(value, f.name)) for f in dataclasses.fields(value)}
        case dict():
            return {key: _plain(each) for key, each in value.items()}
        case tuple([int(), *_] | [float(), *_]) if len(value) > 4:
            return _plain(repr(value).encode())
        case list() | tuple():
            return [_plain(each) for each in value]
        case bytes():
            return hashlib.sha256(value).hexdigest()[:16]
        case datetime():
            return value.isoformat()
    return value
