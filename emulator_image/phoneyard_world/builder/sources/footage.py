"""All that a source shows, and the rules that cut it down to a recording of one app."""

import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from PIL import Image

from phoneyard_world.builder.recording import (
    PACKAGE,
    BadRecording,
    Element,
    Recording,
    Screen,
    Step,
)

MAX_STEPS = 20_000
MAX_PIXELS = 16_000_000
MAX_ELEMENTS = 5_000

_HOME = re.compile(r"launcher|\.home$", re.IGNORECASE)
_PERMISSIONS = re.compile(r"\.(permissioncontroller|packageinstaller)$")
_NOT_A_NAME = {"android", "app", "apps", "co", "com", "example", "github", "google", "mobile"}


@dataclass(frozen=True, slots=True, eq=False)
class Sighting:
    """A screen of any app."""

    package: str
    screen: Screen | None = None
    """None when it cannot be used."""
    size: tuple[int, int] = (0, 0)


UNKNOWN = Sighting("")
"""A screen that is lost, and may have been of any app."""

bare_step = partial(Step, episode=0, before=None, after=None)


@dataclass(frozen=True, slots=True)
class Event:
    before: Sighting
    after: Sighting
    step: Step | str
    """A `bare_step`, or why there is none. An empty reason is no loss."""


@dataclass
class Footage:
    package: str = ""
    """The app that the source says it is about."""
    sightings: list[Sighting] = field(default_factory=list)
    episodes: list[list[Event]] = field(default_factory=list)
    typed: list[str] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)

    def measure(self, picture: Path | bytes) -> tuple[int, int] | None:
        """The size of a screenshot that decodes to its end. Any other is counted."""
        try:
            with _open(picture) as image:
                width, height = image.size
                if width * height <= MAX_PIXELS:
                    image.draft("L", (1, 1))
                    image.load()
                    return width, height
        except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
            pass
        self.skipped["screens whose screenshot is damaged or too large"] += 1
        return None

    def add(
        self,
        id: str,
        package: str,
        picture: Path | bytes,
        size: tuple[int, int],
        elements: Sequence[Element],
        activity: str = "",
    ) -> Sighting:
        if len(elements) > MAX_ELEMENTS:
            self.skipped[f"screens with over {MAX_ELEMENTS:,} elements"] += 1
            return Sighting(package)
        # A game or a canvas has a tree too, with nothing in it.
        tree = tuple(elements) if any(e.label or e.clickable for e in elements) else None
        screen = Screen(id=id, image=partial(_decode, picture), elements=tree, activity=activity)
        self.sightings.append(Sighting(package, screen, size))
        return self.sightings[-1]

    def recording(self, package: str | None = None) -> Recording:
        """Of this package, or of the one that is seen most, at its commonest size."""
        apps = Counter(each.package for each in self.sightings if _is_app(each.package))
        package = package or self.package or max(apps, key=apps.__getitem__, default="")
        own = [each for each in self.sightings if each.package == package]
        skipped = self.skipped + Counter({"screens of other apps": len(self.sightings) - len(own)})
        if not own or not package:
            others = f"; it shows {', '.join(sorted(apps)[:10])}" if apps else ""
            raise nothing_usable(
                f"it has no usable screen of {package or 'any app'}{others}", skipped
            )
        sizes = Counter(each.size for each in own)
        size = max(sizes, key=lambda each: (each[0] < each[1], sizes[each]))
        kept = {each: each.screen for each in own if each.screen and each.size == size}
        skipped["screens of another resolution"] += len(own) - len(kept)
        steps: list[Step] = []
        for events in self.episodes:
            for index, step in enumerate(_steps(events, package, kept, skipped)):
                starts = index == 0 or step.kind == "launch"
                steps.append(replace(step, episode=steps[-1].episode + starts if steps else 0))
        return Recording(
            package=package,
            name=_name(package),
            size=size,
            screens=tuple(kept.values()),
            steps=tuple(steps),
            typed=tuple(filter(None, self.typed)),
            skipped=dict(+skipped),
        )


def nothing_usable(why: str, skipped: Counter[str]) -> BadRecording:
    counts = "".join(f"\nSkipped {reason}: {count:,}" for reason, count in (+skipped).items())
    return BadRecording(f"the recording cannot be built, because {why}{counts}")


def _steps(
    events: Sequence[Event], package: str, kept: dict[Sighting, Screen], skipped: Counter[str]
) -> Iterator[Step]:
    for event, after in zip(events, _outcomes(events), strict=True):
        step, inside = event.step, event.before.package == package
        launches = isinstance(step, Step) and step.kind == "launch"
        if launches or (not inside and _HOME.search(event.before.package)):
            if after in kept:
                yield bare_step(kind="launch", after=kept[after])
        elif step == "":
            continue
        elif event.before.package and not inside:
            skipped["steps in other apps"] += 1
        elif event.before not in kept or (after not in kept and after.package in ("", package)):
            skipped["steps from or to a screen that is missing or was skipped"] += 1
        elif isinstance(step, str):
            skipped[step] += 1
        else:
            yield replace(step, before=kept[event.before], after=kept.get(after))


def _outcomes(events: Sequence[Event]) -> list[Sighting]:
    """Where each event leads once Android's request for a permission is out of the way."""
    outcomes: list[Sighting] = []
    for event in reversed(events):
        asks = outcomes and _PERMISSIONS.search(event.after.package)
        outcomes.append(outcomes[-1] if asks else event.after)
    return outcomes[::-1]


def _is_app(package: str) -> bool:
    system = _HOME.search(package) or _PERMISSIONS.search(package) or package.endswith(".systemui")
    return bool(re.fullmatch(PACKAGE, package, re.ASCII)) and not system


def _name(package: str) -> str:
    """`com.google.android.apps.maps` is Maps. Neither format records the name on the launcher."""
    parts = package.split(".")
    telling = [part for part in parts[1:] if part.lower() not in _NOT_A_NAME] or parts[-1:]
    return telling[0].replace("_", " ").title()


def _open(picture: Path | bytes) -> Image.Image:
    file = io.BytesIO(picture) if isinstance(picture, bytes) else picture
    return Image.open(file, formats=("PNG", "JPEG", "WEBP"))


def _decode(picture: Path | bytes) -> Image.Image:
    with _open(picture) as image:
        return image.convert("RGB")
