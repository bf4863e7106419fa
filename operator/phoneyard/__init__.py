"""Lease phones, and train agents to use them."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from phoneyard.client import (
        AsyncClient,
        AsyncLease,
        AsyncLeasedPhone,
        Client,
        Lease,
        LeasedPhone,
    )
    from phoneyard.errors import (
        InvalidAction,
        InvalidTask,
        LeaseLost,
        NoEpisode,
        PhoneLost,
        PhoneyardError,
        Unsupported,
    )
    from phoneyard.phone import Action, ImageSpec, Node, Observation, Phone, PhoneInfo, Verdict
    from phoneyard.proto.errors import InvalidRequest, LeaseTimeout, Overloaded, Unreachable
    from phoneyard.tasks import Task

__all__ = [
    "Action",
    "AsyncClient",
    "AsyncLease",
    "AsyncLeasedPhone",
    "Client",
    "ImageSpec",
    "InvalidAction",
    "InvalidRequest",
    "InvalidTask",
    "Lease",
    "LeaseLost",
    "LeaseTimeout",
    "LeasedPhone",
    "NoEpisode",
    "Node",
    "Observation",
    "Overloaded",
    "Phone",
    "PhoneInfo",
    "PhoneLost",
    "PhoneyardError",
    "Task",
    "Unreachable",
    "Unsupported",
    "Verdict",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Import on first use, lightest module first, so that only its users pay for gRPC."""
        if name in __all__:
            for module in ("errors", "phone", "tasks", "proto.errors", "client"):
                if found := getattr(import_module(f"phoneyard.{module}"), name, None):
                    return found
        raise AttributeError(f"module 'phoneyard' has no attribute {name!r}")
