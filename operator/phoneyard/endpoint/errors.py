"""The ways in which a call fails."""

from phoneyard.errors import PhoneyardError


class EndpointError(PhoneyardError):
    """The API gave no usable answer."""

    pause: float | None = None
    """How long it asked to be left alone."""


class EndpointRefused(EndpointError):
    """The API will not take this request, so trying again would not help."""
