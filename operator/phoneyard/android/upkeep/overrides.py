"""What a shell can make a phone pretend: another screen, and another battery."""

import re
import shlex
from collections.abc import Iterator

from phoneyard.android.upkeep.batch import Leftover, Results, unreadable
from phoneyard.api.setup import Baseline

SCREEN_READS = ("wm size", "wm density")
BATTERY = "dumpsys battery"


def parse_override(results: Results, quantity: str) -> str | None:
    """What `size` or `density` is overridden to."""
    text = results.text(command := f"wm {quantity}")
    values = dict(re.findall(rf"^(Physical|Override) {quantity}: ([\dx]+)$", text, re.MULTILINE))
    if "Physical" not in values:
        raise unreadable(command, text)
    # Some phones go on printing an override after a reset, with the physical value.
    return None if values.get("Override") == values["Physical"] else values.get("Override")


def leftovers(results: Results, baseline: Baseline) -> Iterator[Leftover]:
    for quantity, wanted in (("size", baseline.size), ("density", baseline.density)):
        if (found := parse_override(results, quantity)) != wanted:
            yield Leftover(
                f"the screen's {quantity} is {found or 'its own'}, not {wanted or 'its own'}",
                (shlex.join(["wm", quantity, wanted or "reset"]),),
            )
    if "Battery Service state" not in (battery := results.text(BATTERY)):
        raise unreadable(BATTERY, battery)
    if "UPDATES STOPPED" in battery:
        yield Leftover("the battery's readings are frozen", ("dumpsys battery reset",))
