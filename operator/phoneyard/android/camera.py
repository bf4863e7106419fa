"""Takes a picture of the screen that `input` goes to, or says why there is none."""

from typing import NamedTuple

from PIL import Image, ImageDraw

from phoneyard.android import windows
from phoneyard.android.device import Device
from phoneyard.android.screencap import UnknownPixels, parse_screencap
from phoneyard.android.windows import View
from phoneyard.errors import StateError

ATTEMPTS = 3
SUSPECT_BLACK = 0.1
"""The share of pure black at which a frame may hide a secure window. The status bar and the
keyboard stay visible around one, so it is never all of it."""

_MANY_DISPLAYS = "Multiple displays were found"


class Frame(NamedTuple):
    image: Image.Image
    view: View
    secure: bool = False
    """Android withholds the screen, and the image is a notice that says so."""


class Camera:
    def __init__(self, device: Device, api_level: int, timeout: float) -> None:
        self._device = device
        self._api_level = api_level
        self._timeout = timeout
        self._many_displays: bool | None = None if api_level >= 29 else False
        self._panel = ""
        self._png = False

    def capture(self) -> Frame:
        """Raises `StateError` when the phone gives no true picture."""
        if self._many_displays is None:
            # Before Android 14, a folded phone captures its dark inner panel without a warning.
            self._many_displays = windows.count_displays(self._ask(windows.DISPLAYS_SCRIPT)) > 1
        for _ in range(ATTEMPTS):
            try:
                return self._capture()
            except StateError as error:
                self._png |= isinstance(error, UnknownPixels)
                failure = str(error)
        raise StateError(failure)

    def _capture(self) -> Frame:
        result = self._device.run(self._script(), self._timeout)
        said = result.stderr.decode(errors="replace")
        self._follow_panel(said, result.stdout[:200].decode(errors="replace"))
        view = windows.parse_view(said)
        image = parse_screencap(result.stdout)
        suspect = image is None or _black_share(image) >= SUSPECT_BLACK
        if suspect and windows.shows_secure_window(self._ask(windows.SECURE_SCRIPT)):
            return Frame(_notice(*view.size), view, secure=True)
        if image is None:
            # All that `dumpsys` adds is indented.
            complaint = " ".join(line for line in said.splitlines() if not line.startswith(" "))
            raise StateError(f"the screenshot is empty: {complaint[:200] or 'no reason was given'}")
        return Frame(_without_bars(image, *view.size), view)

    def _script(self) -> str:
        """One round trip: the pixels come on stdout, while the rest is gathered on stderr."""
        questions = windows.view_commands(self._api_level)
        if self._many_displays:
            questions.append(windows.VIEWPORTS_SCRIPT)
        # Raw, because a phone takes longer to compress a PNG than USB takes to carry the pixels.
        options = (" -p" if self._png else "") + (f" -d {self._panel}" if self._panel else "")
        return "".join(f"{question} >&2 & " for question in questions) + f"screencap{options}; wait"

    def _follow_panel(self, stderr: str, start_of_stdout: str) -> None:
        """Folding a phone moves its screen to another panel."""
        if not self._many_displays and _MANY_DISPLAYS in stderr + start_of_stdout:
            self._many_displays = True
            raise StateError("the phone has gained a display")
        if (panel := windows.parse_panel(stderr)) != self._panel:
            self._panel = panel
            raise StateError("the screen keeps moving between the phone's displays")

    def _ask(self, script: str) -> str:
        return self._device.run(script, self._timeout).text


def _black_share(image: Image.Image) -> float:
    sample = image.resize((32, 64), Image.Resampling.NEAREST).convert("L")
    return sample.histogram()[0] / (sample.width * sample.height)


def _without_bars(image: Image.Image, width: int, height: int) -> Image.Image:
    """An overridden size of another shape is centred on the panel, which some phones capture."""
    if (image.width - image.height) * (width - height) < 0:
        raise StateError(
            f"the screenshot is {image.width}x{image.height}, and the screen {width}x{height}"
        )
    zoom = min(image.width / width, image.height / height)
    left, top = int(image.width - width * zoom) // 2, int(image.height - height * zoom) // 2
    if left or top:
        return image.crop((left, top, image.width - left, image.height - top))
    return image


def _notice(width: int, height: int) -> Image.Image:
    """Whoever looks only at the picture must not take it for the app's."""
    image = Image.new("RGB", (width, height), "lightgray")
    ImageDraw.Draw(image).multiline_text(
        (width / 2, height / 2),
        "Secure screen\nThis app forbids screenshots",
        fill="black",
        anchor="mm",
        align="center",
        font_size=max(min(width, height) // 16, 1),
    )
    return image
