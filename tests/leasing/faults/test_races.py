"""Many clients want the same few phones."""

import random
from contextlib import suppress

import psutil
from support.rig import Replica, Rig
from support.waiting import eventually

from phoneyard import LeaseLost

CLIENTS, PROCESSES, ROUNDS = 100, 4, 2
NAMESPACES = "red", "green", "blue"
PHONES = [f"p{number}" for number in range(8)]


def compete(holder, chance):
    for _ in range(ROUNDS):
        count = chance.choice((1, 1, 1, 2, 2, 3, 5, 8))
        minimum = chance.choice((count, count, 1))
        terms = {"priority": chance.choice((-1, 0, 0, 1)), "preemptible": chance.random() < 0.2}
        phones = holder.lease(selector="", count=count, minimum=minimum, grace=0, **terms)
        assert minimum <= len(set(phones)) == len(phones) <= count
        with suppress(*[LeaseLost] * terms["preemptible"]):
            for phone in phones * chance.randint(1, 2):
                holder.step(phone)
        holder.release()


def connections(replica):
    port = int(replica.address.rpartition(":")[2])
    sockets = psutil.Process(replica.process.pid).net_connections()
    return sum(each.laddr.port == port and each.status == "ESTABLISHED" for each in sockets)


def race(rig, farm, seed):
    rig.host(*PHONES[:4]), rig.host(*PHONES[4:])
    processes, chance = [rig.process() for _ in range(PROCESSES)], random.Random(seed)
    holders = [
        rig.holder(
            f"racer-{number}",
            processes[number % PROCESSES],
            broker=rig.replicas[number % len(rig.replicas)].address,
            namespace=chance.choice(NAMESPACES),
            relay=chance.random() < 0.25,
        )
        for number in range(CLIENTS)
    ]
    assert sum(map(connections, rig.replicas)) >= CLIENTS

    # The race starts when every client is in a queue.
    starter = rig.holder("starter", processes[0])
    starter.lease(selector="", count=len(PHONES))
    racing = [rig.later(compete, holder, random.Random(chance.random())) for holder in holders]
    brokers = [farm.client(broker=replica.address) for replica in rig.replicas]
    eventually(lambda: sum(len(each.queue(all_namespaces=True)) for each in brokers) == CLIENTS)
    starter.release()
    for each in racing:
        each.result()

    assert len({entry["holder"] for entry in rig.seen("granted")}) == CLIENTS * ROUNDS + 1
    assert {entry["phone"] for entry in rig.seen("answered")} == set(PHONES)


def test_a_hundred_clients_race_for_eight_phones(rig, farm):
    race(rig, farm, seed=1)
    assert rig.violations() == []


def test_two_brokers_at_once_never_give_one_phone_to_two_clients(
    control_plane, farm, broker, tmp_path
):
    with Replica(control_plane, tmp_path) as second:
        second.start()
        with Rig(farm, [broker, second], tmp_path) as rig:
            race(rig, farm, seed=2)
            assert rig.violations() == []
