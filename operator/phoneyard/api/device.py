"""PhoneDevice: one physical phone."""

from typing import Annotated

from pydantic import Field

from phoneyard.api.meta import GROUP, Status
from phoneyard.api.names import ObjectName, Unique
from phoneyard.api.profile import Terms
from phoneyard.api.setup import Baseline, Package
from phoneyard.schema import Schema

STAND_IN_LABEL = f"{GROUP}/stand-in"
PLACEHOLDER_LABEL = f"{GROUP}/placeholder"
"""Marks a PhoneDevice that only reports a phone which cannot be read yet."""
APP_LABEL_PREFIX = f"app.{GROUP}/"
"""With a package after it, marks a phone on which that declared app is ready."""

_Fingerprint = Annotated[str, Field(pattern="^[0-9a-f]{32}$", max_length=32)]
_HOST = r"[A-Za-z0-9][-A-Za-z0-9.]*|\[[0-9A-Fa-f:.]+\]"
_PORT = "[1-9][0-9]{0,3}|[1-5][0-9]{4}|6[0-4][0-9]{3}|65[0-4][0-9]{2}|655[0-2][0-9]|6553[0-5]"


class Tcp(Schema):
    """Only for a phone that adb reaches over TCP instead of USB."""

    address: str = Field(pattern=f"^({_HOST}):({_PORT})$", max_length=260)
    """Where the phone's adb daemon listens, as host:port."""
    node_name: ObjectName
    """The node whose agent connects to it."""


class Requests(Schema):
    """Raise a number to ask the agent for something once. `phoneyard devices` does."""

    reboot: int = Field(default=0, ge=0)
    """Restart the phone, once nobody holds it."""
    identify: int = Field(default=0, ge=0)
    """Make it vibrate and show its settings, once nobody holds it."""
    revoke: int = Field(default=0, ge=0)
    """Take it from its holder, who keeps the other phones of the lease."""


class PhoneDeviceSpec(Terms):
    """Whether, and by whom, the phone may be used. What is left out comes from its profiles."""

    admitted: bool = False
    """Until this is true, the phone is neither leased nor changed."""
    fingerprint: _Fingerprint | None = None
    """The one phone that is admitted. Left out, the agent fills it in before it changes any."""
    cordoned: bool = False
    """It gets no new holder, except for maintenance."""
    accepted_apps: Annotated[tuple[Package, ...], Unique()] = Field(default=(), max_length=1024)
    """Apps that join the baseline if the phone comes back with them, and do not quarantine it."""
    requests: Requests = Requests()
    tcp: Tcp | None = None


class DeviceScreen(Schema):
    """The phone's screen, held upright."""

    width: int
    """In pixels."""
    height: int
    """In pixels."""


class Finding(Schema):
    """Something that is wrong with a phone."""

    reason: str
    """What, in one CamelCase word."""
    message: str
    """What was seen, and what to do about it."""


class WithdrawnApp(Schema):
    """An app whose account needs a person."""

    package: str
    """Its application id."""
    reason: str
    """A CamelCase word, such as LoggedOut, and what was seen."""


class PhoneDeviceStatus(Status):
    """What the node's agent sees, and what it must remember when it restarts."""

    node: str | None = None
    """The node that the phone is attached to, or last was."""
    claimed: bool = False
    """That node's agent may be serving it, so no other node's may."""
    usb: str | None = None
    """The bus and the ports that lead to it, such as 1-2.3."""
    serial: str | None = None
    """What adb calls it."""
    fingerprint: str | None = None
    """Of the phone that this status is about. It is the same on any port and node."""
    other_fingerprint: str | None = None
    """Of another phone, which answers at its address."""
    boot_id: str | None = None
    """New each time the phone starts."""
    model: str | None = None
    """The maker's name for it."""
    android_version: str | None = None
    """The release, such as 14."""
    screen: DeviceScreen | None = None
    stand_in: bool = False
    """It is a mock phone that speaks adb's protocol, and no hardware."""
    state: str | None = None
    """What it is doing, in one CamelCase word, such as Free, Leased, Quarantined or Offline."""
    battery_percent: int | None = None
    """Its charge. This follows only a change of 5 or more, so that the status is seldom written."""
    holder: str | None = None
    """Who has leased it."""
    profiles: tuple[str, ...] = ()
    """The PhoneProfiles that apply to it."""
    namespaces: tuple[str, ...] = ()
    """Who may lease it, by its spec or those profiles."""
    quarantine: Annotated[tuple[Finding, ...], Unique("reason")] = ()
    """Why it is kept from holders."""
    unknown_apps: tuple[str, ...] = ()
    """Apps that it came back with, which are neither in its baseline nor declared."""
    withdrawn_apps: Annotated[tuple[WithdrawnApp, ...], Unique("package")] = ()
    """Declared apps that tasks cannot use now."""
    baseline: Baseline | None = None
    handled: Requests = Requests()
    """The last request of each kind that the agent has dealt with."""
    request_failure: str | None = None
    """Why the last request was not carried out."""

    @property
    def ready(self) -> bool:
        condition = self.condition("Ready")
        return condition is not None and condition.status == "True"
