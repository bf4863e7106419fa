"""Android's output formats, written out here rather than taken from a stand-in."""

import io
import struct

import pytest
from PIL import Image

from phoneyard.android import PhoneFacts
from phoneyard.android.facts import parse_facts
from phoneyard.android.focus import focus_script, parse_foreground
from phoneyard.android.screencap import encode, parse_screencap
from phoneyard.android.scripts import parse_apps
from phoneyard.android.uitree import parse_tree
from phoneyard.errors import StateError
from phoneyard.phone import Bounds, ImageSpec, Node

GETPROP = """\
[gsm.operator.alpha]: []
[persist.sys.boot.reason.history]: [reboot,userrequested,1700000000
shutdown,battery,1690000000]
[ro.build.version.release]: [14]
[ro.build.version.sdk]: [34]
[ro.product.model]: [Pixel 7]
[ro.serialno]: [2A111FDH200ABC]
"""

TREE = """<?xml version='1.0' encoding='UTF-8' standalone='yes' ?><hierarchy rotation="{}">\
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
    size = "Physical size: 1440x2560\nOverride size: 1080x1920\n"
    facts = parse_facts(GETPROP.replace("\n", newline), size.replace("\n", newline))
    assert facts == PhoneFacts(
        serial_number="2A111FDH200ABC",
        model="Pixel 7",
        android_version="14",
        api_level=34,
        width=1080,
        height=1920,
        stand_in=False,
    )


def test_a_booting_phone_has_no_facts():
    with pytest.raises(StateError, match="booting"):
        parse_facts(GETPROP, "cmd: Can't find service: window\n")


@pytest.mark.parametrize(
    ("dumpsys", "package"),
    [
        ("  mCurrentFocus=Window{2785a60 u0 org.shop/org.shop.Main}", "org.shop"),
        ("  mCurrentFocus=Window{4330b6c0 org.shop/org.shop.Main paused=false}", "org.shop"),
        ("mCurrentFocus=null\r\nmCurrentFocus=Window{1f u10 org.shop/org.shop.Main}", "org.shop"),
        (
            "mCurrentFocus=Window{bdf3658 u0 NotificationShade}\n"
            "mFocusedApp=ActivityRecord{a646676 u0 org.shop/.Main t285}",
            "org.shop",
        ),
        (
            "mCurrentFocus=null\nmFocusedApp=AppWindowToken{38600b56 token=Token{9ea1171 "
            "ActivityRecord{2c7c4318 u0 org.shop/.Main t181}}}",
            "org.shop",
        ),
        ("mFocusedApp=ActivityRecord{d9b8281 u0 org.shop/.Main} t57}", "org.shop"),
        (
            "mFocusedApp=ActivityRecord{d9b8281 u0 org.shop/.Main t57}\n"
            "mCurrentFocus=Window{1f u0 org.dialog/org.dialog.Ask}",
            "org.dialog",
        ),
        ("mCurrentFocus=null\nmFocusedApp=null", ""),
    ],
)
def test_the_foreground_is_read_in_every_form(dumpsys, package):
    assert parse_foreground(dumpsys) == package


def test_the_focus_moved_to_another_section_in_android_10():
    assert "window windows" in focus_script(28)
    assert "window displays" in focus_script(29)


def test_apps_are_listed_once_each():
    details = "    priority=0 preferredOrder=0 match=0x108000 specificIndex=-1 isDefault=true\n"
    listing = "3 activities found:\n" + "".join(
        f"  Activity #{number}:\n{details}    {name}\n"
        for number, name in enumerate(["org.b/.Main", "org.a/org.a.Main$Alias", "org.b/.Other"])
    )
    assert parse_apps(listing) == ["org.a", "org.b"]


def test_a_ui_dump_becomes_nodes_in_the_coordinates_of_actions():
    assert parse_tree(TREE.format(0).encode(), 1000, 2000) == (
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


@pytest.mark.parametrize("rotation", [1, 3])
def test_a_ui_dump_follows_the_rotation(rotation):
    nodes = parse_tree(TREE.format(rotation).encode(), 1000, 2000)
    assert nodes[1].bounds == Bounds(50, 200, 250, 400)


@pytest.mark.parametrize(
    "dump",
    [b"", b"ERROR: could not get idle state.", TREE.encode()[:300], b'<hierarchy rotation="0" />'],
)
def test_a_failed_ui_dump_is_an_error(dump):
    with pytest.raises(StateError):
        parse_tree(dump, 1000, 2000)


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
        b"",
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
