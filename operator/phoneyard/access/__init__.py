"""Who this process is to Kubernetes, and how it finds the broker and proves that there."""

from phoneyard.access.discovery import BROKER_NAME, Endpoint
from phoneyard.access.login import Login

__all__ = ["BROKER_NAME", "Endpoint", "Login"]
