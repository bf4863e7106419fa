"""When a screen counts as settled, on a clock of the test's own."""

import pytest
from PIL import Image, ImageDraw

from phoneyard.android.camera import Frame
from phoneyard.android.settle import QUIET, settled
from phoneyard.android.windows import View

SIZE = 540, 1200
LIMIT = 3.0


def watch(draw, capture_seconds=0.4, package=lambda _: "org.shop"):
    """When the frame that `settled` returns was taken. `draw` gets a pen, the time and a count."""
    now, frames = [0.0], []

    def sleep(seconds):
        now[0] += seconds

    def capture():
        image = Image.new("RGB", SIZE, "white")
        draw(ImageDraw.Draw(image), now[0], len(frames))
        frames.append((now[0], Frame(image, View(package(now[0]), SIZE))))
        sleep(capture_seconds)
        return frames[-1][1]

    result = settled(capture, LIMIT, lambda: now[0], sleep)
    assert result is frames[-1][1]
    return frames[-1][0]


def still(pen, _, count):
    pass


def cursor(pen, _, count):
    pen.rectangle((101, 501, 103, 530), "black" if count % 2 else "white")


def status_bar(pen, _, count):
    pen.rectangle((0, 0, 300, 50), "black" if count % 2 else "white")


def seconds(pen, _, count):
    pen.text((200, 600), f"10:41:{count:02}", "black", font_size=24)


def spinner(pen, _, count):
    pen.arc((230, 560, 302, 632), count * 150, count * 150 + 200, "blue", width=6)


def video(pen, _, count):
    pen.rectangle((0, 400, 540, 700), "red" if count % 2 else "yellow")


@pytest.mark.parametrize("draw", [still, cursor, status_bar, seconds])
def test_small_changes_cost_only_a_second_frame(draw):
    assert watch(draw) == pytest.approx(0.4)


@pytest.mark.parametrize("draw", [spinner, video])
def test_a_screen_that_keeps_moving_is_given_up_on_at_the_limit(draw):
    assert LIMIT - 0.4 <= watch(draw) <= LIMIT


@pytest.mark.parametrize("capture_seconds", [0.01, 0.4])
def test_a_slide_is_waited_out_even_if_it_starts_late(capture_seconds):
    def slide(pen, time, _):
        pen.rectangle((0, 100, 500 * min(max(time - 0.25, 0), 1), 1100), "black")

    assert 1.25 + QUIET <= watch(slide, capture_seconds) <= 2.01


def test_a_fade_too_slow_to_show_between_two_frames_is_waited_out():
    def fade(pen, time, _):
        pen.rectangle((0, 0, *SIZE), (round(50 * min(time, 1)),) * 3)

    assert watch(fade, 0.01) >= 1


def test_another_app_is_a_change_even_if_it_looks_the_same():
    assert watch(still, package=lambda time: "org.pay" if time else "org.shop") > 0.4
