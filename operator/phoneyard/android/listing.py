"""The phones that an adb server sees, read from `host:devices-l`."""

import re
from typing import NamedTuple

# A serial is any text, padded to 22 columns, so only a known state shows where it ends.
_LINE = re.compile(
    r"""^(?P<serial>.{22,300}?)
    \ (?P<state>device|offline|unauthorized|authorizing|connecting|detached|no\ permissions
              |bootloader|recovery|rescue|sideload|host|unknown)
    (?:(?<=permissions).*?)??
    (?:\ (?:usb:)?(?P<usb>\d[\w.-]*))?
    (?:\ (?:product|model|device):.*)?
    \ transport_id:(?P<id>\d{1,20})$""",
    re.MULTILINE | re.VERBOSE,
)


class Attached(NamedTuple):
    serial: str
    """adb's name for the phone: its USB serial, which may be junk or shared, or its TCP address."""
    state: str
    """`device` when it is usable; otherwise adb's word for why not, such as `unauthorized`."""
    transport_id: int
    """Changes when a phone is plugged in again, but not when adb redials a TCP address."""
    usb: str = ""
    """The bus and the ports that lead to it, such as `1-2.3`. Empty over TCP."""


def parse_listing(listing: str) -> list[Attached]:
    return [
        Attached(line["serial"].rstrip(" "), line["state"], int(line["id"]), line["usb"] or "")
        for line in _LINE.finditer(listing)
    ]
