"""Each case has a process of its own, since a heap remembers all that came before."""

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
PRELUDE = """
import threading, psutil
from phoneyard import memory

def mib():
    found = psutil.Process().memory_info()
    return (found.rss - found.shared) >> 20

def work():
    batch = [bytes([n % 255 + 1]) * 50_000 for n in range(400)]
    kept.append(b"x" * 50_001)

kept, before = [], mib()
"""
IN_TURNS = """
def take_turn():
    with turn:
        work()
    together.wait()

turn, together = threading.Lock(), threading.Barrier(4)
threads = [threading.Thread(target=take_turn) for _ in range(4)]
[each.start() for each in threads], [each.join() for each in threads]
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


def growth(*lines):
    code = "\n".join([PRELUDE, *lines, "print(mib() - before)"])
    return int(subprocess.check_output([sys.executable, "-c", code], timeout=60))


def test_threads_that_take_turns_need_the_memory_of_one():
    assert growth("memory.use_one_heap()", IN_TURNS) < 30 < growth(IN_TURNS)


def test_a_batchs_memory_is_given_back_although_something_lies_behind_it():
    assert growth("work()", "memory.release_free_memory()") < 5 < growth("work()")
