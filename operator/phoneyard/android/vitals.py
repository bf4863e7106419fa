"""How a phone's battery and storage are doing, read with commands that change nothing."""

import re
from dataclasses import dataclass

from phoneyard.android.device import TIMEOUT, Device
from phoneyard.errors import StateError

_SCRIPT = "dumpsys battery; df -k /data"
_HEALTH = {2: "good", 3: "overheat", 4: "dead", 5: "over-voltage", 6: "failure", 7: "cold"}
_HEADER = "Current Battery Service state:"
_FIELD = re.compile(r"^ +(present|level|scale|temperature|health): (-?\w{1,9})\r?$", re.MULTILINE)
# The mount point is often /data/user/0, and a long device name can push the rest to the next line.
_FREE = re.compile(r"\s\d+ +\d+ +(\d{1,18}) +\d+% +/data\S*\r?$", re.MULTILINE)


@dataclass(frozen=True, slots=True, kw_only=True)
class Battery:
    percent: int
    celsius: float
    health: str = "good"
    """Android's word: `good`, `overheat`, `dead`, `over-voltage`, `failure`, `cold`, `unknown`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Vitals:
    battery: Battery | None
    """None for a phone that runs without one, and while `frozen`."""
    frozen: bool = False
    """Someone has run `dumpsys battery set`, so Android reports made-up values."""
    free_bytes: int | None
    """On the data partition. None if `df` does not say."""


def read_vitals(device: Device, timeout: float = TIMEOUT) -> Vitals:
    """Android's system server has to answer this, so it also shows that the phone is alive."""
    result = device.run(_SCRIPT, timeout)
    return parse_vitals(result.text if _HEADER in result.text else result.complaint)


def parse_vitals(text: str) -> Vitals:
    frozen = "(UPDATES STOPPED" in text
    battery = _parse_battery(text)
    free = _FREE.search(text)
    return Vitals(
        battery=None if frozen else battery,
        frozen=frozen,
        free_bytes=int(free[1]) * 1024 if free else None,
    )


def _parse_battery(text: str) -> Battery | None:
    # A maker's own block may follow and repeat a key, so the first of each counts.
    fields = dict(reversed(_FIELD.findall(text.partition(_HEADER)[2])))
    if fields.get("present") == "false":
        return None
    try:
        return Battery(
            percent=100 * int(fields["level"]) // int(fields["scale"]),
            celsius=int(fields["temperature"]) / 10,
            health=_HEALTH.get(int(fields["health"]), "unknown"),
        )
    except (KeyError, ValueError, ZeroDivisionError):
        raise StateError(f"`dumpsys battery` says {text.strip()[:120]!r}") from None
