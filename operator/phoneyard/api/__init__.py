"""The resources of `phoneyard.dev/v1alpha1`, and what the operator and stage pods exchange."""

from phoneyard.api.meta import API_VERSION, GROUP, Condition, set_condition
from phoneyard.api.resources import MockAppPool, PhoneDevice, PhoneProfile, PhoneQuota, RLRun

__all__ = [
    "API_VERSION",
    "GROUP",
    "Condition",
    "MockAppPool",
    "PhoneDevice",
    "PhoneProfile",
    "PhoneQuota",
    "RLRun",
    "set_condition",
]
