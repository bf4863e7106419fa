"""Starting the cluster, or bringing a running one up to date."""

import asyncio
import os
import subprocess
import sys
from contextlib import ExitStack
from importlib.util import find_spec

from phoneyard.kube import Kube
from phoneyard.local import control_plane, lifecycle, node, readiness, release
from phoneyard.local.daemon import Daemon
from phoneyard.local.errors import ClusterError, PartFailed
from phoneyard.local.files import last_lines
from phoneyard.local.home import Home, State
from phoneyard.local.launchers import PHONEYARD, inherited, write_launcher
from phoneyard.local.ports import reserve_ports
from phoneyard.local.processes import MARK, kill_all, owned_by, wait_for_exit
from phoneyard.local.tools import kubernetes_program, minio_program
from phoneyard.store import Store

_PORTS = (*control_plane.PORTS, "node", "minio", "broker", "broker-monitor", "operator")
_INSTALL_TIMEOUT = 900


def up(home: Home, stand_in_phones: int | None, usb: bool | None) -> State:
    """None keeps the earlier choice. A failure stops the cluster, unless it ran already."""
    with lifecycle.exclusive(home), ExitStack() as on_failure:
        state = home.load()
        state.usb = state.usb if usb is None else usb
        count = len(state.stand_in_ports) if stand_in_phones is None else stand_in_phones
        if count and not find_spec("skia"):
            raise ClusterError("stand-in phones need Phoneyard's `world` extra")
        _install_programs(home)

        starting = not lifecycle.is_running(home)
        if starting:
            kill_all(home.owner)
            # The stand-ins come back on their old ports, until `_set_up_farm` moves them.
            state.ports = reserve_ports(_PORTS, state.ports, avoid=state.stand_in_ports)
        if starting or count != len(state.stand_in_ports):
            # New addresses tell a phone's new status from the one that it had before.
            taken = [*state.ports.values(), *state.stand_in_ports]
            names = [str(number) for number in range(count)]
            state.stand_in_ports = list(reserve_ports(names, avoid=taken).values())
        home.save(state)

        if starting:
            on_failure.callback(lifecycle.stop, home)
            _start_supervisor(home)
            _install_world_libraries(home)
        _wait_for_supervisor(home)
        asyncio.run(_set_up_farm(home, state))
        on_failure.pop_all()
        return state


def _install_programs(home: Home) -> None:
    minio_program()
    write_launcher(home.bin / "kubectl", kubernetes_program("kubectl"))
    write_launcher(home.bin / "helm", kubernetes_program("helm"))
    write_launcher(home.bin / "phoneyard", *PHONEYARD)


def _install_world_libraries(home: Home) -> None:
    """The first World() may download libraries, which a pod should not be left to do."""
    loaded = home.data / "world-loaded"
    if loaded.exists() or not find_spec("skia"):
        return
    try:
        done = subprocess.run(
            [*PHONEYARD, "world", "list"], capture_output=True, text=True, timeout=_INSTALL_TIMEOUT
        )
    except subprocess.TimeoutExpired:
        raise PartFailed("the world", f"did not load in {_INSTALL_TIMEOUT} s", "") from None
    if done.returncode:
        raise PartFailed("the world", "cannot be loaded", done.stderr[-2000:])
    loaded.touch()


def _start_supervisor(home: Home) -> None:
    home.outcome.unlink(missing_ok=True)
    env = inherited(os.environ) | {"PHONEYARD_HOME": str(home.path), MARK: home.supervisor}
    command = [sys.executable, "-P", "-m", "phoneyard.local.supervisor"]
    Daemon("supervisor", command, env, home.data).start()


def _wait_for_supervisor(home: Home) -> None:
    """It has a deadline for each program that it starts."""
    supervisor = owned_by(home.supervisor)
    while not home.outcome.exists():
        if wait_for_exit(supervisor, 0.1) and not home.outcome.exists():
            log = last_lines(home.data / "logs" / "supervisor.log")
            raise PartFailed("supervisor", "has exited", log)
    if problem := home.outcome.read_text():
        raise ClusterError(problem)


async def _set_up_farm(home: Home, state: State) -> None:
    await asyncio.to_thread(Store(state.storage).create_bucket)
    async with Kube.connect(home.kubeconfig, timeout=60) as kube:
        await release.forget_earlier_authorities(kube, home)
        await release.apply_storage_secret(kube, state)
        await release.install_chart(kube, home, state)
        await readiness.wait_for_definitions(kube)
        stand_ins = await release.apply_stand_ins(kube, state.stand_in_ports)
        await readiness.wait_for_farm(kube, home, stand_ins)
        await kube.patch("v1", "Node", node.NAME, changes={"spec": {"unschedulable": False}})
