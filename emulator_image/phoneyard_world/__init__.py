"""Mock phones: apps as data, drawn without Android or a browser."""

from phoneyard_world.engine.phone import MockPhone
from phoneyard_world.engine.world import World
from phoneyard_world.spec import InvalidApp

__all__ = ["InvalidApp", "MockPhone", "World"]
