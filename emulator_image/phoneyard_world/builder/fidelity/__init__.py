"""How true a built app is to its recording."""

from phoneyard_world.builder.fidelity.page import render_page
from phoneyard_world.builder.fidelity.replay import Player, Tally

__all__ = ["Player", "Tally", "render_page"]
