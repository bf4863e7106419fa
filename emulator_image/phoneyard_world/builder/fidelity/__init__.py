"""How true a built app is to its recording."""

from phoneyard_world.builder.fidelity.page import render_page
from phoneyard_world.builder.fidelity.replay import Player, count_replayed

__all__ = ["Player", "count_replayed", "render_page"]
