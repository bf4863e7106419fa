import resource
import subprocess
import sys

import pytest

from phoneyard.descriptors import WANTED

HARD = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
STARTS = {
    "a command": "from phoneyard.cli import main; sys.argv[1:] = ['--help']; main()",
    "a stage's pod": "import phoneyard_trainer.stages",
}


def soft_limit_after(start, soft, hard):
    code = f"""if True:
        import atexit, sys
        from resource import RLIMIT_NOFILE, getrlimit, setrlimit
        setrlimit(RLIMIT_NOFILE, ({soft}, {hard}))
        atexit.register(lambda: print(getrlimit(RLIMIT_NOFILE)[0]))
        {start}"""
    return int(subprocess.check_output([sys.executable, "-c", code], timeout=60).split()[-1])


@pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)
def test_a_program_asks_for_the_descriptors_that_it_may_have(start):
    assert soft_limit_after(start, 256, HARD) == min(WANTED, HARD)
    assert soft_limit_after(start, 256, 512) == 512


def test_a_higher_limit_stays():
    start = "from phoneyard import descriptors as d; d.WANTED = 300; d.allow_many_descriptors()"
    assert (soft_limit_after(start, 256, 512), soft_limit_after(start, 400, 512)) == (300, 400)
