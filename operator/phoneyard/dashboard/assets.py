"""Scripts, styles and type, from this package and from those installed beside it."""

from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

_INSTALLED = {
    "plotly.js": ("plotly", "package_data/plotly.min.js"),
    "inter.ttf": ("fontpkg_inter", "files/Inter[opsz,wght].ttf"),
    "mono.ttf": ("fontpkg_jetbrains_mono", "files/JetBrainsMono[wght].ttf"),
}


def assets() -> Iterator[web.AbstractRouteDef]:
    for name, (package, file) in _INSTALLED.items():
        # Only a file is wanted, so the package is found without being imported.
        spec = find_spec(package)
        if spec is None or spec.origin is None:
            raise ModuleNotFoundError(f"No module named {package!r}", name=package)
        yield web.get(f"/static/{name}", _sending(Path(spec.origin).parent / file))
    yield web.static("/static", Path(__file__).parent / "static")


def _sending(file: Path) -> Handler:
    async def send(_: web.Request) -> web.FileResponse:
        return web.FileResponse(file)

    return send
