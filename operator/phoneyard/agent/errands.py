"""What the agent does to a phone on request, or to cure it. Each of these blocks."""

import time
from contextlib import suppress

from phoneyard.android import Device, PhoneFacts, scripts
from phoneyard.android.facts import BOOT_ID_SCRIPT
from phoneyard.errors import PhoneLost, StateError

SHUTDOWN_TIMEOUT = 60.0
_PULSES = 5


def identify(device: Device, facts: PhoneFacts) -> None:
    """For ten seconds. A tablet may have no vibrator, so only the screen must work."""
    vibrate = "vibrator_manager synced -f oneshot" if facts.api_level >= 31 else "vibrator vibrate"
    settings = scripts.open_app("com.android.settings", device.must(scripts.LIST_APPS).text)
    device.must(f"input keyevent KEYCODE_WAKEUP; {settings}")
    for _ in range(_PULSES):
        device.run(f"cmd {vibrate} 1000; sleep 2")


def reboot(device: Device, boot_id: str, verified: bool) -> None:
    """Returns once the phone is down, since it takes commands for a while after the order.

    A phone whose system server is stuck cannot give its fingerprint on a new connection. Its
    shell can still show that this is the same boot, which no other phone has.
    """
    if not verified and device.run(BOOT_ID_SCRIPT).text.strip() != boot_id:
        raise StateError("nothing shows that this is the admitted phone")
    device.reboot()
    deadline = time.monotonic() + SHUTDOWN_TIMEOUT
    with suppress(PhoneLost):
        while device.run(BOOT_ID_SCRIPT).text.strip() == boot_id:
            if time.monotonic() > deadline:
                raise StateError(f"the phone is still up {SHUTDOWN_TIMEOUT:g} s after the order")
            time.sleep(0.5)
