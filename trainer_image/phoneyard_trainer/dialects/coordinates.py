"""Converts between a model's coordinates and those of actions, which run from 0 to 1000."""

import json
import math
import re
from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from phoneyard.errors import InvalidAction, PhoneyardError
from phoneyard.phone import SCALE, Point
from phoneyard_trainer.dialects.dialect import Dialect, Screen

PATCH = 28
"""The side of the square of pixels that is one token to Qwen2.5-VL."""

_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?(?:e[-+][0-9]+)?")


class Space(NamedTuple):
    """What a model calls the right and bottom edges of the screen."""

    width: int
    height: int

    def read(self, value: Any, count: int) -> tuple[Point, ...]:
        """`count` points, however they are wrapped: `[[1, 2]]`, `(1,2)`, `<point>1 2</point>`."""
        numbers = _numbers(value)
        if len(numbers) != 2 * count:
            raise InvalidAction(f"expected {2 * count} coordinates, not {str(value)[:40]!r}")
        return tuple(map(self._point, numbers[::2], numbers[1::2]))

    def read_target(self, value: Any) -> Point:
        """A point, or the centre of a box."""
        corners = self.read(value, 2 if len(_numbers(value)) == 4 else 1)
        (left, top), (right, bottom) = corners[0], corners[-1]
        return (left + right) // 2, (top + bottom) // 2

    def write(self, point: Point) -> list[int]:
        return [round(at * side / SCALE) for at, side in zip(point, self, strict=True)]

    def _point(self, x: float, y: float) -> Point:
        # Moved to the edge instead, a model's taps in the wrong space would miss unnoticed.
        if not (0 <= x <= self.width and 0 <= y <= self.height):
            raise InvalidAction(
                f"({x:g}, {y:g}) is off the screen, which is {self.width} by {self.height}"
            )
        return round(x * SCALE / self.width), round(y * SCALE / self.height)


THOUSANDTHS = Space(SCALE, SCALE)


class PixelLimits(NamedTuple):
    """The least and most pixels that Qwen2.5-VL's image processor leaves in an image."""

    shortest_edge: int = 4 * PATCH**2
    longest_edge: int = 16384 * PATCH**2

    def updated(self, settings: Mapping[str, Any]) -> Self:
        """Given an image processor's settings, in which the older names win."""
        size = settings.get("size")
        size = size if isinstance(size, Mapping) else {}
        least = settings.get("min_pixels") or size.get("shortest_edge") or self.shortest_edge
        most = settings.get("max_pixels") or size.get("longest_edge") or self.longest_edge
        if not (isinstance(least, int) and isinstance(most, int) and 0 < least <= most):
            raise PhoneyardError(f"an image processor cannot keep {least!r} to {most!r} pixels")
        return type(self)(least, most)

    def resized(self, screen: Screen) -> Space:
        """The size at which the model sees a screenshot: Qwen's `smart_resize`."""
        sides = (screen.width, screen.height)
        patches = [round(side / PATCH) for side in sides]
        pixels = math.prod(patches) * PATCH**2
        if pixels > self.longest_edge:
            shrink = math.sqrt(math.prod(sides) / self.longest_edge)
            patches = [math.floor(side / shrink / PATCH) for side in sides]
        elif pixels < self.shortest_edge:
            grow = math.sqrt(self.shortest_edge / math.prod(sides))
            patches = [math.ceil(side * grow / PATCH) for side in sides]
        return Space(*(max(count, 1) * PATCH for count in patches))


class ResizedPixels(Dialect):
    """For models of Qwen2.5-VL's family, which give pixels of the image as it was resized."""

    image_size = (20 * PATCH, 44 * PATCH)
    model_types: tuple[str, ...] = ("qwen2_5_vl",)

    def check(
        self, config: Mapping[str, Any], image_processor: Mapping[str, Any] | None = None
    ) -> None:
        super().check(config)
        if image_processor is None:
            return
        # Where a checkpoint sets no upper limit, transformers has a far lower one than Qwen's.
        saved = PixelLimits(longest_edge=1280 * PATCH**2).updated(image_processor)
        real, assumed = saved.updated(self.image_options), self._limits
        if real != assumed:
            raise PhoneyardError(
                f"the model's image processor keeps {real[0]} to {real[1]} pixels, but its taps "
                f"would be read as if it kept {assumed[0]} to {assumed[1]}. Set "
                f"model.imageProcessor.size to {json.dumps(real._asdict())}"
            )

    @property
    def _limits(self) -> PixelLimits:
        return PixelLimits().updated(self.image_options)

    def _space(self, screen: Screen) -> Space:
        return self._limits.resized(screen)


def _numbers(value: Any) -> list[float]:
    return [float(number) for number in _NUMBER.findall(str(value))]
