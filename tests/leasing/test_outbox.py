"""What a host keeps for a broker that is away."""

from phoneyard.host.grant import Grant
from phoneyard.host.outbox import MAX_EVENTS, Outbox
from phoneyard.proto import lease_pb2
from phoneyard.proto.network import MIB


async def test_a_backlog_that_no_broker_would_take_loses_its_oldest_events():
    outbox = Outbox({})
    for _ in range(MAX_EVENTS):
        outbox.record("granted", Grant("p" * 1000, lease_pb2.Claim(), "token", None), "")
    # The second is that of a new connection, after a broker that acknowledged nothing.
    for report in (outbox.everything(), outbox.everything()):
        assert 3 * MIB < report.ByteSize() < 5 * MIB
        numbers = [event.number for event in report.events]
        assert numbers == list(range(numbers[0], MAX_EVENTS + 1))
    outbox.acknowledge(MAX_EVENTS)
    assert not outbox.everything().events
