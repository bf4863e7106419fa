"""How fast is leasing? Runs on a local cluster of its own, with TLS and access control on.

The caller is a service account, and uses the public `AsyncClient`. A lease is timed until it is
activated and ready for use. The two sides of each ratio take turns, and medians are compared.
"""

import asyncio
import base64
import json
import re
import ssl
import subprocess
import tempfile
import time
import urllib.request
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from statistics import median
from typing import Any

import grpc
from harness.cluster import apply, command, local_cluster, run
from harness.processes import child
from harness.report import Ratio, Report, arguments, show, table
from prometheus_client.parser import text_string_to_metric_families

from phoneyard import AsyncClient
from phoneyard.host import Host
from phoneyard.proto.network import dial
from phoneyard.server import Identity, serving
from phoneyard_world import World

IN_FLIGHT = 32
POOL_PHONES = 1000
PHONES_PER_HOST = 100
ROUNDS = 5
ROUND_SECONDS = 3.0
SYSTEM = "--namespace=phoneyard-system"
POOL = {
    "apiVersion": "phoneyard.dev/v1alpha1",
    "kind": "MockAppPool",
    "metadata": {"name": "world"},
    "spec": {"world": {"phonesPerReplica": POOL_PHONES}},
}

Figures = dict[str, float]
Work = Callable[[], Awaitable[object]]


@asynccontextmanager
async def empty_server() -> AsyncIterator[tuple[int, bytes]]:
    """The baseline: TLS, but no identity, no parsing and no work."""

    async def answer(request: bytes, context: object) -> bytes:
        return b""

    handlers: Any = {"Call": grpc.unary_unary_rpc_method_handler(answer)}
    service = grpc.method_handlers_generic_handler("Empty", handlers)
    identity = Identity.self_signed("empty")
    async with serving(
        "127.0.0.1:0", identity, (), lambda server: server.add_generic_rpc_handlers([service])
    ) as port:
        yield port, identity.certificate


@asynccontextmanager
async def device_hosts(broker: str, phones: int) -> AsyncIterator[None]:
    """Mock phones offered as devices. Their long time to live keeps renewals out of the timing."""
    world = World()
    async with AsyncExitStack() as stack:
        for first in range(0, phones, PHONES_PER_HOST):
            host = Host(name=f"host-{first}", broker=broker, ttl=6 * 3600)
            for n in range(first, first + PHONES_PER_HOST):
                labels = {"rack": "ab"[n % 2], "model": f"m{n % 5}", "serial": f"s{n}"}
                phone = world.phone(128, 256, id=f"phone-{n}")
                host.add(phone, labels=labels, namespaces=["*"], blocking=False)
            await stack.enter_async_context(host)
            await host.registered()
        yield


@contextmanager
def spare_broker(folder: Path) -> Iterator[str]:
    """Another broker, so that farms of two sizes can take turns."""
    secret = json.loads(run("kubectl", "get", SYSTEM, "secret/phoneyard-broker-tls", "-ojson"))
    for name, content in secret["data"].items():
        (folder / name).write_bytes(base64.b64decode(content))
    serve = command("broker", f"--tls-dir={folder}", f"--audit-log={folder / 'audit'}")
    with subprocess.Popen(serve, stderr=subprocess.PIPE, text=True) as broker:
        try:
            assert broker.stderr
            yield broker.stderr.readline().split()[-1]
        finally:
            broker.kill()


def user_kubeconfig(folder: Path) -> Path:
    run("kubectl", "create", "serviceaccount", "bench")
    binding = "--clusterrole=phoneyard-user", "--serviceaccount=default:bench"
    run("kubectl", "create", "rolebinding", "bench", *binding)
    config = json.loads(run("kubectl", "config", "view", "--raw", "-ojson"))
    config["users"][0]["user"] = {"token": run("kubectl", "create", "token", "bench").strip()}
    path = folder / "kubeconfig"
    path.write_text(json.dumps(config))
    return path


def api_writes() -> Counter[str]:
    """The API server's own count of the calls that are not reads, by resource."""
    counts: Counter[str] = Counter()
    for family in text_string_to_metric_families(run("kubectl", "get", "--raw=/metrics")):
        for sample in family.samples if family.name == "apiserver_request" else ():
            if sample.labels["verb"] not in ("GET", "LIST", "WATCH"):
                counts[sample.labels["resource"]] += int(sample.value)
    return counts


def wait_until_clean(metrics: str) -> None:
    tls = ssl.create_default_context()
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
    opener = urllib.request.build_opener(
        urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=tls)
    )
    free = f'pool="world",state="free"}} {POOL_PHONES}.0'
    deadline = time.monotonic() + 60
    while free not in opener.open(metrics, timeout=10).read().decode():
        if time.monotonic() > deadline:
            raise TimeoutError("the pool's phones did not come free")
        time.sleep(0.05)


async def rate(work: Work) -> float:
    """How many times a second the work is done, with `IN_FLIGHT` of it going on."""
    started, done = time.perf_counter(), 0

    async def repeat() -> None:
        nonlocal done
        while time.perf_counter() - started < ROUND_SECONDS:
            await work()
            done += 1

    await asyncio.gather(*(repeat() for _ in range(IN_FLIGHT)))
    return done / (time.perf_counter() - started)


async def lease_ms(farm: AsyncClient, **wanted: Any) -> float:
    started = time.perf_counter()
    async with farm.lease(**wanted):
        return (time.perf_counter() - started) * 1000


