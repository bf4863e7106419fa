"""Records an app by using it."""

from phoneyard_world.builder.explore.caution import load_guards
from phoneyard_world.builder.explore.session import Session

__all__ = ["Session", "load_guards"]
