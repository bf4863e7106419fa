"""A leased phone behaves as the phone itself does."""

import asyncio
import inspect
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace
from operator import methodcaller

import grpc
import pytest
from support.farm import Cable, on_loop
from support.waiting import eventually

import phoneyard
from phoneyard import (
    AsyncClient,
    ImageSpec,
    InvalidAction,
    InvalidRequest,
    InvalidTask,
    LeaseLost,
    NoEpisode,
    PhoneyardError,
    Unreachable,
    Unsupported,
)
from phoneyard.host.slot import MAX_WAITING_CALLS
from phoneyard.phone import ButtonPress, PhoneInfo
from phoneyard.proto import phone_pb2
from phoneyard.proto.errors import from_status

HOME = ButtonPress(type="home")


@pytest.fixture
def hosted(farm, phones):
    [phone] = phones(1)
    farm.host([phone], pool="world")
    return phone


@pytest.fixture
def leased(farm, hosted):
    return farm.client().lease(pool="world").phones[0]


@pytest.fixture
def grant(wire, hosted):
    [grant] = wire.acquire().grants
    wire.renew(grant)
    return grant


def press(grant, number=0, caller="a", arguments='{"type": "home"}'):
    return phone_pb2.StepRequest(
        ticket=grant.ticket,
        sequence=phone_pb2.Sequence(caller=caller, number=number),
        action=phone_pb2.Action(name="button_press", arguments_json=arguments),
    )


def test_an_episode_is_the_same_leased_as_in_process(world, leased):
    local = world.phone(128, 256)
    view = {"image": ImageSpec((64, 128), "png"), "nodes": True}
    assert leased.tasks("starter") == local.tasks("starter") != []
    assert leased.info == local.info
    seen = leased.reset(task="contacts.add", seed=3, **view)
    assert seen == local.reset("contacts.add", 3, **view)
    assert leased.verify() == local.verify()
    while not seen.done:
        action = leased.reference()
        assert action == local.reference()
        seen = leased.step(action.to_call(), **view)
        assert seen == local.step(action, **view)
    assert leased.observe() == local.observe()
    assert leased.verify() == local.verify()
    assert leased.verify().success


def test_an_episode_moves_between_a_leased_phone_and_any_other(world, hosted, leased):
    local = world.phone(128, 256)
    leased.reset("contacts.add", 3)
    seen = leased.step(leased.reference())
    assert local.restore(leased.snapshot()).steps_left == seen.steps_left
    later = local.step(local.reference(), nodes=True)
    leased.reset("contacts.open")
    restored = leased.restore(local.snapshot(), nodes=True)
    assert (restored.goal, restored.nodes) == (later.goal, later.nodes)
    with pytest.raises(InvalidRequest, match="not a snapshot"):
        leased.restore(b"{}")
    hosted.info = PhoneInfo()
    with pytest.raises(Unsupported, match="takes no snapshots"):
        leased.snapshot()


def test_reset_takes_a_whole_task(world, leased):
    task = world.tasks("contacts")[0].model_copy(
        update={"id": "mine", "goal": "Héllo", "max_steps": 1}
    )
    assert leased.reset(task).goal == "Héllo"
    assert leased.step(HOME).truncated


def test_errors_keep_their_type_across_the_wire(world, hosted, leased):
    with pytest.raises(NoEpisode):
        leased.verify()
    with pytest.raises(InvalidTask, match="no task 'nothing'"):
        leased.reset("nothing")
    with pytest.raises(InvalidTask, match="no task 'éé"):
        leased.reset("é" * 100_000)
    with pytest.raises(InvalidTask, match="64-bit"):
        leased.reset("contacts.add", 2**63)
    with pytest.raises(InvalidRequest, match="larger than max"):
        leased.reset("x" * 9_000_000)
    leased.reset(world.tasks("contacts")[0].model_copy(update={"reference": ()}))
    with pytest.raises(Unsupported):
        leased.reference()
    hosted.faults["observe"] = PhoneyardError("something else")
    with pytest.raises(PhoneyardError, match="something else") as caught:
        leased.observe()
    assert caught.type is PhoneyardError and leased.step(HOME).image


def test_a_stream_that_grpc_itself_breaks_is_worth_another_try():
    none = grpc.aio.Metadata()
    reset = grpc.aio.AioRpcError(grpc.StatusCode.INTERNAL, none, none, "Received RST_STREAM")
    assert type(from_status(reset, "host:1")) is Unreachable


def test_a_malformed_action_is_an_error_for_that_step_only(leased):
    left = leased.reset("contacts.add").steps_left
    for action in ({"name": "fly"}, {"name": "click", "arguments": {"points": [[5, 1001]]}}, "x"):
        with pytest.raises(InvalidAction):
            leased.step(action)
    with pytest.raises(InvalidAction):
        leased.step({"name": "type", "arguments": {"text": "\ud800"}})
    assert leased.step(HOME).steps_left == left - 1


