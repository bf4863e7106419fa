"""The process of one trial, which `chaos.campaign` starts in a mount namespace of its own."""

import logging
import os
import signal
import sys
from pathlib import Path

from chaos.drill import Drill
from chaos.outcome import Terms
from chaos.scene import Scene
from chaos.trial import run_trial


def main(folder: Path, terms: Terms) -> None:
    logging.basicConfig(format=f"%(asctime)s {terms.name}: %(message)s", datefmt="%X")
    logging.getLogger("chaos").setLevel(logging.INFO)
    # Like Ctrl-C, this must unwind, so that the cluster is stopped.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    for name in ("PHONEYARD_BROKER", "PHONEYARD_NAMESPACE"):
        os.environ.pop(name, None)
    with Scene.set_up(folder, terms.seed) as scene:
        if terms.drill:
            outcome = Drill(scene, terms.seed).run()
        else:
            outcome = run_trial(scene, terms.seed, terms.faults, terms.only)
        (folder / "outcome.json").write_text(outcome.model_dump_json(indent=2))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Terms.model_validate_json(sys.argv[2]))
