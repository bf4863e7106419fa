import itertools
import threading

import grpc
import pytest

from phoneyard.access import Login
from phoneyard.proto import lease_pb2, lease_pb2_grpc, phone_pb2_grpc
from phoneyard.proto.network import HOST_NAME, dial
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
        work = getattr(self._phone, method)

        def call(*arguments, **options):
            self.calls.append(method)
            if method in self._gates:
                assert self._gates[method].wait(60)
            if fault := self.faults.get(method):
                raise fault
            return work(*arguments, **options)

        return call


class Wire:
    """The API through the generated stubs alone, as a client in another language has it."""

    def __init__(self, farm, kubeconfig=None):
        broker, token = Login(kubeconfig or farm.kubeconfig, farm.address).fetch()
        self.relay = dial(grpc.secure_channel, broker.address, broker.authority, broker.name)
        self.broker = lease_pb2_grpc.LeaseServiceStub(self.relay)
        self.metadata = [("authorization", f"Bearer {token}")]
        self._channels = {}

    def ask(self, **fields):
        """Start an Acquire, and return its stream."""
        source = {} if "selector" in fields else {"pool": "world"}
        defaults = {"namespace": "default", "count": 1, "timeout": {"seconds": 30}, **source}
        request = lease_pb2.AcquireRequest(**defaults | fields)
        return self.broker.Acquire(request, metadata=self.metadata, timeout=60)

    def acquire(self, **fields):
        response = list(self.ask(**fields))[-1]
        for host in response.hosts:
            if host.id not in self._channels:
                certificate = host.certificate.encode()
                channel = dial(grpc.secure_channel, host.address, certificate, HOST_NAME)
                self._channels[host.id] = channel
        return response

    def host(self, grant):
        return self._channels[grant.ticket.host_id]

    def renew(self, grant):
        """Whether the grant was still there to renew."""
        stub = lease_pb2_grpc.GrantServiceStub(self.host(grant))
        notices = stub.Renew(lease_pb2.RenewRequest(tickets=[grant.ticket])).notices
        return not any(notice.ended for notice in notices)

    def release(self, grant):
        stub = lease_pb2_grpc.GrantServiceStub(self.host(grant))
        stub.Release(lease_pb2.ReleaseRequest(tickets=[grant.ticket]))

    def phone(self, grant):
        return phone_pb2_grpc.PhoneServiceStub(self.host(grant))

    @staticmethod
    def refusal(call, *arguments, **options):
        """The name of the error that a call fails with."""
        with pytest.raises(grpc.RpcError) as raised:
            call(*arguments, **options)
        return dict(raised.value.trailing_metadata())["phoneyard-error"]

    def close(self):
        for channel in (self.relay, *self._channels.values()):
            channel.close()


@pytest.fixture(scope="session")
def world():
    return World()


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
    wire = Wire(farm)
    yield wire
    wire.close()
