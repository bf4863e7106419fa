"""Mock phones as adb sees them: stand-ins for Android devices, and the world's own phones."""

from phoneyard_world.standin.device import StandIn
from phoneyard_world.standin.hosted import MockPhoneWithAdb
from phoneyard_world.standin.unreliable import UnreliableStandIn

__all__ = ["MockPhoneWithAdb", "StandIn", "UnreliableStandIn"]
