"""The parsers, on output in the formats of Android 9 to 15 rather than of the stand-in."""

import pytest

from phoneyard.adb import ShellResult
from phoneyard.android.scripts import LIST_APPS
from phoneyard.android.system_ui import LAUNCHER_SCRIPT
from phoneyard.android.upkeep import home, overrides, packages, processes, settings
from phoneyard.android.upkeep.batch import Results
from phoneyard.android.upkeep.forwards import parse_forwards
from phoneyard.android.upkeep.install import explain_failure, parse_paths
from phoneyard.android.windows import view_commands
from phoneyard.api.setup import Baseline
from phoneyard.errors import StateError

SHOP = "org.example.shop"
BOOT = "5b1f0c0e-7a52-4d0b-9d3c-0e6a1f2b7c44"
SHOP_9 = f"/data/app/{SHOP}-Zk3xQ1b_9vTq-0aLw2cH7g==/base.apk"
SHOP_11 = f"/data/app/~~q8Rr0n-Xc1Lw5tYb2mKd_A==/{SHOP}-Zk3xQ1b_9vTq-0aLw2cH7g==/base.apk"


def printed(commands, *outputs):
    return Results(zip(commands, (ShellResult(text.encode()) for text in outputs), strict=True))


@pytest.mark.parametrize("path", [SHOP_9, SHOP_11])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_package_lists(path, newline):
    lists = (
        "package:/system/framework/framework-res.apk=android\n"
        "package:/data/app/~~aa==/com.android.chrome-bb==/base.apk=com.android.chrome\n"
        f"package:{path}={SHOP}\n"
        "package:/product/overlay/framework-res__auto_generated_rro_product.apk"
        "=android.auto_generated_rro_product__\n",
        "package:android\npackage:com.android.chrome\npackage:android.auto_generated_rro_product__\n",
        f"package:{SHOP}\n",
        "package:com.android.chrome\n",
    )
    found = packages.parse_packages(
        printed(packages.READS, *(t.replace("\n", newline) for t in lists))
    )
    assert (found.paths[SHOP], found.third_party) == (path, {SHOP})
    assert found.disabled == {"com.android.chrome"}


def test_an_exception_with_status_0_is_a_failure():
    said = b"Error: java.lang.SecurityException: Shell does not have permission to access user 150"
    results = Results.fromkeys(packages.READS, ShellResult(b"package:android\n", said))
    with pytest.raises(StateError, match="user 150"):
        packages.parse_packages(results)


def test_an_apps_files():
    split = SHOP_11.replace("base", "split_config.xxhdpi")
    assert parse_paths(f"package:{SHOP_11}\r\npackage:{split}\r\n") == [SHOP_11, split]


ANDROID_9 = f"""\
Activity Resolver Table:
  Non-Data Actions:
      android.intent.action.MAIN:
        3c1e5d2 {SHOP}/.Main filter 91ab7f0

Packages:
  Package [{SHOP}] (8e2d41b):
    userId=10143
    requested permissions:
      android.permission.CAMERA
      android.permission.RECORD_AUDIO
    install permissions:
      android.permission.INTERNET: granted=true
    User 0: ceDataInode=393761 installed=true hidden=false suspended=false stopped=true
      gids=[3003]
      runtime permissions:
        android.permission.CAMERA: granted=true
"""
ANDROID_14 = f"""\
Packages:
  Package [{SHOP}] (8e2d41b):
    appId=10287
    install permissions:
      android.permission.INTERNET: granted=true
      android.permission.READ_LOGS: granted=true, userId=10
    User 0: ceDataInode=51230 deDataInode=49817 installed=true hidden=false suspended=false
      installReason=0
      runtime permissions:
        android.permission.CAMERA: granted=true, flags=[ USER_SET|USER_SENSITIVE_WHEN_GRANTED]
        android.permission.RECORD_AUDIO: granted=false, flags=[ USER_SENSITIVE_WHEN_DENIED]
    User 10: ceDataInode=0 deDataInode=0 installed=true hidden=false suspended=false
      runtime permissions:
        android.permission.RECORD_AUDIO: granted=true, flags=[ USER_SET]

Hidden system packages:
  Package [{SHOP}] (1f77a90):
    install permissions:
      android.permission.NFC: granted=true
"""
SHARED_USER = f"""\
Packages:
  Package [{SHOP}] (8e2d41b):
    sharedUser=SharedUserSetting{{6b0c3e1 org.example.uid/10143}}
    User 0: ceDataInode=393761 installed=true
    User 150: ceDataInode=0 installed=false

Shared users:
  SharedUser [org.example.uid] (6b0c3e1):
    install permissions:
      android.permission.INTERNET: granted=true
    User 0:
      runtime permissions:
        android.permission.CAMERA: granted=true, flags=[ USER_SET ]
"""


