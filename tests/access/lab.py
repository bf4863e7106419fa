"""An API server that these tests may restart, and whose client CA they can sign with."""

import base64
import json
import uuid
from contextlib import contextmanager

import yaml
from access import pki
from support.cluster import Kubernetes
from support.waiting import eventually

from phoneyard.local import control_plane
from phoneyard.local.ports import reserve_ports

ADDRESS, EXTERNAL_ADDRESS = "127.0.0.1:7001", "127.0.0.1:7002"


def embedded(pair):
    return {
        "client-certificate-data": base64.b64encode(pair.pem).decode(),
        "client-key-data": base64.b64encode(pair.key_pem).decode(),
    }


def write_kubeconfig(path, cluster, user, **context):
    config = {
        "clusters": [{"name": "lab", "cluster": cluster}],
        "users": [{"name": "me", "user": user}],
        "contexts": [{"name": "lab", "context": {"cluster": "lab", "user": "me", **context}}],
        "current-context": "lab",
    }
    path.write_text(yaml.safe_dump(config))
    return path


class Plugin:
    """A credential plugin, which keeps what it was asked."""

    def __init__(self, folder):
        self._answer, self._log = folder / "answer.json", folder / "requests"
        self._log.touch()
        script = 'printenv KUBERNETES_EXEC_INFO >> "$LOG"; cat "$0"'
        self.settings = {
            "apiVersion": "client.authentication.k8s.io/v1",
            "command": "sh",
            "args": ["-c", script, str(self._answer)],
            "env": [{"name": "LOG", "value": str(self._log)}],
            "interactiveMode": "Never",
        }

    def answer(self, **status):
        self._answer.write_text(json.dumps({"kind": "ExecCredential", "status": status}))

    @property
    def requests(self):
        return [json.loads(line) for line in self._log.read_text().splitlines()]


class Lab(Kubernetes):
    def __init__(self, folder):
        servers = control_plane.ControlPlane(folder, reserve_ports(control_plane.PORTS), env={})
        super().__init__(servers.kubeconfig)
        self.users, self.farm = pki.authority("users"), pki.authority("farm")
        self.authority = servers.authority
        self.authority.write_bytes(self.authority.read_bytes() + self.users.pem)
        self.server = servers.server
        del servers.daemons[2:]  # Nothing here needs controllers or a scheduler.
        self.running, self._api_server = servers.running, servers.daemons[1]
        self._folder = folder

    def install(self):
        self.publish()
        rule = ("--verb=get", "--resource=configmaps", "--resource-name=phoneyard")
        self.kubectl("-n", "kube-public", "create", "role", "discovery", *rule)
        everyone = ("--role=discovery", "--group=system:authenticated")
        self.kubectl("-n", "kube-public", "create", "rolebinding", "discovery", *everyone)
        client_ca = ("-n", "kube-system", "configmap", "extension-apiserver-authentication")
        eventually(lambda: self.get(*client_ca))

    def publish(self, **changes):
        data = {"address": ADDRESS, "externalAddress": EXTERNAL_ADDRESS}
        data |= {"ca.crt": self.farm.pem.decode()} | changes
        self._apply("v1", "ConfigMap", "phoneyard", "kube-public", data=data)

    def token(self, *options):
        """Of a new service account. Returns its name too."""
        name = f"t{uuid.uuid4().hex[:8]}"
        self.kubectl("create", "serviceaccount", name)
        return name, self.kubectl("create", "token", name, *options).strip()

    def allow(self, subject, verb, resource, *names):
        """In the namespace `default`. Returns the name of the RoleBinding."""
        name, group = f"t{uuid.uuid4().hex[:8]}", "rbac.authorization.k8s.io"
        rule = {"apiGroups": ["phoneyard.dev"], "resources": [resource], "verbs": [verb]}
        self._apply(f"{group}/v1", "Role", name, rules=[rule | {"resourceNames": names}])
        self.kubectl("create", "rolebinding", name, f"--role={name}", subject)
        return name

    def kubeconfig_for(self, user, **cluster):
        cluster = {"server": self.server, "certificate-authority": str(self.authority)} | cluster
        return write_kubeconfig(self._folder / f"{uuid.uuid4().hex}.yaml", cluster, user)

    @contextmanager
    def stopped(self):
        self._api_server.stop()
        try:
            yield
        finally:
            self._api_server.start()
            self._api_server.wait_until_ready()

    def _apply(self, api_version, kind, name, namespace="default", **body):
        head = {"apiVersion": api_version, "kind": kind}
        head["metadata"] = {"name": name, "namespace": namespace}
        self.kubectl("apply", "--validate=false", "-f-", input=json.dumps(head | body))
