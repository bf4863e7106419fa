"""PhoneDevice: one physical phone."""

from typing import Annotated

from pydantic import Field

from phoneyard.api.meta import GROUP, Status
from phoneyard.api.names import NamespaceOrAll, ObjectName, Unique
from phoneyard.api.setup import Scrub
from phoneyard.schema import Schema

STAND_IN_LABEL = f"{GROUP}/stand-in"

_HOST = r"[A-Za-z0-9][-A-Za-z0-9.]*|\[[0-9A-Fa-f:.]+\]"
_PORT = "[1-9][0-9]{0,3}|[1-5][0-9]{4}|6[0-4][0-9]{3}|65[0-4][0-9]{2}|655[0-2][0-9]|6553[0-5]"


class Tcp(Schema):
    """Only for a phone that adb reaches over TCP instead of USB."""

    address: str = Field(pattern=f"^({_HOST}):({_PORT})$", max_length=260)
    """Where the phone's adb daemon listens, as host:port."""
    node_name: ObjectName
    """The node whose agent connects to it."""


class PhoneDeviceSpec(Schema):
    """Whether, and by whom, the phone may be used."""

    admitted: bool = False
    """Until this is true, the phone is neither leased nor changed."""
    namespaces: Annotated[tuple[NamespaceOrAll, ...], Unique()] = Field(default=(), max_length=256)
    """Who may lease it. "*" is everyone, and an empty list is no one."""
    scrub: Scrub = Scrub()
    tcp: Tcp | None = None


class DeviceScreen(Schema):
    """The phone's screen, held upright."""

    width: int
    """In pixels."""
    height: int
    """In pixels."""


class PhoneDeviceStatus(Status):
    """What the node's agent sees."""

    node: str | None = None
    """The node that the phone is attached to."""
    serial: str | None = None
    """What adb calls it."""
    model: str | None = None
    """The maker's name for it."""
    android_version: str | None = None
    """The release, such as 14."""
    screen: DeviceScreen | None = None
    stand_in: bool = False
    """It is a mock phone that speaks adb's protocol, and no hardware."""
    state: str | None = None
    """What it is doing, in one CamelCase word, such as Free, Leased, Scrubbing or Offline."""
    holder: str | None = None
    """Who has leased it."""

    @property
    def ready(self) -> bool:
        condition = self.condition("Ready")
        return condition is not None and condition.status == "True"