@pytest.mark.parametrize("dump", [ANDROID_9, ANDROID_14, SHARED_USER], ids=["9", "14", "shared"])
def test_only_the_first_users_permissions_count(dump):
    granted = packages.parse_granted(dump, SHOP)
    assert granted == {"android.permission.INTERNET", "android.permission.CAMERA"}


def test_a_dump_without_the_package_is_an_error():
    with pytest.raises(StateError, match="Unable to find package"):
        packages.parse_granted(f"Dexopt state:\n  Unable to find package: {SHOP}\n", SHOP)


@pytest.mark.parametrize(
    ("said", "advice"),
    [
        ("Failure [INSTALL_FAILED_VERSION_DOWNGRADE]", "newer version"),
        (
            f"Failure [INSTALL_FAILED_UPDATE_INCOMPATIBLE: Package {SHOP} signatures do not match"
            " previously installed version; ignoring!]",
            "same key",
        ),
        ("Failure [INSTALL_FAILED_USER_RESTRICTED: Install canceled by user]", "over USB"),
    ],
)
def test_a_refused_install_says_what_to_do(said, advice):
    assert advice in explain_failure(said).removeprefix(said)


def test_setting_lists():
    found = settings.parse_settings(
        printed(
            settings.READS,
            "Phenotype_flags=\nalarm_manager_constants=a=1,b=2\ndevice_name=Pixel 7\nwifi_on=1\n",
            'theme_customization_overlay_packages={\n  "color": "preset"\n}\nui_night_mode=null\n',
            "font_scale=1.0\r\nuser_rotation=0\r\n",
        )
    )
    assert found == {
        "global/Phenotype_flags": "",
        "global/alarm_manager_constants": "a=1,b=2",
        "global/device_name": "Pixel 7",
        "global/wifi_on": "1",
        "secure/theme_customization_overlay_packages": "{",
        "secure/ui_night_mode": "null",
        "system/font_scale": "1.0",
        "system/user_rotation": "0",
    }


@pytest.mark.parametrize(
    ("name", "found", "wanted", "cures"),
    [
        ("global/wifi_on", "2", "1", []),
        ("global/wifi_on", "3", "1", ["svc wifi enable"]),
        ("global/zen_mode", "2", "null", ["cmd notification set_dnd off"]),
        ("global/http_proxy", ":0", "null", []),
        ("global/http_proxy", "a.example:1", "null", ["settings put global http_proxy :0"]),
        ("global/window_animation_scale", "0.0", "0", []),
        ("system/font_scale", "1.3", "null", ["settings delete system font_scale"]),
        (settings.IME, "a.b/.C", "d.e/.F$G", ["ime enable 'd.e/.F$G'", "ime set 'd.e/.F$G'"]),
    ],
)
def test_how_a_setting_is_put_back(name, found, wanted, cures):
    left = settings.leftovers({name: found}, {name: wanted})
    assert [command for each in left for command in each.cure] == cures


def test_airplane_mode_ends_before_the_radios_are_switched():
    wanted = {"global/wifi_on": "1", "global/airplane_mode_on": "0"}
    left = settings.leftovers({"global/wifi_on": "0", "global/airplane_mode_on": "1"}, wanted)
    assert [each.cure[0].split()[1] for each in left] == ["connectivity", "wifi"]


def test_overrides():
    results = printed(
        (*overrides.SCREEN_READS, overrides.BATTERY),
        "Physical size: 1440x3040\r\nOverride size: 1080x2280\r\n",
        "Physical density: 560\nOverride density: 420\n",
        "Current Battery Service state:\n  (UPDATES STOPPED -- use 'reset' to restart)\n",
    )
    left = overrides.leftovers(results, Baseline(size="1080x2280", density="480"))
    assert [each.cure for each in left] == [("wm density 480",), ("dumpsys battery reset",)]


