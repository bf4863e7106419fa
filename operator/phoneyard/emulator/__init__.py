"""The sidecar of an emulator pod: it boots, snapshots, offers and retires one Android emulator."""

from phoneyard.emulator.console import Console
from phoneyard.emulator.machine import Machine
from phoneyard.emulator.sidecar import offer

__all__ = ["Console", "Machine", "offer"]
