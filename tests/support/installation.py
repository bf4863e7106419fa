"""What the chart puts into a cluster, without its pods: definitions, roles and certificates."""

import base64
import functools
import json
import uuid

import yaml

from phoneyard.local.tools import kubernetes_program
from support.cluster import run
from support.resources import ROOT, install_crds

NAMESPACE = "phoneyard-system"
_LEFT_OUT = ("Deployment", "DaemonSet", "Pod", "Service", "CustomResourceDefinition")


class Installation:
    """`tls` is the broker's folder, and `broker_kubeconfig` has only the chart's rights for it."""

    def __init__(self, control_plane):
        self.kubectl, self.kubeconfig = control_plane.kubectl, control_plane.kubeconfig
        self._folder = control_plane.kubeconfig.parent / "installation"
        self.tls = self._folder / "tls"
        self.tls.mkdir(parents=True)
        install_crds(control_plane)
        helm = [kubernetes_program("helm"), "template", "phoneyard", ROOT / "charts/phoneyard"]
        chart = yaml.safe_load_all(
            run([*helm, "--namespace", NAMESPACE, "--set=broker.address=127.0.0.1:1"])
        )
        objects = [body for body in chart if body and body["kind"] not in _LEFT_OUT]
        self.apply(_namespace(NAMESPACE), *objects)
        [secret] = (body for body in objects if body.get("type") == "kubernetes.io/tls")
        for name, content in secret["data"].items():
            (self.tls / name).write_bytes(base64.b64decode(content))
        self.broker_kubeconfig = self.kubeconfig_of(NAMESPACE, "phoneyard-broker")

    def apply(self, *objects):
        listed = {"apiVersion": "v1", "kind": "List", "items": objects}
        self.kubectl("apply", "--server-side", "-f", "-", input=json.dumps(listed))

    def namespace(self):
        """Make a new one."""
        name = f"lab-{uuid.uuid4().hex[:8]}"
        self.apply(_namespace(name))
        return name

    def account(self, namespace, name, role=None, rules=None):
        """A kubeconfig of a new service account, with a ClusterRole or rules in its namespace."""
        metadata = {"name": name, "namespace": namespace}
        rbac = {"apiVersion": "rbac.authorization.k8s.io/v1", "metadata": metadata}
        objects = [{"apiVersion": "v1", "kind": "ServiceAccount", "metadata": metadata}]
        if rules:
            objects.append(rbac | {"kind": "Role", "rules": rules})
        if role or rules:
            reference = {"kind": "ClusterRole" if role else "Role", "name": role or name}
            reference["apiGroup"] = "rbac.authorization.k8s.io"
            subjects = [{"kind": "ServiceAccount", **metadata}]
            objects.append(
                rbac | {"kind": "RoleBinding", "roleRef": reference, "subjects": subjects}
            )
        self.apply(*objects)
        return self.kubeconfig_of(namespace, name)

    def kubeconfig_of(self, namespace, account):
        token = self.kubectl("create", "token", account, "-n", namespace, "--duration=12h")
        config = json.loads(self.kubeconfig.read_text())
        config["users"][0]["user"] = {"token": token.strip()}
        config["contexts"][0]["context"]["namespace"] = namespace
        path = self._folder / f"{namespace}.{account}"
        path.write_text(json.dumps(config))
        return path


def _namespace(name):
    return {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}}


installed = functools.cache(Installation)
