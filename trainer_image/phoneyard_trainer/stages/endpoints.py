"""Opens an API that a run or a command names."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from phoneyard.api.collect import Teacher
from phoneyard.api.endpoint import Endpoint
from phoneyard.endpoint import Api, Budget, Chat, CostLimitReached, EndpointError, message
from phoneyard.errors import PhoneyardError
from phoneyard.phone import ImageSpec
from phoneyard_trainer.dialects import Dialect
from phoneyard_trainer.evaluation.contestants import Solo
from phoneyard_trainer.policy.policy import Policy
from phoneyard_trainer.policy.teacher import TeacherPolicy
from phoneyard_trainer.stages.problems import Blocked


@asynccontextmanager
async def open_endpoint(
    endpoint: Endpoint, role: str, budget: Budget | None = None
) -> AsyncIterator[Chat]:
    """Makes one small call first, so that a wrong key or model shows before phones are leased."""
    # `kubectl create secret --from-file` keeps the file's last newline, which no header may hold.
    key = os.environ.get(endpoint.key_variable or "", "").strip()
    api = Api(endpoint.url, endpoint.model, key, endpoint.price)
    async with Chat(
        api, timeout=endpoint.timeout_seconds, concurrency=endpoint.concurrency, budget=budget
    ) as chat:
        greeting = [message("user", ["Say OK."])]
        try:
            reply = await chat.complete(greeting, temperature=1, max_tokens=16, whole=False)
        except CostLimitReached:
            pass  # The work may be done already. If not, its first call says the same.
        except EndpointError as error:
            advice = "Check its url, model and key"
            if endpoint.key_variable and not key:
                advice += f" ({endpoint.key_variable} is not set)"
            if endpoint.key_variable:
                advice += ". A stage reads a new key after `phoneyard retry`"
            raise Blocked("EndpointUnavailable", f"the {role}: {error}. {advice}.") from error
        else:
            limited = budget and budget.limit is not None and endpoint.price
            if limited and not reply.usage.prompt_tokens:
                raise PhoneyardError(f"the {role} reports no tokens, so no cost limit can be kept")
        yield chat


def hosted_model(
    name: str,
    endpoint: Teacher,
    dialect: Dialect,
    image: ImageSpec,
    temperature: float,
    *,
    cloud: bool,
) -> Solo:
    @asynccontextmanager
    async def open_policy(budget: Budget) -> AsyncIterator[Policy]:
        async with open_endpoint(endpoint, f"endpoint {name}", budget) as chat:
            yield TeacherPolicy(chat, temperature, endpoint.max_reply_tokens)

    # Not the URL: a server that has moved is still the same policy. Nor the limit on replies,
    # since one that reaches it is never acted on.
    settings = repr((endpoint.model, dialect.name, dialect.instructions, image.size, cloud))
    return Solo(name, open_policy, dialect, image, settings, hosted=True, cloud=cloud)
