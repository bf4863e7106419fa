"""Why a call to the API server failed."""

from phoneyard import errors


class KubeError(errors.PhoneyardError):
    """There is no usable configuration, or the API server refused a call."""


class NotConfigured(KubeError, errors.NotAuthenticated):
    """The kubeconfig, the pod's service account or a credential plugin cannot be used."""


class NotFound(KubeError):
    """The object, its namespace or its kind does not exist."""


class Conflict(KubeError):
    """The object exists already, or has changed since it was read."""


class Forbidden(KubeError):
    """The credentials, a quota or an admission policy do not allow the call."""


class Invalid(KubeError):
    """The object is malformed."""


class KubeUnreachable(KubeError, errors.Unreachable):
    """No answer came, or the server is overloaded. A write may or may not have happened."""


def error_for(status: int) -> type[KubeError]:
    if status == 429 or status >= 500:
        return KubeUnreachable
    known = {400: Invalid, 401: Forbidden, 403: Forbidden, 404: NotFound, 409: Conflict}
    return {**known, 422: Invalid}.get(status, KubeError)
