"""Android's output formats, written out here rather than taken from a stand-in."""

import io
import struct

import pytest
from PIL import Image

from phoneyard.adb.uitree import parse_tree
from phoneyard.android.facts import parse_facts
from phoneyard.android.listing import Attached, parse_listing
from phoneyard.android.screencap import encode, parse_screencap
from phoneyard.android.scripts import parse_apps
from phoneyard.errors import StateError
from phoneyard.phone import Bounds, ImageSpec, Node

GETPROP = """\
[gsm.operator.alpha]: []
[persist.sys.boot.reason.history]: [reboot,userrequested,1700000000
shutdown,battery,1690000000]
[ro.build.version.release]: [14]
[ro.build.version.sdk]: [34]
[ro.product.device]: [panther]
[ro.product.manufacturer]: [Google]
[ro.product.model]: [Pixel 7]
[ro.serialno]: [2A111FDH200ABC]
[sys.boot_completed]: [1]
"""
SIZE = "Physical size: 1440x2560\n"
ANDROID_ID = "9774d56d682e549c\n"
BOOT_ID = "0b8f7c1e-52a4-4d39-9a7e-3c6f1d2e8b40\n"

TREE = """<?xml version='1.0' encoding='UTF-8' standalone='yes' ?><hierarchy rotation="0">\
<node index="0" text="" resource-id="" class="android.widget.ScrollView" package="org.shop" \
content-desc="" checkable="false" checked="false" clickable="false" enabled="true" \
focused="false" scrollable="true" bounds="[0,0][1000,2000]">\
<node index="0" text="Tea &amp; caf\u00e9" resource-id="org.shop:id/query" \
class="android.widget.EditText" checkable="false" checked="false" clickable="true" \
focused="true" bounds="[100,200][500,400]" />\
<node index="1" text="" class="android.widget.LinearLayout" bounds="[0,400][1000,600]">\
<node NAF="true" index="0" text="" class="android.widget.Switch" content-desc="In stock" \
checkable="true" checked="false" bounds="[-20,400][1200,600]" /></node></node></hierarchy>"""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_facts_survive_values_that_span_lines_and_prefer_an_overridden_size(newline):
    outputs = GETPROP, f"{SIZE}Override size: 1080x1920\n", ANDROID_ID, BOOT_ID
    facts = parse_facts(*(output.replace("\n", newline) for output in outputs))
    assert facts.model == "Pixel 7"
    assert (facts.serial_number, facts.boot_id) == ("2A111FDH200ABC", BOOT_ID.strip())
    assert (facts.android_version, facts.api_level) == ("14", 34)
    assert (facts.width, facts.height, facts.booted, facts.stand_in) == (1080, 1920, True, False)


def test_a_fingerprint_outlasts_boots_and_updates_and_tells_equal_serials_apart():
    first = parse_facts(GETPROP, SIZE, ANDROID_ID, BOOT_ID)
    updated = GETPROP.replace("[34]", "[35]").replace("completed]: [1]", "completed]: []")
    later = parse_facts(updated, SIZE, ANDROID_ID, BOOT_ID.replace("0", "1"))
    assert (later.fingerprint, later.booted) == (first.fingerprint, False)
    assert parse_facts(GETPROP, SIZE, "5ca1ab1e\n", BOOT_ID).fingerprint != first.fingerprint


@pytest.mark.parametrize(
    ("size", "android_id"), [("cmd: Can't find service: window\n", ANDROID_ID), (SIZE, "")]
)
def test_a_booting_phone_has_no_facts(size, android_id):
    with pytest.raises(StateError, match="booting"):
        parse_facts(GETPROP, size, android_id, BOOT_ID)


def test_a_listing_keeps_junk_serials_and_equal_ones_apart():
    details = "product:panther model:Pixel_7 device:panther"
    listing = (
        f"0000                   device usb:1-2.3 {details} transport_id:1\n"
        f"0000                   device 1-2.4 {details} transport_id:2\n"
        "????????????           offline usb:3-1 transport_id:3\n"
        "(no serial number)     unauthorized usb:3-2 transport_id:4\n"
        "my device 7            device usb:3-3 product:A device model:A device:a transport_id:5\n"
        "R58M12                 no permissions (user in plugdev group; are your udev rules wrong?);"
        " see [http://developer.android.com/tools/device.html] usb:3-4 transport_id:6\n"
        f"[::1]:5555             device {details} transport_id:7\n"
        f"adb-x-Ab3._adb-tls-connect._tcp device {details} transport_id:18\n"
    )
    assert parse_listing(listing) == [
        Attached("0000", "device", 1, "1-2.3"),
        Attached("0000", "device", 2, "1-2.4"),
        Attached("????????????", "offline", 3, "3-1"),
        Attached("(no serial number)", "unauthorized", 4, "3-2"),
        Attached("my device 7", "device", 5, "3-3"),
        Attached("R58M12", "no permissions", 6, "3-4"),
        Attached("[::1]:5555", "device", 7),
        Attached("adb-x-Ab3._adb-tls-connect._tcp", "device", 18),
    ]


