"""Who may lease and host, under the chart's own RBAC, from pods of the whole local cluster."""

import json
import uuid

import pytest
from support.resources import a_pool, allows
from support.waiting import eventually

pytestmark = pytest.mark.timeout(600)

LEASE = """
from phoneyard import Client

with Client.connect() as farm, farm.lease(selector="phoneyard.dev/stand-in=true") as lease:
    print(farm.namespace, lease.phones[0].observe().width)
"""
HOST = """
import asyncio, sys
from phoneyard.host import Host
from phoneyard_world import World

async def main(namespace, pool=None):
    host = Host(name="tenant")
    host.add(World().phone(384, 768), namespaces=[namespace], pool=pool)
    async with host:
        await host.registered()
        print("registered")

asyncio.run(main(*sys.argv[1:]))
"""


class Tenant:
    def __init__(self, cluster):
        self.name = f"t{uuid.uuid4().hex[:12]}"
        self._cluster = cluster
        cluster.kubectl("create", "namespace", self.name)

    def kubectl(self, *args, **options):
        return self._cluster.kubectl("-n", self.name, *args, **options)

    def account(self, role=None):
        name = role or "unbound"
        self.kubectl("create", "serviceaccount", name)
        if role:
            binding = (f"--clusterrole={role}", f"--serviceaccount={self.name}:{name}")
            self.kubectl("create", "rolebinding", name, *binding)
        return name

    def start(self, account, script, *args):
        """Run a script in a pod. Returns a function that reads its log."""
        name = f"p{uuid.uuid4().hex[:12]}"
        command = ["python", "-c", script, *args]
        spec = {
            "containers": [{"name": "main", "image": "phoneyard-world", "command": command}],
            "serviceAccountName": account,
            "restartPolicy": "Never",
        }
        pod = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name}, "spec": spec}
        self.kubectl("create", "-f", "-", input=json.dumps(pod))
        return lambda: self.kubectl("logs", name, check=False).stdout


@pytest.fixture
def tenant(cluster):
    tenant = Tenant(cluster)
    yield tenant
    cluster.kubectl("delete", "namespace", tenant.name, "--wait=false")


def shows(log, text):
    def shown():
        assert text in log()
        return True

    return eventually(shown, 120, 0.5)


def test_a_pod_leases_with_no_settings_if_it_is_bound_to_the_users_role(tenant):
    bound = tenant.start(tenant.account("phoneyard-user"), LEASE)
    unbound = tenant.start(tenant.account(), LEASE)
    assert shows(bound, f"{tenant.name} 384")
    assert shows(unbound, f"PermissionDenied: system:serviceaccount:{tenant.name}:unbound may not")


def test_a_pools_account_hosts_that_pool_and_nothing_else(tenant):
    tenant.kubectl("create", "-f", "-", input=json.dumps(a_pool(namespace=tenant.name)))
    path = "-o=jsonpath={.items[*].spec.serviceAccountName}"
    account = eventually(lambda: tenant.kubectl("get", "pods", path), 60, 0.3)
    own = tenant.start(account, HOST, tenant.name, "world")
    foreign = tenant.start(account, HOST, "default", "world")
    devices = tenant.start(account, HOST, tenant.name)
    assert shows(own, "registered")
    assert shows(foreign, "may not create mockapppools/host 'world' in namespace default")
    assert shows(devices, "may not create phonedevices/host")


@pytest.mark.parametrize(
    ("role", "verbs"),
    [
        ("view", {"list", "watch"}),
        ("edit", {"list", "watch", "create"}),
        ("admin", {"list", "watch", "create", "delete"}),
    ],
)
def test_kubernetes_own_roles_cover_leases_and_cannot_change_a_quota(cluster, tenant, role, verbs):
    account = f"{tenant.name}:{tenant.account(role)}"

    def allowed(resource):
        return {
            verb
            for verb in ("list", "watch", "create", "update", "patch", "delete")
            if allows(cluster, account, verb, f"{resource}.phoneyard.dev", namespace=tenant.name)
        }

    eventually(lambda: allowed("phoneleases") == verbs)
    assert allowed("phonequotas") == {"list", "watch"}
