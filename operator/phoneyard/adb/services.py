"""Which of adbd's services the holder of a lease may open."""

import re

from phoneyard.errors import Unsupported

LONGEST_SERVICE = 0xFFFF
"""In bytes. A request to an adb server states its length in four hex digits."""

# An allow-list, because the farm's adb server reads each service before the phone does. It takes
# one that starts with `host` as an order to itself, and `reverse:` as leave to dial its own node.
_ALLOWED = re.compile(
    r"""
      shell(,[^:]*)?:.* | exec:.* | abb:.* | abb_exec:.*
    | sync: | framebuffer: | jdwp | track-jdwp | track-app
    | tcp:[0-9]+ | jdwp:[0-9]+ | local(abstract|reserved|filesystem)?:.+
    """,
    re.VERBOSE | re.DOTALL,
)

_REASONS = {
    "host": "it is a request to the farm's adb server",
    "reverse:": "the farm's adb server would dial out for it; use a forward",
    "reboot:": "it would take the phone off the farm",
    "root:": "it would take the phone off the farm",
    "unroot:": "it would take the phone off the farm",
    "tcpip:": "it would take the phone off the farm",
    "usb:": "it would take the phone off the farm",
}


def check_service(service: str) -> None:
    """Raises `Unsupported`, with the reason, unless a holder may open `service`."""
    if len(service.encode(errors="replace")) > LONGEST_SERVICE:
        reason = f"it is longer than {LONGEST_SERVICE} bytes"
    elif "\0" in service:
        reason = "it contains a NUL"
    elif _ALLOWED.fullmatch(service):
        return
    else:
        known = (why for prefix, why in _REASONS.items() if service.startswith(prefix))
        reason = next(known, "a lease has only shells, file transfer, forwards and debugging")
    raise Unsupported(f"the adb service {service[:60]!r} is refused: {reason}")
