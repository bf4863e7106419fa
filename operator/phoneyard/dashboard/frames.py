"""A step as a page draws it: its screen, with the action marked on it and put into words."""

import io
import json
import math
from dataclasses import dataclass
from typing import assert_never

from PIL import Image

from phoneyard import phone
from phoneyard.phone import Action, Episode, Step
from phoneyard.phone.actions import SCALE
from phoneyard.phone.controls import touched_label
from phoneyard.store import NotStored, StoreError

_UPRIGHT = 432, 960
_FORMATS = {b"\xff\xd8\xff": "image/jpeg", b"\x89PNG": "image/png"}
_MOST_PIXELS = 1 << 25


@dataclass(frozen=True, slots=True)
class Frame:
    """Made `blind`, it tells only what was done, and nothing of who did it."""

    has_screen: bool
    width: int
    height: int
    """The longer side is that of `_UPRIGHT`, so that marks are equally large on any screen."""
    verb: str
    detail: str
    points: tuple[tuple[int, int], ...]
    """One for a touch, and two for a swipe."""
    result: str
    blocked: bool

    @property
    def heading(self) -> int:
        """Of a swipe, in degrees clockwise from the right."""
        (x0, y0), (x1, y1) = self.points
        return round(math.degrees(math.atan2(y1 - y0, x1 - x0)))


def frames_of(episode: Episode, *, blind: bool = False) -> list[Frame]:
    return [_frame(step, blind) for step in episode.steps]


def screen_of(episode: Episode, step: int, *, blind: bool = False) -> tuple[bytes, str]:
    """The image and its media type. Each model has its own size, so blind ones all get the same."""
    if step >= len(episode.steps):
        raise NotStored(f"the episode has only {len(episode.steps)} steps")
    image = episode.steps[step].image
    kind = next((kind for start, kind in _FORMATS.items() if image.startswith(start)), None)
    if kind is None:
        raise NotStored("the step has no JPEG or PNG screenshot")
    if blind:
        return _resized(image, _size(episode.steps[step], blind)), "image/jpeg"
    return image, kind


def _resized(image: bytes, size: tuple[int, int]) -> bytes:
    sink = io.BytesIO()
    try:
        with Image.open(io.BytesIO(image), formats=("JPEG", "PNG")) as opened:
            if opened.width * opened.height > _MOST_PIXELS:
                raise ValueError(f"it has more than {_MOST_PIXELS} pixels")
            pixels = opened.convert("RGB").resize(size, Image.Resampling.LANCZOS)
    # A bad PNG is a SyntaxError.
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise StoreError(f"the screenshot cannot be read: {error}") from None
    pixels.info.clear()
    pixels.save(sink, "JPEG", quality=88)
    return sink.getvalue()


def _frame(step: Step, blind: bool) -> Frame:
    width, height = _size(step, blind)
    points = getattr(step.action, "points", ())
    verb, detail = _words(step.action)
    # Only some dialects fetch the UI tree.
    if not blind and step.action and (label := touched_label(step.action, step.nodes or ())):
        detail = f"“{label}” at {detail}"
    return Frame(
        has_screen=bool(step.image),
        width=width,
        height=height,
        verb=verb,
        detail=detail,
        points=tuple((x * width // SCALE, y * height // SCALE) for x, y in points),
        result=step.result,
        blocked=step.blocked,
    )


def _size(step: Step, blind: bool) -> tuple[int, int]:
    if blind or min(step.width, step.height) <= 0:
        return _UPRIGHT[::-1] if step.width > step.height else _UPRIGHT
    scale = max(_UPRIGHT) / max(step.width, step.height)
    return round(step.width * scale), round(step.height * scale)


def _words(action: Action | None) -> tuple[str, str]:
    match action:
        case None:
            return "No action", ""
        case phone.Click() | phone.DoubleClick() | phone.LongPress():
            verbs = {"click": "Tap", "double_click": "Double tap", "long_press": "Long press"}
            return verbs[action.name], "{}, {}".format(*action.points[0])
        case phone.Scroll() | phone.Drag():
            (x0, y0), (x1, y1) = action.points
            across, along = ("left", "right")[x1 > x0], ("up", "down")[y1 > y0]
            verb = "Swipe" if action.name == "scroll" else "Drag"
            return verb, across if abs(x1 - x0) > abs(y1 - y0) else along
        case phone.Type() | phone.Output() | phone.Finish() | phone.AskUser():
            verbs = {"type": "Type", "output": "Answer", "finish": "Finish", "ask_user": "Ask"}
            return verbs[action.name], action.text
        case phone.ButtonPress():
            return "Press", action.type
        case phone.OpenApp() | phone.CloseApp():
            return "Open" if action.name == "open_app" else "Close", action.package
        case phone.Wait():
            return "Wait", ""
        case phone.Shell():
            return "Run", action.command
        case phone.CallTool():
            return "Call", f"{action.tool} {json.dumps(action.arguments, ensure_ascii=False)}"
        case _:
            assert_never(action)
