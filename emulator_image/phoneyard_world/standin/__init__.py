"""Stand-in phones: mock phones that a real adb server takes for Android devices."""

from phoneyard_world.standin.device import StandIn

__all__ = ["StandIn"]
