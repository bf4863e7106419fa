"""Whether an app's account can be used, and how often."""

from pydantic import Field

from phoneyard.schema import Rule, Schema
from phoneyard.tasks import ScreenCheck, ShellCheck


class Obstacle(Schema):
    """A screen that only a person can get past, such as a login form or a captcha."""

    reason: str = Field(pattern="^[A-Z][A-Za-z0-9]*$", max_length=64)
    """What it means, in one CamelCase word, such as LoggedOut or Captcha."""
    screen: ScreenCheck


class Ready(Schema):
    """What holds while the account can be used: of the app's first screen, or of a command."""

    exactly_one_of = ("screen", "shell")

    screen: ScreenCheck | None = None
    shell: ShellCheck | None = None


class Readiness(Schema):
    """How to tell that the app is logged in. One that is not is withdrawn on that phone."""

    rules = (
        Rule(
            "ready",
            "give ready, obstacles or both",
            "has(self.ready) || size(self.obstacles) > 0",
            lambda readiness: bool(readiness.ready or readiness.obstacles),
        ),
    )

    ready: Ready | None = None
    obstacles: tuple[Obstacle, ...] = Field(default=(), max_length=16)
    """Looked for before an episode, and after each of its steps."""
    timeout_seconds: int = Field(default=10, ge=0, le=30)
    """How long the app may take to open and become ready."""


class RateLimit(Schema):
    """How often tasks may use the app on one phone."""

    episodes: int = Field(ge=1, le=100_000)
    """At most this many start in any one period."""
    period_seconds: int = Field(default=3600, ge=1, le=7 * 86_400)
    """The period's length."""
