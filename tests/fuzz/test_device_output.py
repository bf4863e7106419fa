"""What phones print. The samples are a stand-in's answers to the commands that the agent sends."""

import asyncio
import io
import json
import struct

import pytest
from hypothesis import strategies as st
from PIL import Image
from support.fuzzing import fuzz
from support.mutations import FLOOD, mutated

from phoneyard.adb import ShellResult
from phoneyard.adb.uitree import DUMP_SCRIPT, parse_tree
from phoneyard.android import facts, keyboard, scripts, system_ui, vitals, windows
from phoneyard.android.listing import parse_listing
from phoneyard.android.screencap import encode, parse_screencap
from phoneyard.android.upkeep import (
    forwards,
    home,
    install,
    overrides,
    packages,
    processes,
    settings,
)
from phoneyard.android.upkeep.batch import Results
from phoneyard.android_world.frames import decode_frame
from phoneyard.api.setup import Baseline
from phoneyard.errors import StateError
from phoneyard.phone import SCALE, ImageSpec
from phoneyard_world.standin import StandIn
from phoneyard_world.standin.apk import Manifest

SHOP = "org.example.shop"
VIEW = "; ".join(windows.view_commands(28))
LONG = "9" * 5000


@pytest.fixture(scope="module")
def printed(world):
    stand_in = StandIn(world.phone(64, 128), "fuzz")

    async def run(script, stdin):
        stream, output = await stand_in.open_adb(f"exec:{script}"), b""
        await stream.write(stdin)
        while more := await stream.read():
            output += more
        return output

    apk = Manifest(package=SHOP, permissions=("android.permission.CAMERA",)).pack()
    asyncio.run(run(f"cmd package install -g -S {len(apk)}", apk))
    asyncio.run(run("am start -n com.android.settings/.Main; wm size 60x120", b""))
    return lambda script: asyncio.run(run(script, b"")).decode()


def each_output(parse):
    return lambda results: parse(*(result.text for result in results.values()))


def read_view(dumpsys):
    system_ui.parse_focus_owner(dumpsys)
    # A picture of this size is made when the screen is secure.
    assert max(windows.parse_view(dumpsys).size) < 10_000


def read_processes(results):
    list(
        processes.leftovers(
            Results({processes.READ_MARK: ShellResult(b"1 0 0 init"), **results}), ""
        )
    )


