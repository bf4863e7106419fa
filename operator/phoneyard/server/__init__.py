"""What Phoneyard's servers share: TLS, typed errors, health and metrics."""

from phoneyard.server.calls import Context, answering, first_message, rpc
from phoneyard.server.health import Health
from phoneyard.server.identity import Identity
from phoneyard.server.listening import listening
from phoneyard.server.monitor import monitoring
from phoneyard.server.serving import serving, termination

__all__ = [
    "Context",
    "Health",
    "Identity",
    "answering",
    "first_message",
    "listening",
    "monitoring",
    "rpc",
    "serving",
    "termination",
]
