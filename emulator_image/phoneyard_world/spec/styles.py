"""The words for how things look."""

import re
from typing import Annotated, Any, Literal, TypeVar

from fonticon_mdi7 import MDI7
from pydantic import AfterValidator, BeforeValidator, Field

from phoneyard.schema import Schema

Family = Literal[
    "roboto", "inter", "dm_sans", "poppins", "nunito", "barlow", "lora", "playfair", "mono"
]
Face = Literal["light", "regular", "medium", "bold"]
Bar = Literal["plain", "center", "large", "brand", "overlay", "none"]
SUBJECTS = (
    *("landscape", "beach", "city", "house", "room", "food", "product"),
    *("portrait", "cover", "map", "route", "qr", "barcode"),
)
ROLES = (
    *("background", "card", "surface", "line", "text", "muted", "accent", "tint", "second"),
    *("white", "black", "clear"),
)
HUES = ("red", "orange", "amber", "green", "teal", "blue", "purple", "pink", "brown", "gray")
PLACES = {
    "top_left": (0, 0),
    "top": (0.5, 0),
    "top_right": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottom_left": (0, 1),
    "bottom": (0.5, 1),
    "bottom_right": (1, 1),
}
_ONE_COLOR = rf"(#[0-9A-Fa-f]{{6}}|{'|'.join(ROLES + HUES)})(/(100|\d\d?))?"
_COLOR = re.compile(_ONE_COLOR)
_FILL = re.compile(rf"{_ONE_COLOR}( >>? {_ONE_COLOR})?")


def color(text: str, pattern: re.Pattern[str] = _COLOR) -> str:
    if not pattern.fullmatch(text):
        raise ValueError(f'{text!r} is not a colour: "#RRGGBB", {", ".join(ROLES + HUES)}')
    return text


def fill(text: str) -> str:
    return color(text, _FILL)


def icon(name: str) -> str:
    if name.startswith("_") or not isinstance(getattr(MDI7, name, None), str):
        raise ValueError(f"{name!r} is not one of the Material Design Icons")
    return name


def subject(name: str) -> str:
    if name not in SUBJECTS:
        raise ValueError(f"{name!r} is not a kind of picture: {', '.join(SUBJECTS)}")
    return name


def _unless_computed(check: Any) -> AfterValidator:
    """What a value gives is checked when it is shown."""
    return AfterValidator(lambda text: text if "{" in text else check(text))


def _sides(given: Any) -> Any:
    sides = list(given) if isinstance(given, list | tuple) else [given]
    if len(sides) not in (1, 2, 4):
        raise ValueError("give one number, [vertical, horizontal] or [top, right, bottom, left]")
    return sides * (4 // len(sides))


def _place(given: Any) -> Any:
    if isinstance(given, str) and given not in PLACES:
        raise ValueError(f"{given!r} is not a place: [x, y], {', '.join(PLACES)}")
    return PLACES[given] if isinstance(given, str) else given


_T = TypeVar("_T")
Pair = Annotated[
    tuple[_T, _T],
    BeforeValidator(
        lambda given: given if isinstance(given, list) else [given, given],
        json_schema_input_type=str | list[str],
    ),
]
"""One value, or two: for when the block is not `checked`, and for when it is."""
Color = Annotated[str, _unless_computed(color)]
Fill = Annotated[str, _unless_computed(fill)]
Glyph = Annotated[str, _unless_computed(icon)]
Kind = Annotated[str, _unless_computed(subject)]
Hex = Annotated[str, Field(pattern=r"^#[0-9A-Fa-f]{6}$")]
MAX_LENGTH = 4096
Length = Annotated[float, Field(ge=0, le=MAX_LENGTH)]
Size = Annotated[float, Field(ge=4, le=256)]
Amount = Length | Annotated[str, Field(pattern=r"^\{[^{}]+\}$")]
_Offset = Annotated[float, Field(ge=-MAX_LENGTH, le=MAX_LENGTH)]
Sides = Annotated[
    tuple[_Offset, _Offset, _Offset, _Offset],
    BeforeValidator(_sides, json_schema_input_type=float | list[float]),
]
Place = Annotated[
    tuple[Amount, Amount], BeforeValidator(_place, json_schema_input_type=str | list[float | str])
]
Radius = Length | Literal["small", "field", "card", "control", "full"]


class Design(Schema):
    """How an app differs from others. Its dark colours follow from these."""

    font: Family = "roboto"
    """The typeface of its text."""
    headings: Family | None = None
    """The typeface of text from size 20."""
    corners: Literal["sharp", "soft", "round"] = "soft"
    """Of cards, fields and buttons."""
    bar: Bar = "plain"
    """The style of the app bar."""
    page: Literal["white", "gray", "tinted", "dark"] = "white"
    """What lies behind the cards."""
    second: Hex | None = None
    """A second brand colour."""
