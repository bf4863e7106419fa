"""Who is calling the broker, and what RBAC lets them do."""

from phoneyard.broker.access.identities import Caller, Right
from phoneyard.broker.access.reviews import Access

__all__ = ["Access", "Caller", "Right"]
