"""Who gets an answer: requests of this site's own pages, from someone who has signed in."""

import ipaddress
from contextlib import suppress
from urllib.parse import urlsplit

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from phoneyard.dashboard.site import SITE, VIEWER
from phoneyard.errors import NotAuthenticated, Overloaded

MAX_REQUESTS_EACH = 256
_OPEN = ("/static/", "/sign-in", "/healthz")
_HEADERS = {
    # The hash is that of an empty <style>, to which the charts add their rules from script.
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; img-src 'self' blob:; font-src 'self'; "
        "style-src 'self' 'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    static = request.path.startswith("/static/")
    response.headers.setdefault(hdrs.CACHE_CONTROL, "no-cache" if static else "no-store")


@web.middleware
async def same_site(request: web.Request, handler: Handler) -> web.StreamResponse:
    if not _is_our_name(request):
        raise web.HTTPForbidden(
            text="This dashboard does not answer to that host name. `--allow-host` adds one.\n"
        )
    if _is_foreign(request):
        raise web.HTTPForbidden(text="Requests from other sites are refused.\n")
    return await handler(request)


@web.middleware
async def signed_in(request: web.Request, handler: Handler) -> web.StreamResponse:
    if request.path.startswith(_OPEN):
        return await handler(request)
    sessions, key = request.app[SITE].sessions, session_key(request)
    if not (viewer := sessions.find(key)):
        raise NotAuthenticated(
            "your session has ended: reload to sign in" if key else "sign in first"
        )
    if viewer.requests >= MAX_REQUESTS_EACH:
        raise Overloaded(f"{MAX_REQUESTS_EACH} of your requests are being answered already")
    request[VIEWER] = viewer
    viewer.requests += 1
    try:
        return await handler(request)
    except NotAuthenticated:
        await sessions.close(key)
        raise
    finally:
        viewer.requests -= 1


def cookie_name(request: web.Request) -> str:
    """Browsers share cookies between ports, and one machine may run several dashboards."""
    return f"phoneyard-session-{urlsplit(f'//{request.host}').port or 0}"


def session_key(request: web.Request) -> str:
    scheme, _, token = request.headers.get(hdrs.AUTHORIZATION, "").partition(" ")
    # A proxy in front may add a bearer token of its own.
    return request.cookies.get(cookie_name(request)) or (token if scheme == "Bearer" else "")


def _is_our_name(request: web.Request) -> bool:
    """Another site can point its own name at this server, but its name is never an address."""
    with suppress(ValueError):
        address = urlsplit(f"//{request.host}")
        name, _ = address.hostname or "", address.port
        return name in {"localhost", *request.app[SITE].hosts} or bool(ipaddress.ip_address(name))
    return False


def _is_foreign(request: web.Request) -> bool:
    """SameSite alone would trust every other port of this machine."""
    origin = request.headers.get(hdrs.ORIGIN)
    if origin is not None and origin not in (f"http://{request.host}", f"https://{request.host}"):
        return True
    if request.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin"):
        return False
    followed_a_link = request.headers.get("Sec-Fetch-Dest") == "document"
    return not (followed_a_link and request.method == hdrs.METH_GET)
