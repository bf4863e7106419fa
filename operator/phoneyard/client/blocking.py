"""The farm, for programs without an event loop. Each method is that of its async twin."""

from collections.abc import Sequence
from typing import Any, Self

from phoneyard.client.asynchronous import AsyncClient, LeaseInfo
from phoneyard.client.lease import DEFAULT_TIMEOUT, AsyncLease
from phoneyard.client.phone import AsyncLeasedPhone
from phoneyard.client.transport import blocking_transport, run
from phoneyard.phone import (
    DEFAULT_IMAGE,
    Action,
    ActionLike,
    ImageSpec,
    Observation,
    PhoneInfo,
    Verdict,
)
from phoneyard.proto import lease_pb2
from phoneyard.tasks import Task


class LeasedPhone:
    """A `Phone` in the farm. A pickled copy works while the lease is renewed."""

    def __init__(self, phone: AsyncLeasedPhone) -> None:
        self._phone = phone

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self._phone._grant,)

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

    def tasks(self) -> Sequence[Task]:
        return run(self._phone.tasks())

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


def _unpickle(grant: lease_pb2.Grant) -> LeasedPhone:
    return LeasedPhone(AsyncLeasedPhone(grant, blocking_transport()))


class Lease:
    def __init__(self, lease: AsyncLease) -> None:
        self.id = lease.id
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

    def replace(self, phone: LeasedPhone, *, timeout: float = DEFAULT_TIMEOUT) -> LeasedPhone:
        """Give a phone back, and put a clean one in its place. It may be the same one, scrubbed."""
        return LeasedPhone(run(self._lease.replace(phone._phone, timeout=timeout)))

    def release(self) -> None:
        run(self._lease.release())


class Client:
    def __init__(self, client: AsyncClient) -> None:
        self.address = client.address
        self.namespace = client.namespace
        self._client = client

    @classmethod
    def connect(cls, address: str | None = None, *, namespace: str | None = None) -> Self:
        """The defaults are $PHONEYARD_BROKER and $PHONEYARD_NAMESPACE. Nothing is sent yet."""
        return cls(AsyncClient(address, namespace, blocking_transport()))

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
        timeout: float = DEFAULT_TIMEOUT,
        holder: str | None = None,
    ) -> Lease:
        """Lease `count` phones of a pool, or devices that match a label selector: all or none.

        `holder` is the name that others see, by default this machine's and process's. Raises
        `LeaseTimeout` when the phones are not free within `timeout` seconds.
        """
        pending = self._client.lease(
            pool=pool, selector=selector, count=count, timeout=timeout, holder=holder
        )
        return Lease(run(pending.__aenter__()))

    def leases(self, *, all_namespaces: bool = False) -> list[LeaseInfo]:
        """Everyone's leases in this client's namespace, or in all."""
        return run(self._client.leases(all_namespaces=all_namespaces))

    def close(self) -> None:
        """Release the leases that this client still holds."""
        run(self._client.close())
