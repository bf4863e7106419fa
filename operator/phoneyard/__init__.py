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
        LeaseInfo,
        Notice,
        Waiting,
    )
    from phoneyard.errors import (
        AppUnavailable,
        InvalidAction,
        InvalidRequest,
        InvalidTask,
        LeaseLost,
        LeaseTimeout,
        NoEpisode,
        NoSuchLease,
        NotAuthenticated,
        Overloaded,
        PermissionDenied,
        PhoneLost,
        PhoneyardError,
        StateError,
        Unreachable,
        Unsatisfiable,
        Unsupported,
    )
    from phoneyard.phone import (
        Action,
        Bounds,
        CheckResult,
        ImageSpec,
        Node,
        Observation,
        Phone,
        PhoneInfo,
        Tool,
        Verdict,
    )
    from phoneyard.tasks import Task

__all__ = [
    "Action",
    "AppUnavailable",
    "AsyncClient",
    "AsyncLease",
    "AsyncLeasedPhone",
    "Bounds",
    "CheckResult",
    "Client",
    "ImageSpec",
    "InvalidAction",
    "InvalidRequest",
    "InvalidTask",
    "Lease",
    "LeaseInfo",
    "LeaseLost",
    "LeaseTimeout",
    "LeasedPhone",
    "NoEpisode",
    "NoSuchLease",
    "Node",
    "NotAuthenticated",
    "Notice",
    "Observation",
    "Overloaded",
    "PermissionDenied",
    "Phone",
    "PhoneInfo",
    "PhoneLost",
    "PhoneyardError",
    "StateError",
    "Task",
    "Tool",
    "Unreachable",
    "Unsatisfiable",
    "Unsupported",
    "Verdict",
    "Waiting",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Import on first use, lightest module first, so that only its users pay for gRPC."""
        if name in __all__:
            for module in ("errors", "phone", "tasks", "client"):
                if found := getattr(import_module(f"phoneyard.{module}"), name, None):
                    return found
        raise AttributeError(f"module 'phoneyard' has no attribute {name!r}")
