"""What the store raises. A subclass marks a case that a caller can do something about."""

from phoneyard.errors import PhoneyardError


class StoreError(PhoneyardError):
    """The store refused, or what it holds cannot be read. The message names the cause."""


class StoreUnreachable(StoreError):
    """The store did not answer, or is overloaded. Making the same call again is safe."""


class StoreFull(StoreUnreachable):
    """Its disk or its quota is used up. The same call succeeds once there is room."""


class NotStored(StoreError):
    """There is no such object."""


class NewerFormat(StoreError):
    """A later release wrote this, in a format that only an upgrade can read."""


class CheckpointPruned(StoreError):
    """The checkpoint's files were removed in favour of newer ones."""


class LearnerReplaced(StoreError):
    """A later start of the learner has claimed the stage, so this one may commit no more."""
