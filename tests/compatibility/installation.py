"""Today's code around a release's run: an API server, a broker, two mock phones and a store."""

import dataclasses
import io
import os
import uuid
from contextlib import ExitStack, contextmanager, redirect_stdout
from unittest import mock

from support.dashboard import Lab, entered
from support.farm import Farm, on_loop

from phoneyard.api import RLRun
from phoneyard.cli.app import app
from phoneyard.controllers.stage_objects import plan_of
from phoneyard.kube import Kube
from phoneyard.store import Store
from phoneyard.store.bucket import Bucket
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.reporter import Reporter
from phoneyard_world import World

MODELS = "models"
"""The bucket that the run's `model.name` names."""


class Objects:
    """The objects under an `s3://` URI, by their paths from there."""

    def __init__(self, storage, uri):
        name, _, self._path = uri.removeprefix("s3://").partition("/")
        self._bucket = Bucket(dataclasses.replace(storage, bucket=name), timeout=60)
        self._bucket.create()

    def read(self, folder=""):
        found = {}
        for name in self._bucket.names(f"{self._path}/{folder}".rstrip("/")):
            path = folder + name
            is_folder = name.endswith("/")
            found |= self.read(path) if is_folder else {path: self._bucket.get(self._key(path))}
        return found

    def write(self, objects):
        for path, content in objects.items():
            self._bucket.put(self._key(path), content)

    def _key(self, path):
        return f"{self._path}/{path}"


def files_in(folder):
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


class Installation:
    def __init__(self, release, lab):
        self.release, self.lab = release, lab
        self.resource = RLRun.read(lab.create("RLRun", "frozen", release.run["spec"]))
        self.run = lab.store.run(lab.namespace, "frozen", self.resource.metadata.uid)
        places = {"model": f"s3://{MODELS}/mini", "run": self.run.uri}
        places["datasets"] = self.run.datasets.uri
        self.objects = {name: Objects(lab.store.storage, uri) for name, uri in places.items()}

    def restore(self):
        """Put back what the release stored, and its stages' ConfigMaps."""
        for name, objects in self.objects.items():
            objects.write(files_in(self.release.folder / "store" / name))
        for stage, data in self.release.recorded("config-maps").items():
            self.set_config_map(stage, data)

    def plan(self, stage):
        (spec,) = (each for each in self.resource.spec.stages if each.name == stage)
        return plan_of(self.resource, spec)

    def context(self, stage, key):
        """That of a stage's pod, to be used on the servers' loop."""
        plan, kube = self.plan(stage), self.lab.kube
        return Context(plan, self.run, kube, Reporter(kube, plan, key))

    def config_map(self, stage):
        where = self.plan(stage).config_map, self.lab.namespace
        return on_loop(self.lab.kube.get("v1", "ConfigMap", *where)).get("data", {})

    def set_config_map(self, stage, data):
        metadata = {"name": self.plan(stage).config_map, "namespace": self.lab.namespace}
        body = {"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": data}
        on_loop(self.lab.kube.apply(body))

    def phoneyard(self, *arguments):
        """What a verb prints. Its errors are raised."""
        with redirect_stdout(io.StringIO()) as printed:
            app([str(each) for each in arguments], standalone_mode=False)
        return printed.getvalue()


@contextmanager
def installed(release, control_plane, storage, wrap=lambda phone: phone):
    """In a namespace and a bucket of its own, to which the environment leads meanwhile."""
    store = Store(dataclasses.replace(storage, bucket=f"test-{uuid.uuid4().hex}"))
    store.create_bucket()
    with ExitStack() as stack:
        farm = stack.enter_context(Farm(control_plane))
        lab = Lab(farm, store, stack.enter_context(entered(Kube.connect(farm.kubeconfig))))
        world = World(release.written / "apps")
        phones = [wrap(world.phone(384, 768, id=f"world-{n}")) for n in range(2)]
        farm.host(phones, pool="world", namespaces=[lab.namespace], ttl=600)
        variables = farm.env | store.storage.to_env() | {"PHONEYARD_NAMESPACE": lab.namespace}
        stack.enter_context(mock.patch.dict(os.environ, variables))
        yield Installation(release, lab)
