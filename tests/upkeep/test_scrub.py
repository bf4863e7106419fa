"""Scrubs of stand-ins behind a real adb server."""

import subprocess

import pytest
from support.adb import BINARIES

from phoneyard.adb import ShellResult
from phoneyard.android.upkeep import ApkCache, Upkeep
from phoneyard.api.setup import Baseline, Preferences, Scrub, Setting
from phoneyard.errors import StateError
from phoneyard_world.standin.keyboards import ADB_KEYBOARD, LATIN
from phoneyard_world.standin.packages import thrown

SHOP, BANK, GAME = "org.example.shop", "org.example.bank", "org.holder.game"
CAMERA = "android.permission.CAMERA"
CONTACTS = "com.android.contacts"
SILENCE = ShellResult()

MISCHIEF = (
    "svc wifi disable",
    "cmd connectivity airplane-mode enable",
    "cmd uimode night yes",
    "settings put global http_proxy proxy.example:8080",
    "settings put system user_rotation 1",
    "settings put global window_animation_scale 10",
    "settings put global device_name '$(reboot); x'",
    "settings delete system screen_off_timeout",
    "wm size 300x600",
    "wm density 200",
    f"ime enable {ADB_KEYBOARD} && ime set {ADB_KEYBOARD}",
    "dumpsys battery set level 3",
    "pm disable-user com.android.messaging",
    "nohup /data/local/tmp/miner",
    f"monkey -p {CONTACTS} -c android.intent.category.LAUNCHER 1",
)


@pytest.mark.parametrize("api_level", ["28", "35"])
def test_a_holder_leaves_nothing_behind(
    api_level, stand_in, device, shelf, sideload, installed, tmp_path
):
    stand_in.properties["ro.build.version.sdk"] = api_level
    upkeep = Upkeep(device, device.facts(), ApkCache(tmp_path))
    stand_in.keyboards.installed.append(ADB_KEYBOARD)
    sideload(BANK)
    device.must('settings put global device_name "Lab\'s; phone" && nohup owners-daemon')
    shop = shelf.app(SHOP, permissions=[CAMERA])
    baseline = upkeep.provision([shop], Preferences(), upkeep.survey())
    upkeep.mark_dirty()
    sideload(GAME)
    installed[BANK].data["login"] = installed[SHOP].data["cart"] = "kept?"
    device.must(" && ".join(MISCHIEF))
    stand_in.screen.off = True
    stand_in.scripts.clear()

    upkeep.scrub(baseline, Scrub(clear_packages=[SHOP]), [shop])

    assert len(stand_in.scripts) == 4, "read, clean, read back, unmark"
    assert {name: app.data for name, app in installed.items()} == {
        BANK: {"login": "kept?"},
        SHOP: {},
    }
    assert installed[SHOP].granted == {CAMERA}
    proxy = {"global/http_proxy": ":0"}
    assert upkeep.survey() == baseline.model_copy(update={"settings": baseline.settings | proxy})
    assert stand_in.phone.state.get_setting("global", "device_name") == "Lab's; phone"
    assert (stand_in.keyboards.current, stand_in.hardware.frozen_level) == (LATIN, None)
    assert list(stand_in.system.processes.orphans.values()) == ["owners-daemon"]
    assert stand_in.phone.open_apps() == []
    assert not stand_in.screen.off
    assert not upkeep.is_dirty()
    assert "svc wifi enable" in stand_in.scripts[1]
    assert "settings put global wifi_on" not in stand_in.scripts[1]


def test_what_the_owner_changed_before_a_survey_is_restored(upkeep, device):
    device.must("wm size 300x600 && svc wifi disable && pm disable-user com.android.messaging")
    baseline = upkeep.survey()
    assert (baseline.size, baseline.disabled_packages) == ("300x600", ("com.android.messaging",))
    device.must("wm size reset && svc wifi enable && pm enable com.android.messaging")
    upkeep.scrub(baseline, Scrub(), [])
    assert upkeep.survey() == baseline


def test_a_package_that_android_disabled_itself_stays_so(upkeep, stand_in, device):
    baseline = upkeep.survey()
    stand_in.system.packages.disabled.add(CONTACTS)
    stand_in.system.broken[f"pm enable --user 0 {CONTACTS}"] = thrown(
        "enable",
        "java.lang.SecurityException:"
        f" Shell cannot change component state for {CONTACTS}/null to 1",
    )
    device.must("pm disable-user com.android.messaging")
    upkeep.scrub(baseline, Scrub(), [])
    assert upkeep.survey().disabled_packages == (CONTACTS,)


