"""The pod of an androidWorld pool, and its host on a real broker."""

import subprocess
from copy import deepcopy

import pytest
from support.android_world import WIFI, StandInAndroidWorld
from support.farm import Farm, python_process
from support.resources import a_pool
from support.scene import NOW, SETTINGS

from phoneyard.api import MockAppPool
from phoneyard.controllers.pool import decide_pool
from phoneyard.controllers.pool_usage import Usage
from phoneyard.errors import PhoneLost
from phoneyard.phone import Click, Finish


def changes(pods=(), **runtime):
    pool = MockAppPool.read(a_pool(world=None, androidWorld=runtime))
    return decide_pool(pool, pods, SETTINGS, NOW, usage=Usage()).changes


def test_two_pods_never_share_a_server_that_runs_elsewhere():
    url = "http://emulator.lab.example:5000"
    [pod] = changes(url=url).create
    assert "initContainers" not in pod["spec"]
    pod["status"] = {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}
    rollout = changes([pod], url=url, protocol="phonebuddy")
    assert (rollout.delete, rollout.create) == ([pod], [])
    draining = deepcopy(pod)
    draining["metadata"]["deletionTimestamp"] = NOW.isoformat()
    assert not changes([draining], url=url).create


def test_a_pods_command_serves_the_suite_and_ends_when_the_emulator_dies(control_plane):
    with StandInAndroidWorld() as stand_in, Farm(control_plane) as farm:
        [pod] = changes(url=stand_in.url).create
        [host] = pod["spec"]["containers"]
        flags = dict(zip(host["args"][::2], host["args"][1::2], strict=True))
        flags = {k: v for k, v in flags.items() if k not in ("--monitor", "--ready-file")}
        flags |= {"--listen": "127.0.0.1:0", "--namespace": "default"}
        command = [*host["command"], *(f"{flag}={value}" for flag, value in flags.items())]
        with python_process("-m", *command, env=farm.env, stderr=subprocess.STDOUT) as process:
            assert any("registered with the broker" in line for line in process.stdout)
            with farm.client().lease(pool=flags["--pool"], timeout=30) as lease:
                [phone] = lease.phones
                task = next(task for task in phone.tasks("android-world") if task.id == WIFI)
                assert phone.reset(task, seed=4).goal == "Turn wifi on." and phone.info.stand_in
                phone.step(Click(points=((500, 100),)))
                phone.step(Finish())
                assert phone.verify().success and ("reinitialize", 1, 30) in stand_in.calls
                stand_in.faults["/screenshot"] = 500
                with pytest.raises(PhoneLost):
                    phone.observe()
            assert process.wait(30) == 1
            assert "gave no screenshot" in process.stdout.read()
