"""Shows the kubelet that this process has not frozen."""

import threading
import time
from pathlib import Path
from typing import NoReturn

SECONDS = 5.0


def keep_beating(file: Path) -> None:
    """The pod's liveness probe removes the file, and fails when it has not come back.

    This has a thread, because a learner keeps its event loop waiting for a whole update.
    """

    def beat() -> NoReturn:
        while True:
            file.touch()
            time.sleep(SECONDS)

    threading.Thread(target=beat, name="pulse", daemon=True).start()