def test_the_host_checks_what_other_clients_send(wire, hosted, grant):
    stub = wire.phone(grant)
    for arguments in ("{", "[]", '{"type": "power"}', "[" * 100_000):
        assert wire.refusal(stub.Step, press(grant, arguments=arguments)) == "InvalidAction"
    reset = phone_pb2.ResetRequest(ticket=grant.ticket, task_json='{"id": "x"}')
    assert wire.refusal(stub.Reset, reset) == "InvalidTask"
    huge = phone_pb2.ObserveRequest(ticket=grant.ticket, view={"width": 99_999, "height": 1})
    assert wire.refusal(stub.Observe, huge) == "InvalidRequest"
    assert hosted.calls == ["scrub"]
    assert stub.Step(press(grant)).observation.image


def test_a_step_whose_connection_breaks_is_retried_and_acts_once(farm, hosted):
    with Cable(farm.address) as cable, ThreadPoolExecutor() as threads:
        [leased] = farm.client(broker=cable.address, relay=True).lease(pool="world").phones
        left = leased.reset("contacts.add").steps_left
        gate = hosted.hold("step")
        stepping = threads.submit(leased.step, HOME)
        eventually(lambda: "step" in hosted.calls)
        cable.cut()
        gate.set()
        assert stepping.result().steps_left == left - 1
    assert hosted.calls.count("step") == 1


def test_a_repeated_number_joins_its_call_and_an_old_one_is_refused(wire, hosted, grant):
    stub, gate = wire.phone(grant), hosted.hold("step")
    calls = [stub.Step.future(press(grant, 1)) for _ in range(3)]
    eventually(lambda: "step" in hosted.calls)
    gate.set()
    assert all(call.result() == stub.Step(press(grant, 1)) for call in calls)
    assert hosted.calls.count("step") == 1
    stub.Step(press(grant, 1, caller="b"))
    assert wire.refusal(stub.Step, press(grant, 1)) == "InvalidRequest"
    assert hosted.calls.count("step") == 2


def test_calls_run_one_at_a_time_and_too_many_are_refused(wire, hosted, grant):
    stub, gate = wire.phone(grant), hosted.hold("step")
    calls = [stub.Step.future(press(grant)) for _ in range(MAX_WAITING_CALLS + 1)]
    [refused] = eventually(lambda: [call for call in calls if call.done()])
    assert wire.refusal(refused.result) == "Overloaded"
    eventually(lambda: "step" in hosted.calls)
    assert hosted.calls.count("step") == 1
    gate.set()
    assert all(call.result().observation.image for call in calls if call is not refused)


def test_a_pickled_phone_works_in_another_process_until_the_lease_ends(farm, hosted):
    step = methodcaller("step", HOME)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as other:
        with farm.client().lease(pool="world") as lease:
            [phone] = lease.phones
            left = phone.reset("contacts.add").steps_left
            seen = [other.submit(step, phone).result(), step(phone)]
            seen.append(other.submit(step, phone).result())
            assert [each.steps_left for each in seen] == [left - 1, left - 2, left - 3]
        with pytest.raises(LeaseLost):
            other.submit(step, phone).result()


def test_one_loop_steps_a_hundred_phones_at_once(world, farm):
    for host in "ab":
        hosted = [world.phone(128, 256, id=f"{host}{number}") for number in range(50)]
        farm.host(hosted, pool="world", name=host, blocking=False)

    async def play(phone, seed):
        first = await phone.reset("contacts.add", seed)
        return first.goal, first.steps_left - (await phone.step(HOME)).steps_left

    async def main():
        async with farm.connect(AsyncClient) as client:
            async with client.lease(pool="world", count=100) as lease:
                played = await asyncio.gather(*map(play, lease.phones, range(100)))
                copy = pickle.loads(pickle.dumps(lease.phones[7]))
                assert (await copy.observe()).goal == played[7][0]
            kept = await client.lease(pool="world")
        with pytest.raises(LeaseLost):
            await kept.phones[0].observe()
        return played

    local = world.phone(128, 256)
    assert on_loop(main()) == [(local.reset("contacts.add", seed).goal, 1) for seed in range(100)]
    eventually(lambda: farm.client().leases() == [])


def test_a_phone_tells_its_labels_and_whether_it_is_a_stand_in(farm, phones):
    [phone] = phones(1)
    phone.info = replace(phone.info, labels={"model": "x"}, stand_in=True)
    farm.host([phone], labels={"rack": "a"})
    [leased] = farm.client().lease(selector="rack=a,model=x").phones
    assert leased.info == replace(phone.info, labels={"model": "x", "rack": "a"})


@pytest.mark.parametrize("name", ["Client", "Lease", "LeasedPhone"])
def test_blocking_and_async_classes_have_the_same_methods(name):
    def methods(kind):
        return {
            name: [(each.name, each.default) for each in inspect.signature(it).parameters.values()]
            for name, it in inspect.getmembers(kind, callable)
            # Streams of adb are for event loops only.
            if not name.startswith("_") and name != "open_adb"
        }

    assert methods(getattr(phoneyard, name)) == methods(getattr(phoneyard, f"Async{name}"))