PS_BEFORE = """\
  PID  PPID   UID NAME                       
    1     0     0 init
    2     0     0 [kthreadd]
  701     1     0 zygote64
  733     1  2000 sh
  980     1  2000 adbd
 2210   701 10120 com.google.android.inputmethod.latin
 2304   701 10131 com.google.android.apps.nexuslauncher
"""  # noqa: W291
PS_AFTER = PS_BEFORE.replace("  980", "17002") + (
    "17110   701  2000 com.android.shell\n"
    "17200   701 10287 org.example.shop:push\n"
    "17301     1  2000 sh\n"
    "17302 17301  2000 com.android.commands.monkey\n"
    "17400 17002  2000 sh\n"
    "17401 17400  2000 ps\n"
)


@pytest.mark.parametrize(
    ("mark", "killed"),
    [(f"{PS_BEFORE}{BOOT}\n", [17301, 17302]), (f"{PS_BEFORE}another boot\n", []), (BOOT, [])],
)
def test_only_the_orphans_that_came_after_the_mark_are_killed(mark, killed):
    left = processes.leftovers(printed(processes.READS, PS_AFTER, mark), BOOT)
    assert [each.cure for each in left] == [(f"kill -9 {pid}",) for pid in killed]


LAUNCHER = "com.google.android.apps.nexuslauncher/.NexusLauncherActivity"
RESOLVED = "priority=0 preferredOrder=0 match=0x108000 specificIndex=-1 isDefault=true\n"


@pytest.mark.parametrize(
    "task",
    [
        "TaskRecord{4be0f17 #212 A=com.android.chrome U=0 StackId=9 sz=1}",
        "Task{4be0f17 #212 type=standard A=10154:com.android.chrome}",
        "Task{4be0f17 #212 type=standard I=com.android.chrome/.Main U=0 visible=false}",
    ],
)
def test_open_apps_are_stopped_but_not_the_keyboard_or_idle_ones(task):
    keyboard = "com.google.android.inputmethod.latin"
    results = printed(
        (LIST_APPS, "dumpsys activity recents", processes.LIST),
        "".join(f"    {app}/.Main\n" for app in ("com.android.chrome", "org.idle", keyboard)),
        f"ACTIVITY MANAGER RECENT TASKS (dumpsys activity recents)\n  * Recent #1: {task}\n",
        PS_AFTER,
    )
    installed = packages.Packages({}, frozenset({SHOP}), frozenset())
    baseline = Baseline(settings={settings.IME: f"{keyboard}/com.android.inputmethod.latin.IME"})
    assert home.open_apps(results, installed, baseline) == ["com.android.chrome", SHOP]


@pytest.mark.parametrize(
    ("activity", "window", "left"),
    [
        (LAUNCHER, LAUNCHER, []),
        (LAUNCHER, "NotificationShade", ["the lock screen"]),
        ("android/com.android.internal.app.ResolverActivity", "android/x", ["the launcher is"]),
    ],
)
def test_the_home_screen(activity, window, left):
    results = printed(
        (LAUNCHER_SCRIPT, *view_commands(34)),
        f"{RESOLVED}{activity}\n",
        "  Display: mDisplayId=0 (organized)\n"
        "    init=1080x2400 420dpi cur=1080x2400 app=1080x2219 rng=1080x954-2219x2219\n"
        f"  mCurrentFocus=Window{{bdf3658 u0 {window}}}\n"
        f"  mFocusedApp=ActivityRecord{{d9b8281 u0 {LAUNCHER}}} t57}}\n",
    )
    found = home.leftovers(results, Baseline(home=LAUNCHER), 34)
    assert [each.what[:15] for each in found] == left


def test_forwards():
    listing = "(no serial number) tcp:41234 localabstract:scrcpy\nUsbFfs tcp:8081 tcp:8081\n\n"
    assert parse_forwards(listing) == [("(no serial number)", "tcp:41234"), ("UsbFfs", "tcp:8081")]
