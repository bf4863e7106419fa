"""Templates, which escape every value, and the filters that they format with."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any
from urllib.parse import urlencode

import jinja2
from aiohttp import web

from phoneyard.dashboard.site import SITE, VIEWER

_UNITS = ((86400, "d"), (3600, "h"), (60, "min"), (1, "s"))


def render(request: web.Request, template: str, status: int = 200, **values: Any) -> web.Response:
    site = request.app[SITE]
    namespace = request.match_info.get("namespace", site.namespace)
    theme = request.cookies.get("phoneyard-theme")
    text = _templates.get_template(template).render(
        namespace=namespace,
        base=f"/ns/{namespace}",
        path=request.path,
        query=request.query,
        viewer=request.get(VIEWER),
        shared=site.shared,
        theme=theme if theme in ("light", "dark") else "",
        **values,
    )
    # Text from JSON may hold half of a surrogate pair.
    body = text.encode(errors="replace")
    return web.Response(body=body, status=status, content_type="text/html", charset="utf-8")


def see(path: str) -> web.Response:
    return web.Response(status=303, headers={"Location": path})


@jinja2.pass_context
def _here(context: Mapping[str, Any], **changes: object) -> str:
    """This page's address, with some parameters changed. None or "" removes one."""
    kept = [(key, value) for key, value in context["query"].items() if key not in changes]
    added = [(key, value) for key, value in changes.items() if value not in (None, "")]
    return f"?{urlencode(kept + added)}"


def _duration(seconds: float) -> str:
    """Such as `2 h 5 min`."""
    parts: list[str] = []
    left = max(round(seconds), 0)
    for size, unit in _UNITS:
        count, left = divmod(left, size)
        if count or parts:
            parts.append(f"{count} {unit}" if count else "")
    return " ".join(parts[:2]).strip() or "0 s"


def _age(moment: datetime) -> str:
    """To its largest unit, so that a page which keeps itself current seldom changes."""
    return " ".join(_duration((datetime.now(UTC) - moment).total_seconds()).split()[:2])


_templates = jinja2.Environment(
    loader=jinja2.PackageLoader("phoneyard.dashboard"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals["here"] = _here
_templates.filters |= {
    "number": "{:,}".format,
    "percent": "{:.1%}".format,
    "duration": _duration,
    "age": _age,
}
