"""The two ways in which published AndroidWorld results were measured."""

from dataclasses import dataclass

from phoneyard.api.pool import AndroidWorldProtocol


@dataclass(frozen=True, slots=True, kw_only=True)
class Protocol:
    max_steps: int | None
    """None: each task has a budget of its own."""
    must_finish: bool
    """An episode that the agent did not end scores 0."""
    swipes: bool
    """The server is patched to take a swipe between two points."""
    starts_at_home: bool
    """Home is pressed after a task's set-up, as well as before it."""
    first_pause: float | None
    pause: float | None
    """Seconds before a screenshot. None: the server waits until the UI tree stops changing."""


PROTOCOLS: dict[AndroidWorldProtocol, Protocol] = {
    "stock": Protocol(
        max_steps=None,
        must_finish=True,
        swipes=False,
        starts_at_home=True,
        first_pause=None,
        pause=None,
    ),
    "phonebuddy": Protocol(
        max_steps=50,
        must_finish=False,
        swipes=True,
        starts_at_home=False,
        first_pause=3,
        pause=5,
    ),
}
