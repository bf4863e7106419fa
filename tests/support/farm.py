"""A broker and hosts on real sockets: in a thread of the test's process, or as processes."""

import io
import json
import os
import re
import socket
import subprocess
import sys
import threading
from contextlib import AsyncExitStack, ExitStack, contextmanager, suppress

from chaos.loop import on_loop

from phoneyard import Client
from phoneyard.broker import serve_broker
from phoneyard.host import Host
from phoneyard.kube import Kube
from support.installation import installed
from support.waiting import eventually


class Farm:
    """`address` is the broker's. Leaving the `with` block stops all that was started.

    Hosts and clients are the cluster's admin, who has a certificate, unless given a `kubeconfig`.
    """

    def __init__(self, control_plane, address=None):
        """Start a broker, unless the address of one is given."""
        self.installation = installed(control_plane)
        self.kubeconfig = control_plane.kubeconfig
        self._servers = AsyncExitStack()
        self._clients = ExitStack()
        self._audit = io.StringIO()
        self.address, self.monitor = (address, None) if address else on_loop(self._start_broker())
        self.env = {"KUBECONFIG": str(self.kubeconfig), "PHONEYARD_BROKER": self.address}

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._clients.close()
        on_loop(self._servers.aclose())

    def host(self, phones, *, pool=None, namespaces=("default",), labels=None, **options):
        """Serve phones. Other keywords are `blocking` and those of `Host`."""
        blocking = options.pop("blocking", True)
        usual = {"name": "host", "broker": self.address, "kubeconfig": self.kubeconfig}

        async def start():
            host = Host(**usual | options)
            for phone in phones:
                host.add(phone, labels=labels, namespaces=namespaces, pool=pool, blocking=blocking)
            await self._servers.enter_async_context(host)
            await host.registered()
            return host

        return on_loop(start())

    def client(self, namespace="default", **options):
        return self._clients.enter_context(self.connect(Client, namespace, **options))

    def connect(self, kind, namespace="default", **options):
        """A `Client` or an `AsyncClient`, for the caller to close."""
        usual = {"broker": self.address, "kubeconfig": self.kubeconfig}
        return kind.connect(namespace=namespace, **usual | options)

    def audit(self):
        return [json.loads(line) for line in on_loop(self._audit.getvalue).splitlines()]

    async def _start_broker(self):
        enter = self._servers.enter_async_context
        kube = await enter(Kube.connect(self.installation.broker_kubeconfig))
        tls = self.installation.tls
        return await enter(serve_broker(kube, tls, self._audit, monitor="127.0.0.1:0", settle=0))


def states(host):
    return {phone.id: phone.state for phone in on_loop(host.phones)}


@contextmanager
def python_process(*arguments, env=None, **options):
    command, env = [sys.executable, *arguments], os.environ | (env or {})
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True, **options) as child:
        try:
            yield child
        finally:
            child.kill()


@contextmanager
def broker_process(control_plane, folder, listen="127.0.0.1:0", name="broker"):
    """Yield the process and its address. It appends to `folder/NAME.audit`."""
    installation, log = installed(control_plane), folder / f"{name}.log"
    flags = [f"--listen={listen}", f"--tls-dir={installation.tls}"]
    flags.append(f"--audit-log={folder / name}.audit")
    env = {"KUBECONFIG": str(installation.broker_kubeconfig)}
    with (
        log.open("w") as errors,
        python_process("-m", "phoneyard", "broker", *flags, env=env, stderr=errors) as child,
    ):

        def listening():
            if child.poll() is not None:
                raise RuntimeError(log.read_text())
            return re.search(r"listening on (\S+)\n", log.read_text())

        yield child, eventually(listening, timeout=60)[1]


@contextmanager
def world_process(farm, folder, *, name="world-0", **more):
    """Yield a `phoneyard world serve` process, once the farm's broker knows it."""
    ready = folder / f"{name}.ready"
    options = {"pool": "world", "namespace": "default", "phones": 2, "width": 128, "height": 256}
    options |= {"name": name, "ready-file": ready, **more}
    flags = [f"--{option}={value}" for option, value in options.items()]
    with python_process("-m", "phoneyard", "world", "serve", *flags, env=farm.env) as child:
        eventually(lambda: ready.exists() or child.poll() is not None, timeout=60)
        assert child.poll() is None
        yield child


class Cable:
    """Forwards TCP connections to a loopback address, until `cut()` drops those that are open.

    While `unplugged` is set, it drops new ones too, and counts them in `refused`. While the
    event `requests` or `replies` is cleared, what goes that way waits in the cable.
    """

    def __init__(self, target):
        self._target = ("127.0.0.1", int(target.rpartition(":")[2]))
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._ends = []
        self.unplugged = False
        self.refused = 0
        self.requests, self.replies = threading.Event(), threading.Event()
        self.requests.set()
        self.replies.set()
        self.address = f"127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._ends.append(self._listener)
        self.cut()

    def cut(self):
        """What was waiting in the cable is lost, and nothing waits in later connections."""
        ends, self._ends = self._ends, []
        for end in ends:
            with end, suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
        self.requests.set()
        self.replies.set()

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                far = socket.socket()
                if self.unplugged or far.connect_ex(self._target):
                    self.refused += 1
                    near.close()
                    far.close()
                    continue
                self._ends += [near, far]
                for way in ((near, far, self.requests), (far, near, self.replies)):
                    threading.Thread(target=self._copy, args=way, daemon=True).start()

    @staticmethod
    def _copy(source, sink, flowing):
        with suppress(OSError):
            while data := source.recv(65536):
                flowing.wait()
                sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_WR)
