"""Startup, readiness and liveness probes."""

import asyncio
import time
from collections.abc import AsyncIterator

import aiohttp
import grpc
from grpc_health.v1 import health_pb2, health_pb2_grpc

from phoneyard.kube import Object
from phoneyard.local.node.process import Context, kill_group
from phoneyard.proto.network import LOOPBACK

_EAGER_PERIOD = 0.3
_EAGER_SECONDS = 60


async def verdicts(kind: str, container: Object, context: Context) -> AsyncIterator[bool]:
    """Yield whenever as many probes in a row as the thresholds ask for have agreed."""
    probe = container[kind]
    await asyncio.sleep(probe.get("initialDelaySeconds", 0))
    # Until its first success a container is also probed between periods, so that it is used as
    # soon as it is up. Failures of those extra probes do not count.
    eager_until = time.monotonic() + (0 if kind == "livenessProbe" else _EAGER_SECONDS)
    due, last, streak = 0.0, None, 0
    while True:
        passed = await _passes(probe, container, context)
        if passed or time.monotonic() >= due:
            due = time.monotonic() + probe["periodSeconds"]
            last, streak = passed, streak + 1 if passed == last else 1
            if streak >= probe["successThreshold" if passed else "failureThreshold"]:
                yield passed
        if passed:
            eager_until = 0
        eager = time.monotonic() < eager_until
        await asyncio.sleep(_EAGER_PERIOD if eager else due - time.monotonic())


async def _passes(probe: Object, container: Object, context: Context) -> bool:
    try:
        async with asyncio.timeout(probe["timeoutSeconds"]):
            if "exec" in probe:
                return await _exec(probe["exec"], context)
            if "grpc" in probe:
                return await _grpc(probe["grpc"])
            if "httpGet" in probe:
                return await _http(probe["httpGet"], _port(probe["httpGet"], container))
            _, writer = await asyncio.open_connection(
                LOOPBACK, _port(probe["tcpSocket"], container)
            )
            writer.close()
            return True
    except (OSError, ValueError, aiohttp.ClientError, grpc.RpcError):
        return False


async def _exec(action: Object, context: Context) -> bool:
    process = await context.spawn(action["command"])
    try:
        return await process.wait() == 0
    finally:
        kill_group(process)


async def _grpc(action: Object) -> bool:
    request = health_pb2.HealthCheckRequest(service=action.get("service") or "")
    address = f"{LOOPBACK}:{action['port']}"
    async with grpc.aio.insecure_channel(address, [("grpc.enable_http_proxy", 0)]) as channel:
        answer = await health_pb2_grpc.HealthStub(channel).Check(request)  # type: ignore[attr-defined]
    return bool(answer.status == health_pb2.HealthCheckResponse.SERVING)


async def _http(action: Object, port: int) -> bool:
    url = f"{action['scheme'].lower()}://{LOOPBACK}:{port}/{action['path'].lstrip('/')}"
    headers = [(header["name"], header["value"]) for header in action.get("httpHeaders", [])]
    async with (
        aiohttp.ClientSession() as session,
        session.get(url, headers=headers, ssl=False, allow_redirects=False) as response,
    ):
        return 200 <= response.status < 400


def _port(action: Object, container: Object) -> int:
    named: Object = {port.get("name"): port["containerPort"] for port in container.get("ports", [])}
    return int(named.get(action["port"]) or action["port"])
