"""Calls to OpenAI-compatible APIs."""

from phoneyard.endpoint.chat import Chat
from phoneyard.endpoint.errors import EndpointError, EndpointRefused
from phoneyard.endpoint.messages import Message, message
from phoneyard.endpoint.responses import Api, Completion
from phoneyard.endpoint.usage import Budget, CostLimitReached, Usage

__all__ = [
    "Api",
    "Budget",
    "Chat",
    "Completion",
    "CostLimitReached",
    "EndpointError",
    "EndpointRefused",
    "Message",
    "Usage",
    "message",
]