def test_declared_settings_win_over_the_baseline(upkeep, stand_in, device):
    baseline = upkeep.survey()
    device.must("settings put secure gone 1")
    values = {"system/screen_off_timeout": "60000", "global/motto": "a'b $c", "secure/gone": "null"}
    upkeep.scrub(
        baseline, Scrub(settings=[Setting(name=n, value=v) for n, v in values.items()]), []
    )
    found = [stand_in.phone.state.get_setting(*name.split("/")) for name in values]
    assert found == ["60000", "a'b $c", None]


def test_only_the_declared_folders_are_emptied(upkeep, device):
    odd = "/sdcard/it's $HOME; x"
    device.must(
        'mkdir -p /sdcard/Download/deep /sdcard/Music "/sdcard/it\'s \\$HOME; x/a" && touch'
        " /sdcard/Download/Failed /sdcard/Download/deep/a /sdcard/Music/song /data/local/tmp/tool"
    )
    scrub = Scrub(clear_folders=["/storage/emulated/0/Download", odd, "/sdcard/Missing"])
    upkeep.scrub(upkeep.survey(), scrub, [])
    listing = 'ls -A /sdcard/Download "/sdcard/it\'s \\$HOME; x" /sdcard/Music /data/local/tmp'
    assert device.must(listing).text.split() == ["song", "tool"]
    upkeep.scrub(upkeep.survey(), Scrub(clear_temporary_files=True), [])
    assert device.must(listing).text.split() == ["song"]


def test_a_removed_app_comes_back_if_it_is_declared(upkeep, device, shelf, sideload, installed):
    sideload(BANK)
    shop = shelf.app(SHOP, permissions=[CAMERA])
    baseline = upkeep.provision([shop], Preferences(), upkeep.survey())
    device.must(f"pm uninstall {SHOP}")
    upkeep.scrub(baseline, Scrub(clear_packages=[SHOP]), [shop])
    assert installed[SHOP].granted == {CAMERA}
    device.must(f"pm uninstall {BANK}")
    with pytest.raises(StateError, match=f"{BANK} was removed"):
        upkeep.scrub(baseline, Scrub(), [shop])


def test_an_app_that_is_no_longer_declared_stays(upkeep, shelf, installed):
    baseline = upkeep.provision([shelf.app(SHOP)], Preferences(), upkeep.survey())
    upkeep.scrub(upkeep.provision([], Preferences(), baseline), Scrub(), [])
    assert SHOP in installed


def test_unknown_apps_are_named_and_left_alone(upkeep, shelf, sideload, installed):
    sideload(BANK)
    baseline = upkeep.survey()
    sideload(SHOP)
    sideload(GAME)
    assert upkeep.unknown_apps(baseline, [shelf.app(SHOP)]) == [GAME]
    assert GAME in installed


@pytest.mark.parametrize(
    ("command", "answer", "left"),
    [
        ("pm uninstall", ShellResult(b"Success\n"), f"{GAME} is installed$"),
        (
            "pm uninstall",
            ShellResult(b"Failure [DELETE_FAILED_DEVICE_POLICY_MANAGER]\n"),
            f"{GAME} is installed .*DEVICE_POLICY_MANAGER",
        ),
        ("pm clear", SILENCE, f"{CONTACTS} was not cleared"),
        ("pm clear", ShellResult(b"", b"Failed\n", 1), f"{CONTACTS} was not cleared.*Failed"),
        ("am force-stop", ShellResult(status=255), "was not stopped"),
        ("svc wifi", SILENCE, "global/wifi_on is '0', not '1'"),
        (
            "settings put",
            ShellResult(b"", b"java.lang.SecurityException: Permission denial: writing", 255),
            "http_proxy is 'proxy.example:8080'.*Permission denial",
        ),
        ("wm size reset", SILENCE, "size is 300x600, not its own"),
        ("wm density reset", SILENCE, "density is 200"),
        ("ime set", SILENCE, "default_input_method is"),
        ("dumpsys battery reset", SILENCE, "frozen"),
        ("pm enable", SILENCE, "com.android.messaging is disabled"),
        ("kill", SILENCE, "miner is running"),
        ("find", SILENCE, "/data/local/tmp holds miner$"),
    ],
)
def test_what_is_left_is_named(upkeep, stand_in, device, sideload, command, answer, left):
    stand_in.keyboards.installed.append(ADB_KEYBOARD)
    baseline = upkeep.survey()
    upkeep.mark_dirty()
    sideload(GAME)
    device.must(" && ".join((*MISCHIEF, "touch /data/local/tmp/miner")))
    scrub = Scrub(clear_packages=[CONTACTS], clear_temporary_files=True)
    stand_in.system.broken[command] = answer
    with pytest.raises(StateError, match=f"not clean: .*{left}"):
        upkeep.scrub(baseline, scrub, [])
    assert upkeep.is_dirty()
    stand_in.system.broken.clear()
    upkeep.scrub(baseline, scrub, [])
    assert not upkeep.is_dirty()


