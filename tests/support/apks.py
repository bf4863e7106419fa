"""A real HTTP server with stand-in APKs on it."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from phoneyard.api.setup import Apk, App
from phoneyard_world.standin.apk import Manifest


class Shelf:
    def __init__(self):
        self.requests = []
        """The path and the Authorization header of each."""
        self.routes = {}
        """By path: the bytes to send, or a function that answers a request handler."""
        shelf = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                shelf.requests.append((self.path, self.headers["Authorization"]))
                route = shelf.routes.get(urlsplit(self.path).path)
                if route is None:
                    self.send_error(404)
                elif callable(route):
                    route(self)
                else:
                    send(self, route)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,)).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def put(self, content, route=None):
        sha256 = hashlib.sha256(content).hexdigest()
        self.routes[path := f"/{len(self.routes)}.apk"] = route or content
        return Apk(url=self.url + path, sha256=sha256)

    def app(self, package, splits=(), **manifest):
        """Publish an app, and declare it with every permission that it asks for."""
        base, *rest = (
            self.put(Manifest(package=package, split=split, **manifest).pack())
            for split in ("", *splits)
        )
        permissions = manifest.get("permissions", ())
        return App(package=package, **dict(base), splits=rest, permissions=permissions)


def send(handler, content, length=None):
    handler.send_response(200)
    handler.send_header("Content-Length", str(length or len(content)))
    handler.end_headers()
    handler.wfile.write(content)
