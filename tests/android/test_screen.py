"""Observations of screens that turn, resize, fold, hide and move, through the real adb server."""

import io
import struct

import numpy as np
import pytest
from PIL import Image

from phoneyard.android import AdbPhone, ShellResult
from phoneyard.errors import StateError
from phoneyard.phone import ButtonPress, Click, ImageSpec, OpenApp
from phoneyard.proto.codec import decode_observation, encode_observation

CONTACTS = "com.android.contacts"
LAUNCHER = "com.android.launcher3"
PNG = ImageSpec(format="png")
HOME = ButtonPress(type="home")
VIEW = b"  Display: mDisplayId=0\n    init=384x768 cur=%dx%d\n"


def pixels(seen):
    return np.asarray(Image.open(io.BytesIO(seen.image)))


def is_true(seen, stand_in):
    return np.array_equal(pixels(seen), stand_in.phone.pixels()[..., :3])


def raw(image, pixel_format=1):
    return struct.pack("<4I", *image.size, pixel_format, 1) + image.convert("RGBA").tobytes()


def open_contacts(phone, seen):
    icon = next(node for node in seen.nodes if node.label == "Contacts")
    return phone.step(Click(points=(icon.bounds.center,))).package


@pytest.mark.parametrize("release", [28, 29, 35])
@pytest.mark.parametrize("override", [None, (200, 600)])
def test_taps_land_through_every_turn_of_a_lease(device, stand_in, release, override):
    stand_in.properties["ro.build.version.sdk"] = str(release)
    phone = AdbPhone(device)
    stand_in.screen.override = override
    width, height = override or (384, 768)
    for rotation in (0, 1, 2, 3, 0):
        stand_in.screen.rotation = rotation
        seen = phone.step(HOME, nodes=True)
        assert (seen.width, seen.height) == ((height, width) if rotation % 2 else (width, height))
        for ours, theirs in zip(seen.nodes, stand_in.phone.state.nodes(), strict=True):
            assert np.allclose(ours.bounds, theirs.bounds, atol=3)
        assert open_contacts(phone, seen) == CONTACTS


async def test_a_size_that_the_holder_sets_counts_from_the_next_action(phone, stand_in):
    seen = phone.observe(nodes=True)
    shell = await phone.open_adb("exec:wm size 768x1536")
    assert await shell.read() == b""
    await shell.close()
    assert open_contacts(phone, seen) == CONTACTS
    assert phone.observe().width == phone.device.facts().width == 768


def test_the_bars_around_an_overridden_size_are_cut_off(phone, stand_in):
    panel = Image.new("RGB", (384, 768))
    panel.paste("white", (0, 96, 384, 672))
    stand_in.faults["screencap"] = [ShellResult(raw(panel), VIEW % (200, 300))]
    seen = phone.observe(image=PNG)
    assert (seen.width, seen.height, pixels(seen).min()) == (384, 576, 255)


def test_a_frame_from_before_a_turn_is_taken_again(phone, stand_in):
    upright = raw(Image.new("RGB", (384, 768), "white"))
    stand_in.faults["screencap"] = [ShellResult(upright, VIEW % (768, 384))]
    stand_in.screen.rotation = 1
    assert phone.observe().width == 768


@pytest.mark.parametrize("release", [30, 34], ids=["silent", "warning"])
def test_a_foldable_is_captured_on_the_panel_that_is_lit(device, stand_in, release):
    stand_in.properties["ro.build.version.sdk"] = str(release)
    stand_in.screen.panels = 2
    phone = AdbPhone(device)
    for lit in (1, 0, 1):
        stand_in.screen.lit_panel = lit
        assert is_true(phone.observe(image=PNG), stand_in)


def test_a_display_that_is_added_in_a_lease_is_noticed(phone, stand_in):
    phone.observe()
    stand_in.screen.panels, stand_in.screen.lit_panel = 2, 1
    assert is_true(phone.observe(image=PNG), stand_in)


@pytest.mark.parametrize("capture", ["empty", "black"])
def test_a_secure_screen_is_flagged_and_comes_with_its_tree(phone, stand_in, capture):
    stand_in.screen.secure = capture
    seen = phone.step(OpenApp(package=CONTACTS), image=PNG)
    assert (seen.secure, seen.package, seen.error) == (True, CONTACTS, "")
    assert "Create contact" in [node.label for node in seen.nodes]
    assert pixels(seen).min() < 50 < 200 < pixels(seen).mean(), "dark words on a light card"
    assert decode_observation(encode_observation(seen)) == seen

    stand_in.screen.secure = None
    seen = phone.step(HOME, image=PNG)
    assert not seen.secure and seen.nodes is None and is_true(seen, stand_in)


def test_a_black_frame_is_an_error_while_the_windows_cannot_be_read(phone, stand_in):
    stand_in.screen.secure = "black"
    stand_in.faults["isVisible"] = [ShellResult(status=1)] * 3
    with pytest.raises(StateError, match="may be a secure one"):
        phone.observe()


def test_a_screen_that_is_really_black_is_passed_on(phone, stand_in):
    stand_in.screen.off = True
    seen = phone.observe(image=PNG)
    assert (seen.secure, pixels(seen).max()) == (False, 0)


@pytest.mark.parametrize(
    ("output", "why"),
    [(b"", "empty: Capturing failed.$"), (raw(Image.new("RGB", (384, 768)))[:-9], "not a whole")],
    ids=["empty", "cut"],
)
def test_a_failed_capture_is_tried_again_and_then_an_error(phone, stand_in, output, why):
    stand_in.faults["screencap"] = [
        ShellResult(output, VIEW % (384, 768) + b"Capturing failed.\n")
    ] * 5
    with pytest.raises(StateError, match=why):
        phone.observe()
    assert is_true(phone.observe(image=PNG), stand_in)


def test_pixels_that_only_the_phone_can_read_come_as_a_png(phone, stand_in):
    ten_bits = raw(Image.new("RGB", (384, 768)), pixel_format=43)
    stand_in.faults["screencap;"] = [ShellResult(ten_bits, VIEW % (384, 768))] * 9
    assert is_true(phone.observe(image=PNG), stand_in)


@pytest.mark.parametrize("fault", ["busy", "killed", "empty", "truncated"])
def test_a_failed_ui_dump_is_tried_again_and_then_left_out(phone, stand_in, fault):
    stand_in.screen.dump_faults = [fault] * 3
    seen = phone.observe(image=PNG, nodes=True)
    assert seen.nodes is None and is_true(seen, stand_in)
    assert "Contacts" in [node.label for node in phone.observe(nodes=True).nodes]


def test_an_earlier_dump_is_never_taken_for_this_screen(phone, stand_in):
    phone.device.must("uiautomator dump /data/local/tmp/phoneyard-ui.xml")
    stand_in.screen.dump_faults = ["busy"] * 2
    assert phone.step(OpenApp(package=CONTACTS), nodes=True).nodes is None
    assert phone.observe(nodes=True).nodes
    assert phone.device.must("ls /data/local/tmp").text == ""


def test_a_step_shows_the_screen_that_an_animation_ends_on(device, stand_in):
    phone = AdbPhone(device, settle=60)
    stand_in.screen.moving = 3
    assert is_true(phone.step(OpenApp(package=CONTACTS), image=PNG), stand_in)
    assert not stand_in.screen.moving


def test_a_video_holds_a_step_up_only_until_the_limit(device, stand_in):
    stand_in.screen.moving = 10**9
    assert AdbPhone(device, settle=0.2).step(HOME).package == LAUNCHER
