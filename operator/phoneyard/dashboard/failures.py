"""Turns an error into a page that says what to do, or into JSON for a script."""

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from phoneyard import errors, kube
from phoneyard.dashboard.guard import session_key
from phoneyard.dashboard.rendering import render
from phoneyard.dashboard.site import SITE, NoStorage
from phoneyard.store import NotStored, StoreError, StoreUnreachable

_KINDS: tuple[tuple[type[errors.PhoneyardError], int, str], ...] = (
    (errors.NotAuthenticated, 401, "Not signed in"),
    (errors.PermissionDenied, 403, "Not allowed"),
    (kube.Forbidden, 403, "Not allowed"),
    (kube.NotFound, 404, "Not found"),
    (NotStored, 404, "Not found"),
    (NoStorage, 404, "The store cannot be found"),
    (errors.Overloaded, 429, "Too many requests"),
    (kube.KubeUnreachable, 503, "The API server does not answer"),
    (errors.Unreachable, 503, "The broker does not answer"),
    (StoreUnreachable, 503, "The store does not answer"),
    (StoreError, 502, "The store cannot be used"),
    (errors.PhoneyardError, 400, "That cannot be done"),
)


def classify(error: errors.PhoneyardError) -> tuple[int, str]:
    """Its HTTP status, and a headline."""
    return next((status, title) for kind, status, title in _KINDS if isinstance(error, kind))


@web.middleware
async def explained(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except web.HTTPNotFound:
        status, title, message = 404, "Not found", "there is no such page"
    except errors.PhoneyardError as error:
        (status, title), message = classify(error), str(error)
    if "text/html" not in request.headers.get(hdrs.ACCEPT, ""):
        return web.json_response({"error": message}, status=status)
    # A form's address is no page, to come back to or to ask for again.
    page = request.method == hdrs.METH_GET
    if status == 401 and not request.app[SITE].sessions.find(session_key(request)):
        then = request.path_qs if page else "/"
        return render(request, "sign_in.html", status, problem="", next=then)
    # With a session, 401 is about the kubeconfig, whose plugin may work again.
    retry = page and (status >= 500 or status in (401, 429))
    values = {"code": status, "title": title, "message": message, "retry": retry}
    return render(request, "failure.html", status, **values)