PARSERS = {
    "facts": (facts.FACT_SCRIPTS, each_output(facts.parse_facts)),
    "vitals": (["dumpsys battery; df -k /data"], each_output(vitals.parse_vitals)),
    "view": ([VIEW], each_output(read_view)),
    "secure": ([windows.SECURE_SCRIPT], each_output(windows.shows_secure_window)),
    "launcher": ([system_ui.LAUNCHER_SCRIPT], each_output(system_ui.parse_launcher)),
    "home": ([system_ui.LAUNCHER_SCRIPT], home.parse_home),
    "icon": (
        [scripts.LIST_APPS],
        each_output(lambda text: scripts.open_app("com.android.settings", text)),
    ),
    "packages": (packages.READS, packages.parse_packages),
    "granted": (
        [f"dumpsys package {SHOP}"],
        each_output(lambda text: packages.parse_granted(text, SHOP)),
    ),
    "settings": (settings.READS, settings.parse_settings),
    "processes": ([processes.LIST], read_processes),
    "overrides": (
        [*overrides.SCREEN_READS, overrides.BATTERY],
        lambda results: list(overrides.leftovers(results, Baseline.model_construct())),
    ),
}
FOUND = {
    "facts": ["[a]: [\n" * FLOOD, f"[ro.build.version.sdk]: [{LONG}]"],
    "vitals": [
        "Current Battery Service state:\n level: 1\n scale: 1\n health: 2\n temperature: "
        + LONG[:400],
        f"Current Battery Service state:\n present: false\n 1 1 {LONG} 1% /data",
    ],
    "view": [f"Display: mDisplayId=0 cur=1x{n}" for n in (99999, LONG)]
    + ["Display: mDisplayId=0 cur=1x1 " + "mFocusedApp=" * (FLOOD // 4)],
    "icon": ["\n" * 4 * FLOOD],
    "granted": [f"Packages:\n  Package [{SHOP}]\n" + " " * 4 * FLOOD + "."],
    "processes": [f"{LONG} 1 1 a", "1 1 1 a" + " " * 4 * FLOOD + "b"],
}


@pytest.mark.parametrize("name", PARSERS)
def test_the_output_of_commands(printed, name):
    commands, parse = PARSERS[name]
    whole = {command: printed(command) for command in commands}

    def read(change):
        outputs = whole | dict([change])
        parse(Results({command: ShellResult(text.encode()) for command, text in outputs.items()}))

    read((commands[0], whole[commands[0]]))
    changes = st.one_of(st.tuples(st.just(each), mutated(whole[each])) for each in commands)
    found = [(commands[0], text) for text in FOUND.get(name, ())]
    fuzz(read, changes, StateError, examples=60, causes=0, found=found)


def test_output_that_is_searched_and_never_refused(printed):
    def read(text):
        for parse in (
            *(windows.parse_panel, windows.count_displays, keyboard.parse_editor),
            *(parse_listing, forwards.parse_forwards, install.parse_paths, scripts.parse_apps),
        ):
            parse(text)

    commands = windows.VIEWPORTS_SCRIPT, windows.DISPLAYS_SCRIPT, "dumpsys input_method"
    listings = (
        f"{'my device':22} device usb:1-2.3 product:a model:A device:a transport_id:5\n",
        f"{'R58M12':22} no permissions (why); see [here] usb:3-4 transport_id:6\n",
        "my device tcp:1 localabstract:a\n",
    )
    samples = *map(printed, (*commands, f"pm path {SHOP}")), *listings
    found = ["DisplayViewport{" * FLOOD, f"{'a':22} device transport_id:{LONG}"]
    fuzz(read, mutated(*samples), examples=100, found=found)


def test_a_ui_dump(printed):
    def read(xml):
        for number, node in enumerate(parse_tree(xml, 60, 120)):
            assert all(0 <= edge <= SCALE for edge in node.bounds)
            assert node.parent is None or node.parent < number

    dump = printed(DUMP_SCRIPT)
    xml = dump[dump.index("<?xml") :].encode()
    laughs = b"".join(b'<!ENTITY a%d "%b">' % (n + 1, b"&a%d;" % n * 10) for n in range(9))
    found = [
        *(xml.replace(b"UTF-8", name) for name in (b"UTF-9", b"UTF-32", b"hex")),
        *(b'<node bounds="[0,0][1,%b]"/>' % (b"9" * digits) for digits in (400, 5000)),
        b'<!DOCTYPE node [<!ENTITY a0 "ha">%b]><node text="&a9;"/>' % laughs,
    ]
    fuzz(read, mutated(xml), StateError, examples=100, causes=3, found=found)


def test_a_screenshot():
    def read(output):
        if image := parse_screencap(output):
            encode(image, ImageSpec((16, 32)))

    png = io.BytesIO()
    Image.new("RGBA", (2, 3), "red").save(png, "PNG")
    raw = [struct.pack("<4I", 2, 3, 1, 1) + bytes(24), struct.pack("<3I", 2, 3, 4) + bytes(12)]
    samples = png.getvalue(), *raw, b"[Warning] Multiple displays were found\n" + raw[0]
    short_header = png.getvalue().replace(b"\x0dIHDR", b"\x01IHDR")
    fuzz(read, mutated(*samples), StateError, examples=200, causes=4, found=[short_header])


def test_a_frame_of_android_world_is_read_as_json_would_be():
    def read(body):
        colours = decode_frame(body).tobytes()
        # Unlike JSON, it does not mind zeros or spaces within a number.
        if canonical(body):
            assert list(colours) == [
                c for row in json.loads(body)["pixels"] for p in row for c in p
            ]

    def canonical(body):
        try:
            return json.dumps(json.loads(body)).encode() == body
        except ValueError:
            return False

    sample = json.dumps({"pixels": [[[0, 7, 255], [1, 2, 3]]] * 2}).encode()
    fuzz(read, mutated(sample), StateError, examples=100, causes=3)
