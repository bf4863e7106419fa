"""Runs kopf, whose events fill the queue.

Only event handlers are used, since the other kinds put finalizers and annotations on objects.
"""

import asyncio
import logging
from base64 import b64encode
from contextlib import AsyncExitStack
from typing import Any

import kopf

from phoneyard.api import API_VERSION, MockAppPool, RLRun
from phoneyard.client import AsyncClient
from phoneyard.controllers.children import OWNER, POOL, RUN, Settings
from phoneyard.controllers.pool_usage import Usages
from phoneyard.controllers.queue import KeyedQueue
from phoneyard.controllers.reconcile import Key, Reconciler
from phoneyard.controllers.watchdog import Watchdog
from phoneyard.kube import Kube, KubeUnreachable, NotFound
from phoneyard.kube.transport import log_in
from phoneyard.server import monitoring

log = logging.getLogger(__name__)

WORKERS = 8
PROGRESS_SECONDS = 1.0
"""Progress is gathered for this long, so that it costs one write of the status at most."""

_OWNERS = {POOL: MockAppPool.__name__, RUN: RLRun.__name__}
_CHILDREN = {("v1", "Pod"): 0.0, ("batch/v1", "Job"): 0.0, ("v1", "ConfigMap"): PROGRESS_SECONDS}
_WATCHED = dict.fromkeys(_OWNERS.values(), (API_VERSION, "")) | {
    kind: (version, OWNER) for version, kind in _CHILDREN
}


async def run_operator(settings: Settings, monitor: str | None) -> None:
    """Until SIGTERM or SIGINT. `monitor` is the HOST:PORT for metrics and probes."""
    queue: KeyedQueue[Key] = KeyedQueue()
    async with Kube.connect() as kube, AsyncExitStack() as stack:
        watchdog = Watchdog(kube, queue, _WATCHED)
        if monitor:
            await stack.enter_async_context(monitoring(monitor, None, watchdog.health, [watchdog]))
        await _wait_for_definitions(kube)
        farm = await stack.enter_async_context(AsyncClient.connect())
        usages = Usages(kube, farm, lambda pool: queue.add(Key(MockAppPool.__name__, *pool)))
        stack.callback(usages.close)
        reconciler = Reconciler(kube, queue, settings, usages)
        for work in (watchdog.run(), *(reconciler.work() for _ in range(WORKERS))):
            stack.callback(asyncio.create_task(work).cancel)
        log.info("watching pools and runs")
        await kopf.operator(
            registry=_handlers(queue, watchdog),
            settings=_kopf_settings(),
            clusterwide=True,
            standalone=True,
        )


async def _wait_for_definitions(kube: Kube) -> None:
    """kopf looks for kinds once, and Helm may start the operator before they are served."""
    while True:
        try:
            for kind in _OWNERS.values():
                await kube.list(API_VERSION, kind)
            return
        except (NotFound, KubeUnreachable) as error:
            log.warning("waiting for Phoneyard's resource definitions: %s", error)
            await asyncio.sleep(1)


def _handlers(queue: KeyedQueue[Key], watchdog: Watchdog) -> kopf.OperatorRegistry:
    async def owner_changed(event: Any, body: Any, **_: Any) -> None:
        watchdog.heard(body["kind"])
        metadata = body["metadata"]
        # Otherwise each write of a status would cause another look.
        seen = body.get("status", {}).get("observedGeneration") == metadata["generation"]
        if event["type"] != "MODIFIED" or not seen:
            queue.add(Key(body["kind"], metadata["name"], metadata["namespace"]))

    async def child_changed(
        body: Any, labels: Any, namespace: Any, param: Any = 0, **_: Any
    ) -> None:
        watchdog.heard(body["kind"])
        for label, kind in _OWNERS.items():
            if label in labels:
                queue.add(Key(kind, labels[label], namespace), after=param)

    registry = kopf.OperatorRegistry()
    kopf.on.login(registry=registry)(_login)
    for kind in _OWNERS.values():
        kopf.on.event(API_VERSION, f"{kind.lower()}s", registry=registry)(owner_changed)
    for (version, kind), delay in _CHILDREN.items():
        kopf.on.event(version, f"{kind.lower()}s", param=delay, registry=registry)(child_changed)
    return registry


async def _login(**_: Any) -> kopf.ConnectionInfo:
    """The credentials that `Kube` uses. kopf's own search would prefer a pod's to $KUBECONFIG."""
    configuration, credential = await log_in()
    # kopf takes PEM as it is only if no comment comes first.
    return kopf.ConnectionInfo(
        server=configuration.host,
        ca_data=b64encode(configuration.authority) or None,
        insecure=configuration.insecure,
        proxy_url=configuration.proxy,
        token=credential.token or None,
        certificate_data=b64encode(credential.certificate) or None,
        private_key_data=b64encode(credential.key) or None,
    )


def _kopf_settings() -> kopf.OperatorSettings:
    settings = kopf.OperatorSettings()
    settings.posting.enabled = False
    # Scanning needs the right to watch every definition and namespace.
    settings.scanning.disabled = True
    settings.networking.connect_timeout = 10
    settings.networking.request_timeout = 60
    settings.watching.connect_timeout = 10
    settings.watching.server_timeout = 300
    settings.watching.client_timeout = 330
    for version, kind in _CHILDREN:
        settings.watching.label_selectors[version, f"{kind.lower()}s"] = OWNER
    return settings
