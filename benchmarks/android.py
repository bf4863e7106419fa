"""How fast is a step on a phone behind adb? Runs on stand-ins, so it is no real-phone result.

A step is a tap that changes the screen, and then the new screen as decoded RGB pixels at full size.
The baseline is adbutils' `click` and `screenshot`; Phoneyard's side is `AdbPhone.step` with its
default JPEG, and a decode of that. Both use the same stand-in, in another process, and the same
adb server. Neither waits for the screen to settle. They take turns, and medians are compared.
"""

import io
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from statistics import median

import adbutils
import numpy as np
from harness.processes import child
from harness.report import Ratio, Report, arguments, number, show, table
from PIL import Image, ImageChops

from phoneyard.android import AdbPhone, AdbServer
from phoneyard.phone import Click, OpenApp
from phoneyard.phone.actions import to_pixel
from phoneyard_world import World
from phoneyard_world.render.paint import encode
from phoneyard_world.standin import StandIn
from phoneyard_world.standin.delays import USB_PHONE, Delays

SIZE = 1080, 2400
APP = "com.android.settings"
ROUNDS = 5
ROUND_SECONDS = 2.0

Step = Callable[[], Image.Image]


@asynccontextmanager
async def stand_in(delays: Delays | None) -> AsyncIterator[str]:
    phone = StandIn(World().phone(*SIZE), "BENCHMARK")
    phone.delays = delays
    await phone.listen()
    yield phone.address


def steps_a_second(step: Step) -> float:
    count, started = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - started) < ROUND_SECONDS:
        step()
        count += 1
    return count / elapsed


def check(step: Step) -> None:
    before, after = step(), step()
    if (after.mode, after.size) != ("RGB", SIZE):
        raise SystemExit(f"a step ended in a {after.size} {after.mode} image")
    if not ImageChops.difference(before, after).getbbox():
        raise SystemExit("the tap did not change the screen")


def compare(server: AdbServer, delays: Delays | None) -> dict[str, float]:
    with child(stand_in, delays) as address:
        phone = AdbPhone(server.connect(address), settle=0)
        plain = adbutils.AdbClient("127.0.0.1", server.port).device(address)
        nodes = phone.step(OpenApp(package=APP), nodes=True).nodes or ()
        page = next(node.bounds.center for node in nodes if node.label == "Network")
        nodes = phone.step(Click(points=(page,)), nodes=True).nodes or ()
        switch = next(node.bounds.center for node in nodes if node.checked is not None)
        x, y = map(to_pixel, switch, SIZE)

        def ours() -> Image.Image:
            image = Image.open(io.BytesIO(phone.step(Click(points=(switch,))).image))
            image.load()
            return image

        def theirs() -> Image.Image:
            plain.click(x, y)
            image: Image.Image = plain.screenshot(error_ok=False)
            image.load()
            return image

        check(ours)
        check(theirs)
        rounds = [(steps_a_second(ours), steps_a_second(theirs)) for _ in range(ROUNDS)]
        screen = theirs()
        server.disconnect(address)
    return {
        "steps_per_s": median(rate for rate, _ in rounds),
        "adbutils_steps_per_s": median(rate for _, rate in rounds),
        "stand_in_png_ms": png_milliseconds(screen),
    }


def png_milliseconds(screen: Image.Image) -> float:
    """What the stand-in itself spends on each of the baseline's screenshots."""
    pixels, times = np.asarray(screen.convert("RGBA")), []
    for _ in range(2 * ROUNDS):
        started = time.perf_counter()
        encode(pixels, "png")
        times.append(time.perf_counter() - started)
    return median(times) * 1000


def report(undelayed: dict[str, float], delayed: dict[str, float]) -> Report:
    runs = {"undelayed": undelayed, "delayed": delayed}
    figures = {f"{run}_{name}": value for run in runs for name, value in runs[run].items()}
    bare, slowed = ((run["steps_per_s"], run["adbutils_steps_per_s"]) for run in runs.values())
    header = "Stand-in", "Phoneyard, steps/s", "adbutils, steps/s"
    png, theirs = undelayed["stand_in_png_ms"], 1000 / bare[1]
    text = [
        table(header, [("No delays", *bare), ("Assumed delays", *slowed)]),
        f"Without delays, {png:.0f} ms of adbutils' {theirs:.0f} ms are the stand-in encoding its "
        f"PNG. Leaving that out, the first ratio is {number(bare[0] * (theirs - png) / 1000)}.",
    ]
    ratios = [
        Ratio("overhead_vs_adbutils", bare[0] / bare[1], at_least=4),
        Ratio("step_vs_adbutils", slowed[0] / slowed[1], at_least=1.15),
    ]
    return Report(ratios, figures, text)


def main() -> None:
    options = arguments(__doc__).parse_args()
    with AdbServer(usb=False) as server:
        runs = compare(server, None), compare(server, USB_PHONE)
    show(report(*runs), options)


if __name__ == "__main__":
    main()
