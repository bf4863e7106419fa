"""Turns a command's options into contestants."""

import math
import os
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, Self

from pydantic import ValidationError

from phoneyard.api.collect import Teacher
from phoneyard.api.model import ModelSpec
from phoneyard.errors import InvalidRequest, PhoneyardError, explain
from phoneyard_trainer.evaluation.cli.options import CLOUD_KEY_VARIABLE, KEY_VARIABLE
from phoneyard_trainer.evaluation.contestants import Duo, Solo
from phoneyard_trainer.stages.context import dialect_of, image_of
from phoneyard_trainer.stages.endpoints import hosted_model
from phoneyard_trainer.stages.prompts import MAX_PROMPT_BYTES, tidied


class _KeyedEndpoint(Teacher):
    variable: str

    @property
    def key_variable(self) -> str:
        return self.variable


@dataclass(frozen=True, kw_only=True)
class Lineup:
    """Each field is the option of that name."""

    checkpoint: Sequence[str] | None
    endpoint: Sequence[str] | None
    model: Sequence[str] | None
    key_env: Sequence[str] | None
    price: Sequence[str] | None
    dialect: str | None
    prompt: Path | None
    image_size: str | None
    max_reply_tokens: int | None
    temperature: float
    call_timeout: int
    cost_limit: float | None
    cloud_endpoint: str | None
    cloud_model: str | None
    cloud_key_env: str | None
    cloud_price: str | None
    cloud_dialect: str | None
    memory_tokens: int
    namespace: str | None

    @classmethod
    def among(cls, options: Mapping[str, Any]) -> Self:
        return cls(**{field.name: options[field.name] for field in fields(cls)})

    def __post_init__(self) -> None:
        if not (self.checkpoint or self.model):
            raise InvalidRequest("name a policy: --checkpoint, or --endpoint with --model")
        if self.endpoint and not self.model and not self.cloud_model:
            raise InvalidRequest("--endpoint needs --model")
        about_cloud = self.cloud_endpoint, self.cloud_key_env, self.cloud_price, self.cloud_dialect
        if any(about_cloud) and not self.cloud_model:
            raise InvalidRequest("the --cloud options need --cloud-model")
        if not math.isfinite(self.temperature + (self.cost_limit or 0)):
            raise InvalidRequest("--temperature and --cost-limit must be finite")
        names = Counter([*(self.checkpoint or ()), *(self.model or ()), self.cloud_model])
        if twice := next((name for name, count in names.items() if count > 1), None):
            raise InvalidRequest(f"{twice} is named twice, and a report could not tell them apart")

    def contestants(self) -> tuple[list[Solo], list[Duo]]:
        """Those that play alone, and the pairs. It may ask the cluster and the store."""
        alone = [*map(self._checkpoint, self.checkpoint or ()), *self._hosted()]
        if not self.cloud_model:
            return alone, []
        cloud = self._cloud(self.cloud_model)
        pairs = [
            Duo(f"{each.name}+{cloud.name}", each, cloud, self.memory_tokens) for each in alone
        ]
        return [*alone, cloud], pairs

    def api(
        self, flag: str, url: str, model: str, price: str | None, variable: str | None, usual: str
    ) -> Teacher:
        """`flag` starts the names of its options, and `usual` is its key's variable by default."""
        if variable and not os.environ.get(variable):
            # Not quoted, since someone may have given the key itself.
            raise InvalidRequest(f"{flag}key-env must name a variable that is set")
        if self.cost_limit is not None and not price:
            raise InvalidRequest(f"--cost-limit needs {flag}price, for {model}")
        if price and price.count(",") != 1:
            raise InvalidRequest(f"{flag}price is two numbers, as 1.25,10")
        given = {"url": url, "model": model, "timeoutSeconds": self.call_timeout}
        prices = price and dict(zip(("prompt", "reply"), price.split(","), strict=True))
        try:
            return _KeyedEndpoint.model_validate(
                given | {"price": prices or None, "variable": variable or usual}
            )
        except ValidationError as error:
            if error.errors()[0]["loc"] == ("url",):
                problem = "is http://HOST/PATH or https://HOST/PATH, without a password or a query"
                raise InvalidRequest(f"{flag}endpoint {problem}") from None
            raise InvalidRequest(f"{flag}{explain(error)}") from None

    def _checkpoint(self, name: str) -> Solo:
        try:
            from phoneyard_trainer.evaluation.cli.checkpoints import local_model

            return local_model(
                self._spec(name), self._instructions(), self.temperature, self.namespace
            )
        except ModuleNotFoundError as error:
            raise PhoneyardError(
                f"--checkpoint needs Phoneyard's `trainer` extra ({error})"
            ) from None

    def _hosted(self) -> list[Solo]:
        models = self.model or ()
        if models and not self.endpoint:
            raise InvalidRequest("--model needs --endpoint. For weights to run here: --checkpoint")
        several = len(set(self.endpoint or ())) > 1 and len(self.key_env or ()) < len(models)
        if several and (self.key_env or os.environ.get(KEY_VARIABLE)):
            raise InvalidRequest("give each --model a --key-env, or one key would go to two APIs")
        columns = [
            _for_each(flag, values, len(models))
            for flag, values in {
                "endpoint": self.endpoint,
                "price": self.price,
                "key-env": self.key_env,
            }.items()
        ]
        return [
            self._solo(
                self.api("--", url, model, price, variable, KEY_VARIABLE),
                self._spec(model),
                self._instructions(),
            )
            for model, url, price, variable in zip(models, *columns, strict=True)
        ]

    def _cloud(self, model: str) -> Solo:
        url, variable, usual = self.cloud_endpoint, self.cloud_key_env, CLOUD_KEY_VARIABLE
        if not url:
            if len(self.endpoint or ()) != 1:
                raise InvalidRequest("--cloud-model needs --cloud-endpoint")
            url, usual = (self.endpoint or ())[0], (self.key_env or [KEY_VARIABLE])[0]
        endpoint = self.api("--cloud-", url, model, self.cloud_price, variable, usual)
        if self.cloud_dialect:
            return self._solo(endpoint, ModelSpec(name=model, dialect=self.cloud_dialect), None)
        return self._solo(endpoint, self._spec(model), self._instructions())

    def _solo(self, endpoint: Teacher, spec: ModelSpec, instructions: str | None) -> Solo:
        if self.max_reply_tokens and spec.name != self.cloud_model:
            endpoint = endpoint.model_copy(update={"max_reply_tokens": self.max_reply_tokens})
        dialect = dialect_of(spec, instructions)
        cloud = self.cloud_model in (None, spec.name)
        image = image_of(spec, dialect)
        return hosted_model(spec.name, endpoint, dialect, image, self.temperature, cloud=cloud)

    def _spec(self, name: str) -> ModelSpec:
        size = re.fullmatch(r"(?P<width>\d+)x(?P<height>\d+)", self.image_size or "")
        if self.image_size and not size:
            raise InvalidRequest("--image-size is a width and a height, as 540x1200")
        given = {"name": name, "dialect": self.dialect, "maxReplyTokens": self.max_reply_tokens}
        try:
            return ModelSpec.model_validate(given | {"imageSize": size and size.groupdict()})
        except ValidationError as error:
            raise InvalidRequest(f"the model {name!r}: {explain(error)}") from None

    def _instructions(self) -> str | None:
        if self.prompt is None:
            return None
        try:
            with self.prompt.open("rb") as file:
                text = file.read(MAX_PROMPT_BYTES + 1)
            if len(text) > MAX_PROMPT_BYTES:
                raise InvalidRequest(f"{self.prompt} is larger than {MAX_PROMPT_BYTES >> 10} KiB")
            if not (instructions := tidied(text.decode())).strip():
                raise InvalidRequest(f"--prompt: {self.prompt} is empty")
            return instructions
        except UnicodeDecodeError:
            raise InvalidRequest(f"--prompt: save {self.prompt} in UTF-8") from None
        except OSError as error:
            raise InvalidRequest(f"--prompt: {error}") from None


def _for_each(flag: str, values: Sequence[str] | None, models: int) -> Sequence[str]:
    values = values or [""]
    if len(values) not in (1, models):
        raise InvalidRequest(f"give --{flag} once, or once for each --model")
    return list(values) * (models // len(values))
