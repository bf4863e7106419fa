"""The sidecar, with the real adb server and broker, and a stand-in emulator."""

import asyncio
import subprocess
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest
from support.apks import Shelf
from support.farm import on_loop, python_process
from support.tasks import CONTACTS, LAUNCHER, TINY, a_task
from support.waiting import eventually

from phoneyard.adb import ShellResult
from phoneyard.android import AdbServer
from phoneyard.android.upkeep import ApkCache
from phoneyard.api.pool import EmulatorRuntime
from phoneyard.emulator import Console, Machine, offer
from phoneyard.errors import InvalidTask, PhoneLost, StateError
from phoneyard.host import Host

LOAD = "avd snapshot load phoneyard"
NO_PACKAGE_MANAGER = ShellResult(stderr=b"cmd: Can't find service: package\n", status=20)
OPEN_CONTACTS = {"name": "open_app", "arguments": {"package": CONTACTS}}


class Sidecar:
    """What `phoneyard emulator` puts together, with a clock that the test moves."""

    def __init__(self, stack, emulator, token_file, farm):
        self.adb = stack.enter_context(AdbServer(usb=False))
        self.console = stack.enter_context(closing(Console(emulator.console_port, token_file)))
        self.machine = Machine(self.adb, emulator.port, self.console)
        self.pool = f"pool-{uuid.uuid4().hex[:8]}"
        self.aged, self.terminated = asyncio.Event(), asyncio.Event()
        self._stack, self._farm, self._apks = stack, farm, ApkCache(token_file.parent / "apks")

    def start(self, **spec):
        self.runtime = EmulatorRuntime(**spec)
        self.machine.start(self.runtime, self._apks)

    def serve(self, **spec):
        async def sleep(seconds):
            self.life = seconds
            await self.aged.wait()

        async def begin():
            host = Host(name=self.pool, broker=self._farm.address, kubeconfig=self._farm.kubeconfig)
            terms = {"pool": self.pool, "namespace": "default", "terminated": self.terminated}
            task = asyncio.create_task(
                offer(self.machine, self.runtime, host, sleep=sleep, **terms)
            )
            await host.registered()
            return task

        self.start(**spec)
        self.task = on_loop(begin())
        self._stack.callback(lambda: on_loop(asyncio.wait([self.task])))
        self._stack.callback(on_loop, self.task.cancel)

    def lease(self):
        return self._farm.client().lease(pool=self.pool, timeout=30)

    def outcome(self):
        eventually(self.task.done)
        return self.task.result()


@pytest.fixture
def sidecar(emulator, token_file, farm):
    with ExitStack() as stack:
        yield Sidecar(stack, emulator, token_file, farm)


def contacts(emulator):
    return emulator.guest.phone.state.sql(CONTACTS, "select * from contacts", {})


def test_the_boot_is_complete_only_once_the_package_manager_answers(emulator, sidecar, rack):
    def asked(command):
        return sum(command in service for service in emulator.services)

    rack.unplug(emulator)
    emulator.guest.properties["sys.boot_completed"] = ""
    emulator.guest.system.broken["pm "] = NO_PACKAGE_MANAGER
    with ThreadPoolExecutor() as threads, Shelf() as shelf:
        app = shelf.app("org.example.shop")
        starting = threads.submit(sidecar.start, apps=[app], boot_timeout_seconds=60)
        rack.plug(emulator)
        eventually(lambda: asked("getprop") >= 2)
        emulator.guest.properties["sys.boot_completed"] = "1"
        eventually(lambda: asked("pm path android") >= 2)
        assert not (starting.done() or shelf.requests or emulator.commands)
        emulator.guest.system.broken.clear()
        starting.result()
    assert emulator.commands == ["avd snapshot save phoneyard", LOAD]
    assert list(emulator.guest.system.packages.installed) == [app.package]


def test_a_boot_that_never_completes_says_what_it_waited_for(emulator, sidecar):
    emulator.guest.system.broken["pm "] = NO_PACKAGE_MANAGER
    with pytest.raises(PhoneLost, match=r"did not boot in 1 s.*Can't find service: package"):
        sidecar.start(boot_timeout_seconds=1)


def test_a_token_file_that_is_a_link_is_not_followed(emulator, token_file):
    (link := token_file.with_name("link")).symlink_to(token_file)
    with closing(Console(emulator.console_port, link)) as console, pytest.raises(PhoneLost):
        console.open(30)


def test_a_wrong_token_is_reported_and_not_quoted(sidecar, token_file):
    token_file.write_text("hunter2")
    with pytest.raises(PhoneLost, match="refused the token: KO") as refusal:
        sidecar.start()
    assert "hunter2" not in str(refusal.value)


def test_a_snapshot_that_was_not_saved_is_found_out_before_any_lease(emulator, sidecar):
    emulator.answers["avd snapshot save phoneyard"] = ["OK"]
    with pytest.raises(PhoneLost, match="does not exist"):
        sidecar.start()


