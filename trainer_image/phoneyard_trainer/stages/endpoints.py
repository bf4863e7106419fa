"""Opens an API that a run names."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from phoneyard.api.endpoint import Endpoint
from phoneyard.endpoint import Api, Chat, EndpointError, message
from phoneyard_trainer.stages.problems import Blocked


@asynccontextmanager
async def open_endpoint(endpoint: Endpoint, role: str) -> AsyncIterator[Chat]:
    """Makes one small call first, so that a wrong key or model shows before phones are leased."""
    # `kubectl create secret --from-file` keeps the file's last newline, which no header may hold.
    key = os.environ.get(endpoint.key_variable or "", "").strip()
    api = Api(endpoint.url, endpoint.model, key, endpoint.price)
    async with Chat(
        api, timeout=endpoint.timeout_seconds, concurrency=endpoint.concurrency
    ) as chat:
        try:
            await chat.complete(
                [message("user", ["Say OK."])], temperature=1, max_tokens=16, whole=False
            )
        except EndpointError as error:
            advice = "Check its url, model and Secret"
            raise Blocked("EndpointUnavailable", f"the {role}: {error}. {advice}.") from error
        yield chat
