"""What every kind of stage works with."""

from dataclasses import dataclass
from functools import cached_property

from phoneyard.api.model import ModelSpec
from phoneyard.api.plan import Plan
from phoneyard.api.rlrun import Environment
from phoneyard.kube import Kube
from phoneyard.phone import ImageSpec
from phoneyard.store import RunFolder, StageFolder
from phoneyard_trainer.dialects import Dialect, get_dialect
from phoneyard_trainer.stages.reporter import Reporter

TINY = "builtin:tiny"


@dataclass(frozen=True)
class Context:
    plan: Plan
    run: RunFolder
    api: Kube
    reporter: Reporter
    worker: int = 0
    instructions: str | None = None
    """The text of `model.prompt`, once `with_prompt` has read it."""

    @cached_property
    def folder(self) -> StageFolder:
        return self.run.stage(self.plan.stage.name)

    @cached_property
    def dialect(self) -> Dialect:
        return dialect_of(self.plan.model, self.instructions)

    @property
    def environments(self) -> list[Environment]:
        """Those in which this worker has phones."""
        return [each for each in self.plan.environments if self.worker < each.count]

    @property
    def image(self) -> ImageSpec:
        return image_of(self.plan.model, self.dialect)

    @property
    def seed(self) -> str:
        """Each stage draws from a stream of its own."""
        return f"{self.plan.seed}/{self.plan.stage.name}"


def dialect_of(model: ModelSpec, instructions: str | None) -> Dialect:
    name = model.dialect or ("compact" if model.name == TINY else "phonebuddy")
    dialect = get_dialect(name, instructions, model.image_processor)
    dialect.max_reply_tokens = model.max_reply_tokens or dialect.max_reply_tokens
    return dialect


def image_of(model: ModelSpec, dialect: Dialect) -> ImageSpec:
    size = model.image_size
    return ImageSpec((size.width, size.height) if size else dialect.image_size)
