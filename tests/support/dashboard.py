"""A dashboard in a thread of the test's process, and a namespace for it to show."""

import json
from contextlib import AsyncExitStack, contextmanager
from urllib.parse import urlencode

import urllib3

from phoneyard.api import API_VERSION
from phoneyard.dashboard import serve_dashboard
from phoneyard.kube import Kube
from support.farm import on_loop


class Caller:
    """Makes requests as a script would. A path without a leading slash is in the namespace."""

    def __init__(self, origin, namespace, headers):
        self.origin, self.base, self.headers = origin, f"/ns/{namespace}", headers

    def url(self, path):
        return self.origin + (path if path.startswith("/") else f"{self.base}/{path}")

    def request(self, method, path, headers=None, **options):
        headers = self.headers | (headers or {})
        options |= {"redirect": False, "retries": False, "timeout": 60}
        return urllib3.request(method, self.url(path), headers=headers, **options)

    def get(self, path, **headers):
        return self.request("GET", path, headers)

    def post(self, path, body, **headers):
        return self.request("POST", path, headers, json=body)

    def text(self, path):
        """Of a page that must load."""
        response = self.get(path)
        assert response.status == 200, response.data
        return response.data.decode()


class Dashboard(Caller):
    """`address` is what the command prints."""

    def __init__(self, served, namespace):
        headers = {"Authorization": f"Bearer {served.token}"} if served.token else {}
        super().__init__(served.origin, namespace, headers)
        self.address, self._namespace = served.address, namespace

    def offer(self, token, headers=None, **fields):
        """Send the form that signs in."""
        headers = {"Content-Type": "application/x-www-form-urlencoded"} | (headers or {})
        return self.request("POST", "/sign-in", headers, body=urlencode({"token": token, **fields}))

    def sign_in(self, token):
        response = self.offer(token)
        assert response.status == 303, response.data
        cookie = response.headers["Set-Cookie"].partition(";")[0]
        return Caller(self.origin, self._namespace, {"Cookie": cookie})


@contextmanager
def entered(context):
    """An async context manager, on the loop that the servers share."""
    stack = AsyncExitStack()
    try:
        yield on_loop(stack.enter_async_context(context))
    finally:
        on_loop(stack.aclose())


class Lab:
    """A new namespace, whose storage Secret leads to `store`. No operator acts on it."""

    def __init__(self, farm, store, kube: Kube):
        self.farm, self.store, self.kube = farm, store, kube
        self.namespace = f"lab-{store.storage.bucket[-8:]}"
        on_loop(kube.create(_object("Namespace", {"name": self.namespace})))
        self.point_storage_at(store.storage.endpoint)

    def point_storage_at(self, endpoint):
        storage = self.store.storage
        values = {"endpoint": endpoint, "bucket": storage.bucket, "region": "us-east-1"}
        values |= {"accessKey": storage.access_key, "secretKey": storage.secret_key}
        metadata = {"name": "phoneyard-storage", "namespace": self.namespace}
        on_loop(self.kube.apply(_object("Secret", metadata, stringData=values)))

    def create(self, kind, name, spec, status=None):
        """One of Phoneyard's resources, with the status that its controller would write."""
        namespace = None if kind == "PhoneDevice" else self.namespace
        metadata = {"name": name, "namespace": namespace}
        made = on_loop(self.kube.create(_object(kind, metadata, API_VERSION, spec=spec)))
        return self.set_status(made, status) if status else made

    def set_status(self, body, status):
        where = body["kind"], body["metadata"]["name"], body["metadata"].get("namespace")
        return on_loop(
            self.kube.patch(API_VERSION, *where, changes={"status": status}, status=True)
        )

    def run(self, name, spec, status=None):
        """Make an RLRun, and return its folder in the store."""
        uid = self.create("RLRun", name, spec, status)["metadata"]["uid"]
        return self.store.run(self.namespace, name, uid)

    def token(self, name, role=None):
        """Of a new service account, with a ClusterRole in this namespace."""
        file = self.farm.installation.account(self.namespace, name, role)
        return json.loads(file.read_text())["users"][0]["user"]["token"]

    @contextmanager
    def dashboard(self, **options):
        usual = {"kubeconfig": self.farm.kubeconfig, "broker": self.farm.address}
        with entered(serve_dashboard(namespace=self.namespace, **usual | options)) as served:
            yield Dashboard(served, self.namespace)


def _object(kind, metadata, api_version="v1", **fields):
    return {"apiVersion": api_version, "kind": kind, "metadata": metadata, **fields}
