"""Signing in and out, and choosing a namespace."""

import re
from contextlib import suppress
from urllib.parse import parse_qsl

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from phoneyard.dashboard.failures import classify
from phoneyard.dashboard.guard import cookie_name, session_key
from phoneyard.dashboard.rendering import render, see
from phoneyard.dashboard.site import SITE, VIEWER
from phoneyard.dashboard.visit import NAMESPACE, NS
from phoneyard.errors import InvalidRequest, PhoneyardError
from phoneyard.kube import Forbidden

_OWN_PATH = re.compile(r"/ns/[!-~]*")

routes = web.RouteTableDef()


@web.middleware
async def token_in_address(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Trade the printed token for a cookie, which takes it out of the address bar."""
    # A Kubernetes token must never be in an address, which proxies log.
    if "token" not in request.query or request.app[SITE].shared:
        return await handler(request)
    then = str(request.rel_url.without_query_params("token"))
    return await _sign_in(request, request.query["token"], then)


@routes.get("/sign-in")
async def form(request: web.Request) -> web.Response:
    return render(request, "sign_in.html", problem="", next="/")


@routes.post("/sign-in")
async def sign_in(request: web.Request) -> web.Response:
    # `request.post()` would take a stranger's uploads, and fails on a charset that it lacks.
    fields = dict(parse_qsl((await request.read()).decode(errors="replace")))
    return await _sign_in(request, fields.get("token", ""), fields.get("next", ""))


@routes.post("/sign-out")
async def sign_out(request: web.Request) -> web.Response:
    await request.app[SITE].sessions.close(session_key(request))
    response = see("/sign-in")
    response.del_cookie(cookie_name(request))
    return response


@routes.get("/")
@routes.get(NS)
async def home(request: web.Request) -> web.Response:
    usual = request.query.get("namespace", request.app[SITE].namespace).strip()
    namespace = request.match_info.get("namespace", usual)
    if not re.fullmatch(NAMESPACE, namespace):
        raise InvalidRequest("a namespace is up to 63 lower-case letters, digits and hyphens")
    return see(f"/ns/{namespace}/farm")


@routes.get(f"{NS}/namespaces")
async def namespaces(request: web.Request) -> web.Response:
    found = []
    with suppress(Forbidden):
        found = await request[VIEWER].kube.list("v1", "Namespace")
    names = [each["metadata"]["name"] for each in found]
    return render(request, "namespaces.html", names=[n for n in names if not n.startswith("kube-")])


@routes.get("/healthz")
async def healthz(_: web.Request) -> web.Response:
    return web.Response(text="ok\n")


async def _sign_in(request: web.Request, token: str, then: str) -> web.Response:
    then = then if _OWN_PATH.fullmatch(then) else "/"
    try:
        key = await request.app[SITE].sessions.open(token.strip())
    except PhoneyardError as error:
        return render(request, "sign_in.html", classify(error)[0], problem=str(error), next=then)
    response = see(then)
    # Behind a proxy that ends TLS, only the browser knows the scheme.
    secure = request.headers.get(hdrs.ORIGIN, "").startswith("https:")
    # Lax, so that a link to an episode opens from a chat.
    response.set_cookie(cookie_name(request), key, httponly=True, samesite="Lax", secure=secure)
    return response
