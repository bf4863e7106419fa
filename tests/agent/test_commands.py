"""`phoneyard host`, and what `phoneyard devices` asks of it."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.farm import python_process
from support.resources import ROOT
from support.waiting import eventually

from phoneyard import LeaseLost, LeaseTimeout, PhoneLost, PhoneyardError
from phoneyard.phone import Click
from phoneyard.schema import read_yaml
from phoneyard.tasks import load_tasks


def test_draining_waits_for_the_holder_or_revokes(node, new_phone, devices, lease, command):
    name = devices.declare(new_phone(), labels={"rack": devices.prefix})
    held = lease(name)
    with pytest.raises(PhoneyardError, match=f"stay cordoned: {name}"):
        command("drain", name, "--timeout", "0.3")
    with ThreadPoolExecutor() as threads:
        drained = threads.submit(command, "drain", "-l", f"rack={devices.prefix}", "--timeout=30")
        assert held.phones[0].observe().image and not drained.done()
        held.release()
        drained.result()
    with pytest.raises(LeaseTimeout):
        lease(name, timeout=0.2)
    lease(name, maintenance=True).release()

    command("uncordon", name)
    [phone] = lease(name).phones
    command("drain", name, "--revoke")
    with pytest.raises((PhoneLost, LeaseLost)):
        phone.observe()


def test_a_reboot_and_identifying_wait_for_the_holder(node, new_phone, devices, lease, command):
    stand_in = new_phone()
    name, boot = devices.declare(stand_in), stand_in.identity.boot_id
    with lease(name):
        command("reboot", name)
        command("identify", name)
        devices.when(name, "Leased")
        stand_in.probed()
        assert (stand_in.identity.boot_id, stand_in.hardware.vibrations) == (boot, 0)
        stand_in.install("org.example.left")
    with lease(name):
        assert stand_in.identity.boot_id != boot and stand_in.hardware.vibrations
        devices.when(name, "Leased")
    status = devices.status(name)
    assert status["handled"] == {"reboot": 1, "identify": 1, "revoke": 0}
    assert status["bootId"] == stand_in.identity.boot_id and "requestFailure" not in status


def test_the_verb_serves_a_task_until_it_is_told_to_stop(
    new_phone, devices, farm, lease, command, tmp_path, capsys
):
    [examples] = read_yaml((ROOT / "examples/real-tasks.yaml").read_text())
    [task] = [task for task in load_tasks(examples["data"]) if task.id == "real.wifi-off"]
    name, ready = devices.declare(new_phone()), tmp_path / "ready"
    options = f"--node={devices.prefix}", f"--ready-file={ready}", "--no-usb"
    with python_process("-m", "phoneyard", "host", *options, env=farm.env) as child:
        try:
            eventually(ready.exists, timeout=60)
            [phone] = lease(name).phones
            seen = phone.reset(task, nodes=True)
            assert not phone.verify().success
            for move in task.reference:
                [target] = [n for n in seen.nodes if n.clickable and n.label == move.tap]
                seen = phone.step(Click(points=(target.bounds.center,)), nodes=True)
            assert phone.verify().success
            devices.when(name, "Leased")
            command("--json", "-l", f"phoneyard.dev/name={name}")
            [row] = json.loads(capsys.readouterr().out)
            assert (row["ready"], row["standIn"], row["holder"]) == (True, True, "tester")
        finally:
            child.terminate()
            child.wait(30)
    assert child.returncode == 0
    devices.when(name, "AgentStopped")
    assert "holder" not in devices.status(name)
