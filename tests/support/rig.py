"""A farm whose brokers, hosts and clients are processes to kill, and whose history is checked."""

import multiprocessing
import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from multiprocessing.managers import BaseManager

from chaos.guards import IN_HOSTS
from chaos.holder import Holder
from chaos.journal import Journal, Reader, read_audit_log
from chaos.leases import LeaseHistory, grant_lines
from chaos.phones import WitnessedPhone
from chaos.rules import NO_LEAK

from phoneyard.host import Host, slot
from phoneyard_world import World
from phoneyard_world.standin import MockPhoneWithAdb
from support.farm import Cable, broker_process, on_loop, states
from support.waiting import eventually

# Forked from a process that has done the imports, a host starts in a tenth of the time.
_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(
    [
        "__main__",
        "phoneyard.broker",
        "phoneyard.client",
        "phoneyard.host",
        "phoneyard_world.standin",
    ]
)


class Replica:
    """A `phoneyard broker` process. Its successors have its address, and append to its log."""

    def __init__(self, control_plane, folder):
        self.address, self.audit_log, self.process = "127.0.0.1:0", folder / "broker.audit", None
        self._control_plane, self._folder, self._running = control_plane, folder, ExitStack()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.kill()

    def start(self):
        """Unless it is running."""
        if self.process is None or self.process.poll() is not None:
            started = broker_process(self._control_plane, self._folder, self.address)
            self.process, self.address = self._running.enter_context(started)

    def kill(self):
        self._running.close()


class _WitnessedHost:
    """Its phones are devices for every namespace, each with the label `id`."""

    def __init__(self, ids, journal, phase_timeout=slot.PHASE_TIMEOUT, **options):
        slot.PHASE_TIMEOUT, world = phase_timeout, World()
        mocks = [MockPhoneWithAdb(world.phone(64, 128, id=id)) for id in ids]
        self._phones = {mock.id: WitnessedPhone(mock, journal) for mock in mocks}
        self._host = Host(**options)
        on_loop(self._start())

    async def _start(self):
        for id, phone in self._phones.items():
            self._host.add(phone, labels={"id": id}, namespaces=["*"])
        await self._host.__aenter__()
        await self._host.registered()

    def states(self):
        return states(self._host)

    def hang(self, id, method):
        self._phones[id].hang(method)

    def fail(self, id, method):
        self._phones[id].fail(method)

    def mend(self):
        for phone in self._phones.values():
            phone.mend()

    def break_guard(self, name):
        for patch in IN_HOSTS[name]:
            patch.apply()


class Process(BaseManager):
    """Objects made in it are called through proxies, from any thread."""

    def signal(self, number):
        os.kill(self._process.pid, number)

    def kill(self):
        self._process.kill()
        self._process.join()

    @property
    def alive(self):
        return self._process.is_alive()


Process.register("Host", _WitnessedHost)
Process.register("Holder", Holder)


class Rig:
    """`farm` is a `Farm` on the first of `replicas`."""

    def __init__(self, farm, replicas, folder):
        self.replicas = replicas
        self._farm, self._folder = farm, folder
        self._earlier = {replica: len(read_audit_log(replica.audit_log)) for replica in replicas}
        self._hosts, self._holders = [], []
        self._stack = ExitStack()
        self.later = self._stack.enter_context(ThreadPoolExecutor(128)).submit

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._stack.close()

    def process(self):
        process = Process(ctx=_CONTEXT)
        process.start()
        self._stack.callback(process.kill)
        return process

    def cable(self):
        """To the first replica."""
        return self._stack.enter_context(Cable(self._farm.address))

    def host(self, *ids, **options):
        """Start one in its own `process`. The options are `phase_timeout` and those of `Host`.

        Grants last for ten minutes by default, so that no expiry hides a leak.
        """
        name, process = f"host-{len(self._hosts)}", self.process()
        usual = {"name": name, "ttl": 600, "activation": 600, "kubeconfig": self._farm.kubeconfig}
        usual["broker"] = ",".join(replica.address for replica in self.replicas)
        host = process.Host(ids, self._journal(name), **usual | options)
        host.process = process
        self._hosts.append(host)
        eventually(lambda: "scrubbing" not in host.states().values())
        return host

    def holder(self, name, process=None, **connection):
        """Connect one, in its own `process` unless it is given one."""
        process = process or self.process()
        usual = {"broker": self._farm.address, "kubeconfig": self._farm.kubeconfig}
        holder = process.Holder(name, self._journal(name), **usual | connection)
        holder.process = process
        # Dropping a proxy calls its process, which may be frozen.
        self._holders.append(holder)
        return holder

    def seen(self, event, phone=None):
        """Entries of the journals."""
        entries = Reader(self._folder).entries()
        return [e for e in entries if e["event"] == event and phone in (None, e["phone"])]

    def audited(self, name):
        """What the first replica's log says of a holder's grants, as pairs of event and phones."""
        lines = grant_lines(self._audit_log(self.replicas[0]))
        mine = [line for line in lines if line["holder"].startswith(f"{name}/")]
        return [(line["audit"], line["phones"]) for line in mine]

    def violations(self, patience=30):
        """Leaks get `patience` seconds to clear, since scrubs and reports may be under way."""
        deadline = time.monotonic() + patience

        def settled():
            history = self._history()
            leaks = any(each.rule == NO_LEAK for each in history.violations())
            return history if not leaks or time.monotonic() > deadline else None

        return eventually(settled, timeout=patience + 30).violations()

    def _history(self):
        alive = [host.states() for host in self._hosts if host.process.alive]
        clients = [self._farm.client(broker=replica.address) for replica in self.replicas]
        listings = [listing for client in clients for listing in (client.leases, client.queue)]
        return LeaseHistory(
            listed=[each.holder for listing in listings for each in listing(all_namespaces=True)],
            states={id: state for phones in alive for id, state in phones.items()},
            entries=Reader(self._folder).entries(),
            audit_logs=[self._audit_log(replica) for replica in self.replicas],
        )

    def _audit_log(self, replica):
        """Of this rig's hosts, since a replica may outlive it."""
        lines = read_audit_log(replica.audit_log)[self._earlier[replica] :]
        own = {line["hostId"] for line in lines if line["audit"] == "host-joined"}
        return [line for line in lines if line.get("hostId") in own]

    def _journal(self, name):
        return Journal(self._folder / f"{name}.journal")
