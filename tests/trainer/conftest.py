import dataclasses
import itertools
from contextlib import AsyncExitStack

import pytest
import torch
from support.farm import Farm
from support.trainer import tiny

from phoneyard.api.plan import Plan, Progress
from phoneyard.kube import Kube
from phoneyard_trainer.stages import reporter
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.reporter import Reporter
from phoneyard_world import World

_numbers = itertools.count()

# On a busy machine, threads that wait for each other make the tiny model many times slower.
torch.set_num_threads(1)

# A model with random weights solves nothing, so this one is won or lost by what the phone does.
COIN_TASK = """
id: coin
goal: Turn on Bluetooth
maxSteps: 1
checks: [{answer: never}]
"""


class Coin:
    """A mock phone whose verdicts alternate, so that no group is flat."""

    def __init__(self, phone, outcomes):
        self._phone, self._outcomes = phone, outcomes

    def __getattr__(self, name):
        return getattr(self._phone, name)

    def verify(self):
        return dataclasses.replace(self._phone.verify(), success=next(self._outcomes))


@dataclasses.dataclass
class Lab:
    """One run's stages in this process, on a real API server, broker, hosts and store."""

    api: Kube
    farm: Farm
    run: object
    model: dict
    environments: dict = dataclasses.field(default_factory=dict)
    name: str = dataclasses.field(default_factory=lambda: f"lab-{next(_numbers)}")

    def pool(self, name, count, tasks=None, wrap=lambda phone: phone, **options):
        phones = [wrap(World().phone(384, 768, id=f"{name}-{n}")) for n in range(count)]
        pool = {"name": name, "count": count}
        self.environments[name] = {"pool": pool, "tasks": tasks or {"suite": "starter"}}
        return self.farm.host(phones, pool=name, name=name, **options)

    async def coin_pool(self, name, count=1):
        await self.config_map(f"{self.name}-coin", {"coin.yaml": COIN_TASK})
        outcomes = itertools.cycle([True, False])
        tasks = {"configMap": f"{self.name}-coin"}
        self.pool(name, count, tasks, lambda phone: Coin(phone, outcomes))

    async def config_map(self, name, data):
        metadata = {"name": name, "namespace": "default"}
        await self.api.apply(
            {"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": data}
        )

    async def context(self, stage, key="worker-0", *, worker=0, workers=1, **fields):
        plan = Plan(
            namespace="default",
            run=self.name,
            uid="uid",
            seed=0,
            model=self.model,
            stage=stage,
            environments=[{"name": name, **spec} for name, spec in self.environments.items()],
            trainer={},
            rollout={"workers": workers},
            config_map=f"{self.name}-{stage['name']}",
            **{"start": "initial"} | fields,
        )
        await self.config_map(plan.config_map, {})
        return Context(plan, self.run, self.api, Reporter(self.api, plan, key), worker)

    async def replace_config_map(self, context):
        """As the operator does once someone has deleted it."""
        await self.api.delete("v1", "ConfigMap", context.plan.config_map, "default")
        await self.config_map(context.plan.config_map, {})

    async def progress(self, context, key="worker-0"):
        found = await self.api.get("v1", "ConfigMap", context.plan.config_map, "default")
        return Progress.model_validate_json(found.get("data", {}).get(key, "{}"))


@pytest.fixture
async def lab(control_plane, store, monkeypatch, tmp_path):
    monkeypatch.setattr(reporter, "RETRY_SECONDS", 0.1)
    async with AsyncExitStack() as stack:
        api = await stack.enter_async_context(Kube.connect(control_plane.kubeconfig))
        farm = stack.enter_context(Farm(control_plane))
        for name, value in farm.env.items():
            monkeypatch.setenv(name, value)
        tiny(tmp_path / "model")
        model = {"name": str(tmp_path / "model"), "dialect": "compact"}
        yield Lab(api, farm, store.run("default", "run", "uid"), model)
