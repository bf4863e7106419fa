"""Declared apps and preferences, on stand-ins behind a real adb server."""

import pytest
from support.adb import BINARIES, StockAdb

from phoneyard.adb import ShellResult
from phoneyard.api.setup import App, Preferences, Scrub
from phoneyard.errors import StateError
from phoneyard_world.standin.apk import Manifest

SHOP = "org.example.shop"
CAMERA = "android.permission.CAMERA"


def provision(upkeep, *apps, **preferences):
    return upkeep.provision(apps, Preferences(**preferences), upkeep.survey())


def test_a_split_app_is_installed_with_its_permissions(upkeep, shelf, installed):
    shop = shelf.app(SHOP, splits=["config.arm64_v8a", "config.en"], permissions=[CAMERA])
    assert provision(upkeep, shop).packages == (SHOP,)
    assert {apk.sha256 for apk in installed[SHOP].files.values()} == {a.sha256 for a in shop.apks}
    assert len(installed[SHOP].files) == 3
    assert installed[SHOP].granted == {CAMERA}


def test_preferences_are_set_and_can_be_taken_back(upkeep, device):
    script = (
        "settings get global stay_on_while_plugged_in; settings get global animator_duration_scale"
    )
    assert provision(upkeep) == upkeep.survey()
    assert device.must(script).text.split() == ["7", "0"]
    provision(upkeep, stay_awake=False, animations=True)
    assert device.must(script).text.split() == ["0", "1"]


def test_provisioning_takes_nothing_of_a_holders_into_the_baseline(upkeep, device, sideload):
    before = upkeep.survey()
    sideload("org.holder.game")
    device.must("svc wifi disable")
    after = upkeep.provision([], Preferences(), before)
    assert (after.packages, after.settings["global/wifi_on"]) == ((), "1")


def test_an_update_keeps_the_login(upkeep, shelf, installed):
    provision(upkeep, shelf.app(SHOP))
    installed[SHOP].data["login"] = "owner"
    provision(upkeep, shelf.app(SHOP, version=2))
    assert (installed[SHOP].manifest.version, installed[SHOP].data) == (2, {"login": "owner"})


def test_an_app_is_neither_fetched_nor_hashed_again_while_it_stays(
    upkeep, shelf, stand_in, sideload
):
    sideload(SHOP)
    shop = shelf.app(SHOP)
    baseline = provision(upkeep, shop)
    upkeep.scrub(baseline, Scrub(), [shop])
    assert shelf.requests == []
    assert sum("sha256sum" in script for script in stand_in.scripts) == 1


@pytest.mark.parametrize(
    ("declared", "swapped"),
    [({}, {"permissions": [CAMERA]}), ({"debuggable": True}, {"debuggable": True, "version": 2})],
    ids=["another build of the version", "a newer version that may be downgraded"],
)
def test_a_scrub_puts_the_declared_file_back(upkeep, shelf, installed, sideload, declared, swapped):
    shop = shelf.app(SHOP, **declared)
    baseline = provision(upkeep, shop)
    installed[SHOP].data["login"] = "owner"
    sideload(SHOP, **swapped)
    upkeep.scrub(baseline, Scrub(), [shop])
    assert [apk.sha256 for apk in installed[SHOP].files.values()] == [shop.sha256]
    assert installed[SHOP].data == {"login": "owner"}


@pytest.mark.parametrize(
    ("present", "advice"),
    [
        ({"version": 2}, "VERSION_DOWNGRADE.*automatic updates.*maintenance lease"),
        ({"signer": "another"}, "UPDATE_INCOMPATIBLE.*same key.*maintenance lease"),
    ],
)
def test_a_login_is_never_lost_to_get_the_declared_version(
    upkeep, shelf, installed, sideload, present, advice
):
    sideload(SHOP, **present)
    installed[SHOP].data["login"] = "owner"
    shop = shelf.app(SHOP)
    with pytest.raises(StateError, match=f"cannot install {SHOP}.*{advice}"):
        provision(upkeep, shop)
    with pytest.raises(StateError, match=advice):
        upkeep.scrub(upkeep.survey(), Scrub(), [shop])
    assert installed[SHOP].data == {"login": "owner"}


def test_an_install_that_fails_half_way_is_abandoned(upkeep, shelf, stand_in, installed):
    stand_in.system.installer.capacity = 100_000
    with pytest.raises(StateError, match=r"INSUFFICIENT_STORAGE.*Free some"):
        provision(upkeep, shelf.app(SHOP, splits=["config.en"]))
    assert not stand_in.system.installer.sessions
    assert not installed


def test_the_apk_of_another_package_is_not_installed(upkeep, shelf, installed):
    other = shelf.app("org.example.other").model_copy(update={"package": SHOP})
    with pytest.raises(StateError, match=r"inconsistent with org\.example\.other"):
        provision(upkeep, other)
    assert not installed


def test_an_app_without_a_url_must_be_there_already(upkeep, sideload, installed):
    shop = App(package=SHOP, permissions=[CAMERA])
    with pytest.raises(StateError, match=f"{SHOP} is not installed: declare its url"):
        provision(upkeep, shop)
    sideload(SHOP, permissions=[CAMERA])
    provision(upkeep, shop)
    assert installed[SHOP].granted == {CAMERA}


def test_a_permission_that_the_app_does_not_ask_for_is_named(upkeep, shelf):
    shop = shelf.app(SHOP).model_copy(update={"permissions": (CAMERA,)})
    with pytest.raises(StateError, match=f"lacks {CAMERA}.*has not requested"):
        provision(upkeep, shop)


@pytest.mark.parametrize(
    ("command", "output", "error"),
    [
        ("cmd package install-commit", b"Success\n", "not the declared APK after its install"),
        ("cmd package install-create", b"Success\n", "cannot read what `install-create`"),
        ("pm grant", b"", f"lacks {CAMERA}"),
        ("settings put", b"", "stay_on_while_plugged_in is 'null', not '7'"),
        ("sha256sum", b"", "cannot read what `sha256sum`"),
    ],
)
def test_a_success_is_not_taken_on_trust(upkeep, shelf, stand_in, command, output, error):
    stand_in.system.broken[command] = ShellResult(output)
    with pytest.raises(StateError, match=error):
        provision(upkeep, shelf.app(SHOP, permissions=[CAMERA]))


@pytest.mark.parametrize("version", BINARIES)
def test_stock_adb_installs_on_a_stand_in(version, stand_in, installed, tmp_path):
    def apk(name, **manifest):
        (path := tmp_path / name).write_bytes(Manifest(package=SHOP, **manifest).pack(bytes(2**21)))
        return path

    with StockAdb(version, tmp_path) as adb:
        adb.connect(stand_in.address)
        adb.check("install", apk("1.apk"))
        adb.check(
            "install-multiple", "-r", apk("2.apk", version=2), apk("en.apk", version=2, split="en")
        )
        assert (installed[SHOP].manifest.version, len(installed[SHOP].files)) == (2, 2)
        refused = adb.run("install", "-r", tmp_path / "1.apk")
        assert refused.returncode
        assert b"INSTALL_FAILED_VERSION_DOWNGRADE" in refused.stderr
        (junk := tmp_path / "junk.apk").write_bytes(b"not a zip file")
        assert b"INSTALL_PARSE_FAILED_NOT_APK" in adb.run("install", junk).stderr
        assert adb.check("uninstall", SHOP).strip() == b"Success"
        assert not installed
