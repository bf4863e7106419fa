"""The detached process that starts the cluster's programs, and restarts any that exits."""

import logging
import os
import signal
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from http.client import HTTPConnection

from phoneyard.errors import PhoneyardError
from phoneyard.local.control_plane import ControlPlane
from phoneyard.local.daemon import Daemon, flags
from phoneyard.local.files import write_private
from phoneyard.local.home import Home, State
from phoneyard.local.node.settings import node_daemon
from phoneyard.local.ports import answers
from phoneyard.local.processes import MARK, kill_all
from phoneyard.local.tools import minio_program
from phoneyard.proto.network import LOOPBACK

_CHECK_SECONDS = 2
log = logging.getLogger("phoneyard.local.supervisor")


def supervise(home: Home) -> None:
    state = home.load()
    env = os.environ | {MARK: f"{home.owner}/servers"}
    servers = ControlPlane(home.data, state.ports, env)
    minio = _minio(home, state, env)
    node = node_daemon(servers, home, state.ports["node"], env)
    with ExitStack() as cleanup:
        cleanup.callback(kill_all, home.owner)
        cleanup.callback(minio.stop)
        minio.start()
        cleanup.enter_context(servers.running())
        # It stops first, so that its pods never see the API server or the store disappear.
        cleanup.callback(node.stop)
        node.start()
        node.wait_until_ready()
        minio.wait_until_ready()
        write_private(home.outcome, "")
        _keep_running([minio, *servers.daemons, node])


def _keep_running(daemons: Sequence[Daemon]) -> None:
    while True:
        time.sleep(_CHECK_SECONDS)
        for daemon in daemons:
            if not daemon.running:
                log.warning("%s has exited, and is started again", daemon.name)
                daemon.start()


def _minio(home: Home, state: State, env: Mapping[str, str]) -> Daemon:
    port = state.ports["minio"]

    def is_ready() -> bool:
        return answers(HTTPConnection(LOOPBACK, port, timeout=10), "/minio/health/cluster")

    # The folders are relative because MinIO reads spaces and braces in them as syntax.
    options = flags({"address": f"{LOOPBACK}:{port}", "certs-dir": "pki/minio"})
    settings = {
        "MINIO_ROOT_USER": state.storage.access_key,
        "MINIO_ROOT_PASSWORD": state.storage.secret_key,
        "MINIO_BROWSER": "off",
        "MINIO_UPDATE": "off",
        "MINIO_SCANNER_SPEED": "slowest",
        "HOME": str(home.data),
    }
    command = [str(minio_program()), "server", *options, "minio"]
    return Daemon("minio", command, {**env, **settings}, home.data, is_ready, grace=2)


def _exit(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    sys.exit()


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    signal.signal(signal.SIGTERM, _exit)
    try:
        supervise(Home.find())
    except PhoneyardError as error:
        write_private(Home.find().outcome, str(error))
        sys.exit(str(error))
