import itertools
import threading

import grpc
import pytest
from support.farm import Farm

from phoneyard.proto import lease_pb2, lease_pb2_grpc, phone_pb2_grpc
from phoneyard_world import World


class Watched:
    """A mock phone that records its calls, and can be made to wait or fail in them."""

    def __init__(self, phone):
        self.id, self.info = phone.id, phone.info
        self.calls = []
        self.faults = {}
        self._phone = phone
        self._gates = {}

    def hold(self, method):
        """Calls of the method wait until the returned event is set."""
        return self._gates.setdefault(method, threading.Event())

    def let_go(self):
        for gate in self._gates.values():
            gate.set()

    def __getattr__(self, method):
        def call(*arguments, **options):
            self.calls.append(method)
            if method in self._gates:
                assert self._gates[method].wait(60)
            if fault := self.faults.get(method):
                raise fault
            return getattr(self._phone, method)(*arguments, **options)

        return call


class Wire:
    """The API through the generated stubs alone, as a client in another language has it."""

    def __init__(self, broker):
        self._channels = {}
        self.broker = lease_pb2_grpc.LeaseServiceStub(self.channel(broker))

    def channel(self, address):
        if address not in self._channels:
            options = [("grpc.enable_http_proxy", 0)]
            self._channels[address] = grpc.insecure_channel(address, options)
        return self._channels[address]

    def acquire(self, **fields):
        defaults = {"namespace": "default", "pool": "world", "count": 1, "timeout": {"seconds": 30}}
        return list(self.broker.Acquire(lease_pb2.AcquireRequest(**defaults | fields)))[-1]

    def renew(self, grant):
        stub = lease_pb2_grpc.GrantServiceStub(self.channel(grant.address))
        return stub.Renew(lease_pb2.RenewRequest(tickets=[grant.ticket]))

    def release(self, grant):
        stub = lease_pb2_grpc.GrantServiceStub(self.channel(grant.address))
        stub.Release(lease_pb2.ReleaseRequest(tickets=[grant.ticket]))

    def phone(self, grant):
        return phone_pb2_grpc.PhoneServiceStub(self.channel(grant.address))

    @staticmethod
    def refusal(call, *arguments, **options):
        """The name of the error that a call fails with."""
        with pytest.raises(grpc.RpcError) as raised:
            call(*arguments, **options)
        return dict(raised.value.trailing_metadata())["phoneyard-error"]

    def close(self):
        for channel in self._channels.values():
            channel.close()


@pytest.fixture(scope="session")
def world():
    return World()


@pytest.fixture
def farm():
    with Farm() as farm:
        yield farm


@pytest.fixture
def phones(world, farm):
    """Makes watched phones, and lets their calls go before the farm stops."""
    made, numbers = [], itertools.count()

    def make(count):
        made.extend(Watched(world.phone(128, 256, id=f"p{next(numbers)}")) for _ in range(count))
        return made[-count:]

    yield make
    for phone in made:
        phone.let_go()


@pytest.fixture
def wire(farm):
    wire = Wire(farm.address)
    yield wire
    wire.close()