async def cycles(farm: AsyncClient, port: int, certificate: bytes) -> Figures:
    async with dial(grpc.aio.secure_channel, f"127.0.0.1:{port}", certificate, "empty") as channel:
        call: Any = channel.unary_unary("/Empty/Call")
        sides = [lambda: call(b"", timeout=30), lambda: lease_ms(farm, pool="world")]
        rounds = [[await rate(side) for side in sides] for _ in range(ROUNDS + 1)]
    empty, cycle = map(median, zip(*rounds[1:], strict=True))
    return {"empty_rpcs_per_s": empty, "cycles_per_s": cycle}


async def bulk(farm: AsyncClient, metrics: str) -> Figures:
    single, thousand = [], []
    for _ in range(4 * ROUNDS):
        wait_until_clean(metrics)
        single += [await lease_ms(farm, pool="world") for _ in range(20)]
        wait_until_clean(metrics)
        thousand.append(await lease_ms(farm, pool="world", count=POOL_PHONES))
    return {"single_ms": median(single), "bulk_1000_ms": median(thousand)}


async def mock_phones(kubeconfig: Path) -> tuple[Figures, Counter[str]]:
    """Also returns what was written to the API server meanwhile."""
    before = api_writes()
    apply(POOL)
    run("kubectl", "wait", "--for=condition=Ready", "pool/world", "--timeout=300s")
    if not (api_writes() - before)["mockapppools"]:
        raise AssertionError("the count of writes missed the making of the pool")
    broker = run("kubectl", "get", SYSTEM, "deployment/phoneyard-broker", "-ojson")
    metrics = "https://{}/metrics".format(*re.findall(r'"--monitor=([^"]+)"', broker))
    with child(empty_server) as (port, certificate):
        before = api_writes()
        async with AsyncClient.connect(kubeconfig=kubeconfig) as farm:
            figures = await cycles(farm, port, certificate) | await bulk(farm, metrics)
    writes = api_writes() - before
    # The API server renews a Lease object of its own every ten seconds, whatever else happens.
    objects = run("kubectl", "get", "leases.coordination.k8s.io", "-A", "-oname").split()
    if all("/apiserver-" in name for name in objects):
        figures["api_server_heartbeats"] = writes.pop("leases", 0)
    return figures, writes


async def selectors(kubeconfig: Path, folder: Path) -> Figures:
    async with AsyncExitStack() as stack:
        farms = {}
        for phones in (100, 10_000):
            broker = stack.enter_context(spare_broker(folder))
            stack.enter_context(child(device_hosts, broker, phones))
            farm = farms[phones] = AsyncClient.connect(broker, kubeconfig=kubeconfig)
            await stack.enter_async_context(farm)
            # Nine phones in ten, each in a lease of its own.
            taken = [f"serial=s{n}" for n in range(phones) if n // 10 % 10]
            for at in range(0, len(taken), IN_FLIGHT):
                batch = taken[at : at + IN_FLIGHT]
                await asyncio.gather(*(farm.lease(selector=selector) for selector in batch))
        times: dict[int, list[float]] = {phones: [] for phones in farms}
        for turn in range(20 * ROUNDS):
            for phones, farm in farms.items():
                for n in range(10):
                    # No selector comes twice, so no cache can answer it.
                    selector = f"rack={'ab'[n % 2]},model in (m1,m2,m3),serial!=x{turn}-{n}"
                    times[phones].append(await lease_ms(farm, selector=selector))
    return {"acquire_100_ms": median(times[100]), "acquire_10k_ms": median(times[10_000])}


def report(figures: Figures, writes: Counter[str]) -> Report:
    # A review is a question, which the API server answers without storing it.
    figures["api_reviews"] = writes.pop("tokenreviews", 0) + writes.pop("subjectaccessreviews", 0)
    figures["api_writes"] = writes.total()
    measures = {
        "cycles_per_s": f"Acquire-and-release cycles a second, {IN_FLIGHT} in flight",
        "empty_rpcs_per_s": f"Empty gRPC calls a second, {IN_FLIGHT} in flight",
        "acquire_10k_ms": "A lease by a new selector among 10,000 devices, 90% leased, ms",
        "acquire_100_ms": "The same among 100, ms",
        "bulk_1000_ms": f"A lease of {POOL_PHONES:,} clean mock phones, ms",
        "single_ms": "A lease of one, ms",
        "api_writes": "Writes to the API server for leasing mock phones, by its own counters",
        "api_reviews": "Access reviews, which it does not store",
    }
    rows = ((what, figures[name]) for name, what in measures.items())
    ratios = [
        Ratio(
            "cycle_vs_empty_rpc",
            figures["cycles_per_s"] / figures["empty_rpcs_per_s"],
            at_least=0.1,
        ),
        Ratio(
            "acquire_10k_vs_100", figures["acquire_10k_ms"] / figures["acquire_100_ms"], at_most=1.5
        ),
        Ratio("bulk_vs_single", figures["bulk_1000_ms"] / figures["single_ms"], at_most=20),
    ]
    return Report(ratios, {**figures, "written": writes}, [table(("Measure", "Value"), rows)])


def main() -> None:
    options = arguments(__doc__).parse_args()
    with local_cluster(), tempfile.TemporaryDirectory() as scratch:
        kubeconfig = user_kubeconfig(Path(scratch))

        async def measure() -> tuple[Figures, Counter[str]]:
            figures, writes = await mock_phones(kubeconfig)
            return figures | await selectors(kubeconfig, Path(scratch)), writes

        figures, writes = asyncio.run(measure())
    show(report(figures, writes), options)


if __name__ == "__main__":
    main()
