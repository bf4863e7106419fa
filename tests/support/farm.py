"""A broker and hosts on real sockets: in a thread of the test's process, or as processes."""

import asyncio
import functools
import socket
import subprocess
import sys
import threading
from contextlib import AsyncExitStack, ExitStack, contextmanager, suppress

from phoneyard import Client
from phoneyard.broker import serve_broker
from phoneyard.host import Host
from support.waiting import eventually


@functools.cache
def _loop():
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="farm", daemon=True).start()
    return loop


def on_loop(work):
    """Run a coroutine, or call a function, on the loop that the servers share."""

    async def run():
        return await work if asyncio.iscoroutine(work) else work()

    return asyncio.run_coroutine_threadsafe(run(), _loop()).result(timeout=60)


class Farm:
    """`address` is the broker's. Leaving the `with` block stops all that was started."""

    def __init__(self, address=None):
        """Start a broker, unless the address of one is given."""
        self._servers = AsyncExitStack()
        self._clients = ExitStack()
        self.address = address or on_loop(self._servers.enter_async_context(serve_broker()))

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._clients.close()
        on_loop(self._servers.aclose())

    def host(self, phones, *, pool=None, namespaces=("default",), labels=None, **options):
        """Serve phones. Other keywords are `blocking` and those of `Host`."""
        blocking = options.pop("blocking", True)

        async def start():
            host = Host(**{"name": "host", "broker": self.address, **options})
            for phone in phones:
                host.add(phone, labels=labels, namespaces=namespaces, pool=pool, blocking=blocking)
            await self._servers.enter_async_context(host)
            await host.registered()
            return host

        return on_loop(start())

    def client(self, namespace="default"):
        return self._clients.enter_context(Client.connect(self.address, namespace=namespace))


def states(host):
    return {phone.id: phone.state for phone in on_loop(host.phones)}


@contextmanager
def python_process(*arguments):
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE, text=True) as child:
        try:
            yield child
        finally:
            child.kill()


@contextmanager
def broker_process(listen="127.0.0.1:0"):
    """Yield the process and its address."""
    with python_process("-m", "phoneyard", "broker", "--listen", listen) as child:
        yield child, child.stdout.readline().split()[-1]


@contextmanager
def world_process(broker, folder, *, name="world-0", pool="world", namespace="default", phones=2):
    """Yield a `phoneyard world serve` process, once the broker knows it."""
    ready = folder / f"{name}.ready"
    options = {"pool": pool, "namespace": namespace, "phones": phones, "width": 128, "height": 256}
    options |= {"broker": broker, "name": name, "ready-file": ready}
    flags = [f"--{option}={value}" for option, value in options.items()]
    with python_process("-m", "phoneyard", "world", "serve", *flags) as child:
        eventually(lambda: ready.exists() or child.poll() is not None, timeout=60)
        assert child.poll() is None
        yield child


class Cable:
    """Forwards TCP connections to a loopback address, until `cut()` drops those that are open.

    While `unplugged` is set, it drops new ones too, and counts them in `refused`.
    """

    def __init__(self, target):
        self._target = ("127.0.0.1", int(target.rpartition(":")[2]))
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._ends = []
        self.unplugged = False
        self.refused = 0
        self.address = f"127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._ends.append(self._listener)
        self.cut()

    def cut(self):
        ends, self._ends = self._ends, []
        for end in ends:
            with end, suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                if self.unplugged:
                    self.refused += 1
                    near.close()
                    continue
                far = socket.create_connection(self._target)
                self._ends += [near, far]
                for pair in ((near, far), (far, near)):
                    threading.Thread(target=self._copy, args=pair, daemon=True).start()

    @staticmethod
    def _copy(source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                sink.sendall(data)
