"""A dashboard that runs beside the cluster, as its administrator, and ends with it."""

import os
import re

from phoneyard.local.daemon import Daemon
from phoneyard.local.home import Home
from phoneyard.local.launchers import PHONEYARD, inherited
from phoneyard.local.lifecycle import exclusive
from phoneyard.local.processes import MARK, owned_by


def ensure_dashboard(home: Home) -> str:
    """Start it unless it runs, and return its address, token and all."""

    def address() -> str:
        printed = re.search(r"(http://\S+\?token=\S+)\n", daemon.log.read_text(errors="replace"))
        return printed[1] if printed else ""

    mark = f"{home.owner}/dashboard"
    env = inherited(os.environ) | {"KUBECONFIG": str(home.kubeconfig), MARK: mark}
    command = [*PHONEYARD, "dashboard"]
    daemon = Daemon("dashboard", command, env, home.data, is_ready=lambda: bool(address()))
    with exclusive(home):
        if not (owned_by(mark) and daemon.log.exists() and address()):
            daemon.start()
            daemon.wait_until_ready()
        return address()
