"""Who plays in an evaluation: a model alone, or two as a device-cloud pair."""

from collections.abc import Callable, Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, replace

from phoneyard.endpoint import Budget
from phoneyard.phone import ImageSpec
from phoneyard_trainer.dialects import Dialect
from phoneyard_trainer.evaluation.device_cloud import DeviceCloudAgent
from phoneyard_trainer.policy.policy import Policy
from phoneyard_trainer.rollout.agents import ModelAgent


@dataclass(frozen=True, slots=True)
class Solo:
    name: str
    open: Callable[[Budget], AbstractAsyncContextManager[Policy]]
    dialect: Dialect
    image: ImageSpec
    settings: str = ""
    """What its name does not say of it. Its episodes are never mixed with those of others."""
    hosted: bool = False
    """It takes no memory here and no server of ours, so it can stay open throughout."""
    cloud: bool = False
    """Its calls count as the cloud's when it plays alone. Those of a pair's small model do not."""

    @property
    def models(self) -> tuple["Solo", ...]:
        return (self,)

    def agent(self, opened: Mapping[str, Policy]) -> ModelAgent:
        return ModelAgent(self.name, opened[self.name], self.dialect, cloud=self.cloud)


@dataclass(frozen=True, slots=True)
class Duo:
    name: str
    device: Solo
    cloud: Solo
    memory_tokens: int

    @property
    def models(self) -> tuple[Solo, ...]:
        return self.device, self.cloud

    @property
    def image(self) -> ImageSpec:
        return self.device.image

    @property
    def settings(self) -> str:
        return repr(([(each.name, each.settings) for each in self.models], self.memory_tokens))

    def agent(self, opened: Mapping[str, Policy]) -> DeviceCloudAgent:
        # One pair's cloud model may be the small model of another.
        device, cloud = replace(self.device, cloud=False).agent(opened), self.cloud.agent(opened)
        image = None if self.cloud.image == self.image else self.cloud.image
        return DeviceCloudAgent(self.name, device, cloud, self.memory_tokens, image)


Contestant = Solo | Duo
