"""Takes the API server away from one client, and leaves it up for the rest."""

from contextlib import contextmanager

import yaml

from support.farm import Cable
from support.waiting import eventually


class ApiLink:
    """A client that uses `kubeconfig` reaches the API server through a cable."""

    def __init__(self, cable, kubeconfig):
        self._cable = cable
        self.kubeconfig = kubeconfig

    @contextmanager
    def outage(self):
        """The block starts once the client has failed to connect a few times."""
        before = self._cable.refused
        self._cable.unplugged = True
        self._cable.cut()
        eventually(lambda: self._cable.refused >= before + 3)
        yield
        self._cable.unplugged = False


@contextmanager
def api_link(control_plane, folder, namespace=None):
    config = yaml.safe_load(control_plane.kubeconfig.read_text())
    cluster = config["clusters"][0]["cluster"]
    if namespace:
        config["contexts"][0]["context"]["namespace"] = namespace
    with Cable(cluster["server"]) as cable:
        cluster["server"] = f"https://{cable.address}"
        (folder / "kubeconfig").write_text(yaml.safe_dump(config))
        yield ApiLink(cable, folder / "kubeconfig")