def test_a_silent_console_is_given_up_on_for_good(emulator, sidecar):
    sidecar.console.open(30)
    emulator.answers[LOAD] = []
    with pytest.raises(PhoneLost, match="timed out"):
        sidecar.console.order(LOAD, 0.05)
    with pytest.raises(PhoneLost):
        sidecar.console.order("ping", 30)


def test_each_reset_and_each_scrub_restores_the_snapshot(emulator, sidecar):
    def soil(phone):
        assert phone.step(OPEN_CONTACTS, image=TINY).package == CONTACTS
        emulator.guest.phone.state.sql(CONTACTS, "delete from contacts", {})
        sidecar.machine.device.must("pm uninstall org.example.shop && echo mine > /sdcard/note")
        # Android drops adb a few times as it wakes up.
        emulator.dropouts = 2

    def assert_restored(seen):
        assert (seen.package, contacts(emulator)) == (LAUNCHER, saved)
        assert "org.example.shop" in emulator.guest.system.packages.installed
        with pytest.raises(StateError, match="No such file"):
            sidecar.machine.device.must("cat /sdcard/note")

    assert (saved := contacts(emulator))
    with Shelf() as shelf:
        sidecar.serve(apps=[shelf.app("org.example.shop")])
    with sidecar.lease() as lease:
        [phone] = lease.phones
        soil(phone)
        with pytest.raises(InvalidTask):
            phone.reset("no.such.task")
        assert not contacts(emulator)
        assert_restored(phone.reset(a_task(), image=TINY))
        soil(phone)
    with sidecar.lease() as lease:
        assert_restored(lease.phones[0].observe(image=TINY))


@pytest.mark.parametrize(
    ("answer", "why"), [("KO: snapshot is corrupt", "corrupt"), ("OK", "not in the saved state")]
)
def test_a_restore_that_fails_or_only_claims_success_ends_the_pod(emulator, sidecar, answer, why):
    sidecar.serve()
    with sidecar.lease() as lease:
        emulator.answers[LOAD] = [answer]
        with pytest.raises(PhoneLost):
            lease.phones[0].reset(a_task())
        with pytest.raises(PhoneLost, match=why):
            sidecar.outcome()


def test_an_emulator_that_dies_ends_the_pod_even_if_another_starts(emulator, sidecar, rack):
    sidecar.serve()
    with sidecar.lease():
        rack.unplug(emulator)
        rack.plug(emulator)
        with pytest.raises(PhoneLost, match="console failed at `ping`"):
            sidecar.outcome()


def test_a_pod_is_recycled_once_its_last_lease_has_ended(sidecar):
    sidecar.serve(recycle={"afterLeases": 2})
    for _ in range(2):
        with sidecar.lease() as lease:
            for _ in range(2):
                lease.phones[0].reset(a_task(), image=TINY)
            assert not sidecar.task.done()
    assert sidecar.outcome() is None


def test_a_pod_is_recycled_at_its_age_but_not_under_a_lease(sidecar):
    sidecar.serve(recycle={"afterSeconds": 1000})
    with sidecar.lease() as lease:
        assert 900 <= sidecar.life <= 1000
        on_loop(sidecar.aged.set)
        lease.phones[0].reset(a_task(), image=TINY)
        assert not sidecar.task.done()
    assert sidecar.outcome() is None


@pytest.fixture
def command(emulator, token_file, farm):
    """Starts `phoneyard emulator` as a pool's pod does, with only that pod's right."""
    (spec := token_file.with_name("spec.json")).write_text("{}")
    namespace = farm.installation.namespace()
    rule = {"apiGroups": ["phoneyard.dev"], "resources": ["mockapppools/host"], "verbs": ["create"]}
    account = farm.installation.account(namespace, "pod", rules=[rule])
    options = {"pool": "android", "namespace": namespace, "name": "pod", "spec": spec}
    options |= {"adb-port": emulator.port, "console-port": emulator.console_port}
    flags = [f"--{key}={value}" for key, value in (options | {"token-file": token_file}).items()]
    env = farm.env | {"KUBECONFIG": str(account)}
    return namespace, python_process(
        "-m", "phoneyard", "emulator", *flags, env=env, stderr=subprocess.STDOUT
    )


def read_until(process, text):
    said = []
    for line in process.stdout:
        said.append(line)
        if text in line:
            return
    pytest.fail("".join(said))


def test_the_command_drains_when_it_is_told_to_stop(command, farm):
    namespace, starting = command
    with starting as process:
        read_until(process, "registered with the broker")
        with farm.client(namespace).lease(pool="android", timeout=30) as lease:
            process.terminate()
            read_until(process, "draining")
            assert lease.phones[0].reset(a_task(), image=TINY).package == LAUNCHER
        assert process.wait(30) == 0


def test_the_command_stops_at_once_during_the_boot(command, emulator):
    emulator.guest.properties["sys.boot_completed"] = ""
    with command[1] as process:
        eventually(lambda: emulator.services, timeout=60)
        process.terminate()
        assert process.wait(30) == 0
