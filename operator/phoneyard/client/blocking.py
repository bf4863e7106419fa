"""The farm, for programs without an event loop. Each method is that of its async twin."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Self

from phoneyard.client.asynchronous import AsyncClient
from phoneyard.client.grants import Held, OnWait
from phoneyard.client.lease import DEFAULT_TIMEOUT, AsyncLease
from phoneyard.client.phone import AsyncLeasedPhone
from phoneyard.client.transport import blocking_transport, run
from phoneyard.client.views import LeaseInfo, Notice, Waiting
from phoneyard.phone import (
    DEFAULT_IMAGE,
    Action,
    ActionLike,
    ImageSpec,
    Observation,
    PhoneInfo,
    Verdict,
)
from phoneyard.proto.limits import DEFAULT_GRACE
from phoneyard.tasks import Task


class LeasedPhone:
    """A `Phone` in the farm. A pickled copy works while the lease is renewed."""

    def __init__(self, phone: AsyncLeasedPhone) -> None:
        self._phone = phone

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self._phone._held,)

    def __repr__(self) -> str:
        return repr(self._phone)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LeasedPhone) and other._phone is self._phone

    def __hash__(self) -> int:
        return hash(self._phone)

    @property
    def id(self) -> str:
        return self._phone.id

    @property
    def info(self) -> PhoneInfo:
        return self._phone.info

    @property
    def notice(self) -> Notice | None:
        """Set once the farm wants the phone back. It comes with a renewal, or with a screen."""
        return self._phone.notice

    @property
    def relayed(self) -> bool:
        """Its calls go through the broker."""
        return self._phone.relayed

    def tasks(self, suite: str | None = None) -> Sequence[Task]:
        return run(self._phone.tasks(suite))

    def reset(
        self,
        task: str | Task,
        seed: int = 0,
        *,
        image: ImageSpec = DEFAULT_IMAGE,
        nodes: bool = False,
    ) -> Observation:
        return run(self._phone.reset(task, seed, image=image, nodes=nodes))

    def observe(self, *, image: ImageSpec = DEFAULT_IMAGE, nodes: bool = False) -> Observation:
        return run(self._phone.observe(image=image, nodes=nodes))

    def step(
        self, action: ActionLike, *, image: ImageSpec = DEFAULT_IMAGE, nodes: bool = False
    ) -> Observation:
        return run(self._phone.step(action, image=image, nodes=nodes))

    def verify(self) -> Verdict:
        return run(self._phone.verify())

    def reference(self) -> Action:
        return run(self._phone.reference())

    def snapshot(self) -> bytes:
        """The episode so far, which any phone with the same apps can `restore`."""
        return run(self._phone.snapshot())

    def restore(
        self, snapshot: bytes, *, image: ImageSpec = DEFAULT_IMAGE, nodes: bool = False
    ) -> Observation:
        return run(self._phone.restore(snapshot, image=image, nodes=nodes))


def _unpickle(held: Held) -> LeasedPhone:
    return LeasedPhone(AsyncLeasedPhone(held, blocking_transport()))


class Lease:
    """Phones that are held, and renewed from a thread, until it is released."""

    def __init__(self, lease: AsyncLease) -> None:
        self.id = lease.id
        """What `phoneyard leases` shows, and `revoke` takes."""
        self._lease = lease

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.release()

    @property
    def phones(self) -> Sequence[LeasedPhone]:
        """A phone that is lost keeps its place until it is replaced."""
        return [LeasedPhone(phone) for phone in self._lease.phones]

    @property
    def released(self) -> bool:
        return self._lease.released

    def give_back(self, phone: LeasedPhone) -> None:
        """Release one phone. It keeps its place, and can be replaced later."""
        run(self._lease.give_back(phone._phone))

    def replace(
        self, phone: LeasedPhone, *, timeout: float = DEFAULT_TIMEOUT, on_wait: OnWait = None
    ) -> LeasedPhone:
        """Give a phone back, and put a clean one in its place. It may be the same one, scrubbed."""
        return LeasedPhone(run(self._lease.replace(phone._phone, timeout=timeout, on_wait=on_wait)))

    def release(self) -> None:
        """Give every phone back. Leaving a `with` block does the same."""
        run(self._lease.release())


class Client:
    """The farm, as one caller in one namespace sees it. Make one with `connect`."""

    def __init__(self, client: AsyncClient) -> None:
        self.namespace = client.namespace
        """Where it leases."""
        self._client = client

    @classmethod
    def connect(
        cls,
        broker: str | None = None,
        *,
        namespace: str | None = None,
        kubeconfig: str | Path | None = None,
        relay: bool | None = None,
    ) -> Self:
        """Be who kubectl would be. Nothing is sent yet. See `AsyncClient.connect`."""
        return cls(AsyncClient(broker, namespace, kubeconfig, relay, blocking_transport()))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def lease(
        self,
        *,
        pool: str | None = None,
        selector: str | None = None,
        count: int = 1,
        minimum: int | None = None,
        timeout: float = DEFAULT_TIMEOUT,
        holder: str | None = None,
        priority: int = 0,
        preemptible: bool = False,
        grace: float = DEFAULT_GRACE,
        maintenance: bool = False,
        on_wait: OnWait = None,
    ) -> Lease:
        """Lease phones of a pool, or devices that match a selector. See `AsyncClient.lease`."""
        pending = self._client.lease(
            pool=pool,
            selector=selector,
            count=count,
            minimum=minimum,
            timeout=timeout,
            holder=holder,
            priority=priority,
            preemptible=preemptible,
            grace=grace,
            maintenance=maintenance,
            on_wait=on_wait,
        )
        return Lease(run(pending.__aenter__()))

    def leases(self, *, all_namespaces: bool = False) -> list[LeaseInfo]:
        """Everyone's leases in this client's namespace, or in all."""
        return run(self._client.leases(all_namespaces=all_namespaces))

    def queue(self, *, all_namespaces: bool = False) -> list[Waiting]:
        """Everyone's waiting requests in this client's namespace, or in all."""
        return run(self._client.queue(all_namespaces=all_namespaces))

    def watch(self, *, all_namespaces: bool = False) -> Iterator[LeaseInfo]:
        """Every lease, and then each again when its phones change or it has `ended`."""
        changes = self._client.watch(all_namespaces=all_namespaces)
        try:
            while True:
                yield run(changes.asend(None))
        finally:
            run(changes.aclose())

    def revoke(self, lease_id: str, *, reason: str = "", grace: float = 0) -> LeaseInfo:
        """End anyone's lease in this client's namespace, at once or after a notice."""
        return run(self._client.revoke(lease_id, reason=reason, grace=grace))

    def close(self) -> None:
        """Release the leases that this client still holds."""
        run(self._client.close())
