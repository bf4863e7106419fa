"""AndroidWorld, through its own HTTP server, as a phone that serves its tasks."""

from phoneyard.android_world.phone import AndroidWorldPhone
from phoneyard.android_world.server import Server

__all__ = ["AndroidWorldPhone", "Server"]