def test_a_phone_that_does_not_go_home_is_not_clean(upkeep, stand_in, device):
    baseline = upkeep.survey()
    device.must(MISCHIEF[-1])
    stand_in.system.broken |= {"am force-stop": SILENCE, "input keyevent": SILENCE}
    with pytest.raises(StateError, match=f"{CONTACTS} is in front"):
        upkeep.scrub(baseline, Scrub(), [])


def test_clearing_a_package_that_is_not_there_is_an_error(upkeep):
    with pytest.raises(StateError, match=r"org\.misspelt was not cleared"):
        upkeep.scrub(upkeep.survey(), Scrub(clear_packages=["org.misspelt"]), [])


@pytest.mark.parametrize(
    "answer",
    [SILENCE, ShellResult(b"Segmentation fault\n"), ShellResult(b"", b"Can't find service\n", 20)],
    ids=["empty", "junk", "failed"],
)
def test_output_that_cannot_be_read_is_never_a_pass(upkeep, stand_in, sideload, installed, answer):
    sideload(BANK)
    baseline = upkeep.survey()
    listings = [f"pm list packages --user 0 {option}" for option in ("-f", "-s", "-3")]
    surveyed = ["pm list", *listings, "settings list secure", "wm density", "cmd package resolve"]
    scrubbed = ["ps", "dumpsys battery", "dumpsys activity", "dumpsys window", "cmd package query"]
    for command in surveyed + scrubbed:
        stand_in.system.broken = {command: answer}
        with pytest.raises(StateError):
            upkeep.scrub(baseline, Scrub(), [])
        if command in surveyed:
            with pytest.raises(StateError):
                upkeep.survey()
    assert BANK in installed


def test_an_empty_baseline_removes_nothing(upkeep, sideload, installed):
    sideload(BANK)
    with pytest.raises(StateError, match="baseline is empty"):
        upkeep.scrub(Baseline(), Scrub(), [])
    with pytest.raises(StateError, match="baseline is empty"):
        upkeep.provision([], Preferences(), Baseline())
    assert BANK in installed


def test_the_mark_outlives_its_writer_but_not_a_reboot(upkeep, stand_in, device, tmp_path):
    def seen_afresh():
        return Upkeep(device, device.facts(), ApkCache(tmp_path)).is_dirty()

    assert not seen_afresh()
    upkeep.mark_dirty()
    assert seen_afresh()
    stand_in.identity.boot_id = "0" * 36
    assert not seen_afresh()


def test_forwards_and_reverses_go_and_other_phones_keep_theirs(upkeep_rack, upkeep, stand_in, plug):
    def adb(*arguments):
        command = [BINARIES["adbutils"], "-H", "127.0.0.1", "-P", str(upkeep_rack[1].port)]
        done = subprocess.run([*command, *arguments], capture_output=True, check=True, timeout=60)
        return done.stdout.decode()

    neighbour, _ = plug()
    for each in (stand_in, stand_in, neighbour):
        adb("-s", each.address, "forward", "tcp:0", "tcp:9008")
        adb("-s", each.address, "reverse", "tcp:8081", f"tcp:{each.port}")
    assert stand_in.reverses
    upkeep.scrub(upkeep.survey(), Scrub(), [])
    assert adb("forward", "--list").split()[::3] == [neighbour.address]
    assert (len(stand_in.reverses), len(neighbour.reverses)) == (0, 1)
