"""Serves phones to the farm, and owns their leases."""

from phoneyard.host.host import Host
from phoneyard.proto.status import PhoneStatus, State

__all__ = ["Host", "PhoneStatus", "State"]
