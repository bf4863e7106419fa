"""MockAppPool: pods that host mock phones."""

from typing import Any

from pydantic import Field

from phoneyard.api.meta import Status
from phoneyard.phone.observation import MAX_IMAGE_SIDE
from phoneyard.schema import Rule, Schema


class Screen(Schema):
    """The size at which phones are drawn, unless a caller asks for another."""

    rules = (
        Rule(
            "height",
            "a screen is 1.5 to 3 times as high as it is wide",
            "3 * self.width <= 2 * self.height && self.height <= 3 * self.width",
            lambda screen: 1.5 * screen.width <= screen.height <= 3 * screen.width,
        ),
    )

    width: int = Field(default=540, ge=1, le=MAX_IMAGE_SIDE)
    """In pixels."""
    height: int = Field(default=1200, ge=1, le=MAX_IMAGE_SIDE)
    """In pixels."""


class WorldRuntime(Schema):
    """Phoneyard's own mock apps, which need neither Android nor a browser."""

    phones_per_replica: int = Field(default=64, ge=1, le=10_000)
    """Phones in each pod."""
    screen: Screen = Screen()


class MockAppPoolSpec(Schema):
    """How many pods to run, and exactly one of `world`, `emulator` and `androidWorld`."""

    exactly_one_of = ("world", "emulator", "android_world")

    replicas: int = Field(default=1, ge=0, le=1000)
    """Pods. One that is taken away first waits for its leases to end."""
    world: WorldRuntime | None = None
    emulator: dict[str, Any] | None = None
    """Android emulators. This version cannot run them, and says so in the Ready condition."""
    android_world: dict[str, Any] | None = None
    """AndroidWorld. This version cannot run it, and says so in the Ready condition."""

    @property
    def capacity(self) -> int:
        """How many phones it has once every pod is ready."""
        return self.replicas * self.world.phones_per_replica if self.world else 0


class MockAppPoolStatus(Status):
    """What the operator sees."""

    replicas: int = 0
    """Pods that match the spec."""
    ready_replicas: int = 0
    """Those of them whose phones can be leased."""
    phones: int = 0
    """Phones in the ready pods, leased or free."""
    selector: str | None = None
    """The label selector of the pool's pods."""
