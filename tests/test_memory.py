import os
import subprocess
import sys

import pytest

COMMAND = """
import contextlib, sys
from phoneyard.cli import main
sys.argv[1:] = ["dashboard", "--help"]
with contextlib.suppress(SystemExit):
    main()
"""


@pytest.mark.parametrize(
    ("start", "is_ours"),
    [
        (COMMAND, True),
        ("import phoneyard_trainer.stages.__main__", True),
        ("import phoneyard.store", False),
    ],
    ids=["the command", "a stage's pod", "a user's program"],
)
def test_only_our_own_processes_give_arrow_the_system_allocator(start, is_ours):
    program = f"{start}\nimport pyarrow; print(pyarrow.default_memory_pool().backend_name)"
    env = {name: value for name, value in os.environ.items() if not name.startswith("ARROW_")}
    printed = subprocess.check_output([sys.executable, "-c", program], env=env, text=True)
    assert (printed.split()[-1] == "system") == is_ours