def test_apps_are_listed_once_each():
    details = "    priority=0 preferredOrder=0 match=0x108000 specificIndex=-1 isDefault=true\n"
    listing = "3 activities found:\n" + "".join(
        f"  Activity #{number}:\n{details}    {name}\n"
        for number, name in enumerate(["org.b/.Main", "org.a/org.a.Main$Alias", "org.b/.Other"])
    )
    assert parse_apps(listing) == ["org.a", "org.b"]


def test_a_ui_dump_becomes_nodes_in_the_coordinates_of_actions():
    assert parse_tree(TREE.encode(), 1000, 2000) == (
        Node(bounds=Bounds(0, 0, 1000, 1000), scrollable=True),
        Node(
            bounds=Bounds(100, 100, 500, 200),
            text="Tea & caf\u00e9",
            id="org.shop:id/query",
            parent=0,
            clickable=True,
            editable=True,
            focused=True,
        ),
        Node(bounds=Bounds(0, 200, 1000, 300), parent=0),
        Node(bounds=Bounds(0, 200, 1000, 300), description="In stock", parent=2, checked=False),
    )


@pytest.mark.parametrize(
    "dump",
    [b"", b"ERROR: could not get idle state.", TREE.encode()[:300], b'<hierarchy rotation="0" />'],
)
def test_a_failed_ui_dump_is_an_error(dump):
    with pytest.raises(StateError):
        parse_tree(dump, 1000, 2000)


def png():
    encoded = io.BytesIO()
    Image.new("RGBA", (2, 1), "red").save(encoded, "PNG")
    return encoded.getvalue()


def test_a_warning_before_the_image_is_skipped():
    warning = (
        b"[Warning] Multiple displays were found, but no display id was specified! Defaulting to"
        b" the first display found, however this default is not guaranteed to be consistent across"
        b" captures. A display id should be specified.\n"
        b'See "dumpsys SurfaceFlinger --display-id" for valid display IDs.\n'
    )
    # The first bytes of a screen 2,656 wide read as a backtick and a newline.
    wide = struct.pack("<4I", 2656, 1, 1, 1) + bytes.fromhex("ff0000ff") * 2656
    for image in (png(), wide):
        assert parse_screencap(warning + image).getpixel((0, 0))[:3] == (255, 0, 0)
    assert parse_screencap(warning) is parse_screencap(b"") is None


@pytest.mark.parametrize("color_space", [b"", struct.pack("<I", 1)])
@pytest.mark.parametrize(
    ("pixel_format", "red_then_blue"),
    [
        (1, "ff0000ff 0000ffff"),
        (2, "ff000000 0000ff00"),
        (3, "ff0000 0000ff"),
        (4, "00f8 1f00"),
        (5, "0000ffff ff0000ff"),
    ],
)
def test_raw_screenshots_are_read_in_every_format(pixel_format, red_then_blue, color_space):
    raw = struct.pack("<3I", 2, 1, pixel_format) + color_space + bytes.fromhex(red_then_blue)
    image = Image.open(io.BytesIO(encode(parse_screencap(raw), ImageSpec(format="png"))))
    assert image.tobytes() == bytes.fromhex("ff0000 0000ff")


@pytest.mark.parametrize(
    "raw",
    [
        b"\x01\x02",
        png()[:-30],
        struct.pack("<4I", 0, 0, 1, 0),
        struct.pack("<4I", 4, 4, 1, 0) + bytes(40),
        struct.pack("<4I", 1, 1, 22, 0) + bytes(8),
    ],
)
def test_a_failed_screenshot_is_an_error_and_not_a_black_frame(raw):
    with pytest.raises(StateError):
        parse_screencap(raw)


@pytest.mark.parametrize("size", [(10, 10), (11, 13)])
def test_scaling_averages_thin_lines_rather_than_dropping_them(size):
    stripes = bytes.fromhex("000000ff ffffffff") * (60 * 60 // 2)
    screen = parse_screencap(struct.pack("<4I", 60, 60, 1, 0) + stripes)
    image = Image.open(io.BytesIO(encode(screen, ImageSpec(size))))
    assert (image.format, image.size) == ("JPEG", size)
    darkest, lightest = image.convert("L").getextrema()
    assert 90 < darkest <= lightest < 165
