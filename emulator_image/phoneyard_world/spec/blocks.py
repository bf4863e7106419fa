"""The primitives from which every page and component is built."""

from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from phoneyard_world.spec import templates
from phoneyard_world.spec.effects import Condition, Conditional, Effect, Name
from phoneyard_world.spec.nested import Blocks
from phoneyard_world.spec.styles import (
    Amount,
    Color,
    Face,
    Family,
    Fill,
    Glyph,
    Kind,
    Length,
    Pair,
    Place,
    Radius,
    Sides,
    Size,
)

Rows = Annotated[
    str, BeforeValidator(templates.as_query, json_schema_input_type=str | int | list[Any])
]
Align = Literal["start", "center", "end"]
_SQL = {"when", "each", "checked", "enabled", "data"}


class Block(Conditional):
    each: Rows | None = None
    """Repeats it for each row of a query, each `value` of a list, or each `value` from 1 to n."""
    empty: Blocks = ()
    """Shows in its place when `each` has no rows."""
    do: tuple[Effect, ...] = ()
    """What a tap does."""
    hold: tuple[Effect, ...] = ()
    """What a long press does."""
    checked: Condition | None = None
    """An SQL expression. It picks from the pairs here and inside, and is the value `checked`."""
    enabled: Condition | None = None
    """An SQL expression. While it is false, the block is greyed and takes no touch."""
    label: str | None = None
    """What references and the UI tree call it. The default is its first text."""
    id: str = ""
    """The id of its node in the UI tree."""

    width: Amount | None = None
    """In dp, as all lengths are."""
    height: Amount | None = None
    """Contents that need more make it higher."""
    ratio: Amount | None = None
    """Width over height."""
    weight: Amount | None = None
    """Its share of the room that is left in a row or column."""
    at: Place | None = None
    """Where it sits in its parent, at its own size."""
    pad: Sides = (0, 0, 0, 0)
    """Inside the fill: one number, [vertical, horizontal] or [top, right, bottom, left]."""
    margin: Sides = (0, 0, 0, 0)
    """The same, outside the fill. A negative one overlaps."""
    color: Pair[Color] | None = None
    """Of the text and icons in it."""
    fill: Pair[Fill] | None = None
    """A colour, or a gradient: `a > b` runs down, and `a >> b` across."""
    border: Pair[Color] | None = None
    """A colour."""
    border_width: Length = 1
    """Of that border."""
    radius: Radius = 0
    """Of its corners. The words are the theme's, and `full` is a half circle."""
    shadow: bool = False
    """It looks raised."""

    @property
    def children(self) -> Blocks:
        return ()

    @cached_property
    def texts(self) -> list[str]:
        """Its own templates that name values."""
        given = (getattr(self, name) for name in sorted(self.model_fields_set - _SQL))
        flat = (one for value in given for one in (value if type(value) is tuple else (value,)))
        return [text for text in flat if isinstance(text, str) and "{" in text]

    @cached_property
    def pure(self) -> bool:
        """Whether one showing of it follows from its values alone, and so can be reused."""
        own = [self.checked, self.enabled, *(c.when for c in self.children)]
        own += [slot.sql for text in self.texts for slot in templates.slots(text)]
        return (
            not isinstance(self, Edit | Chart)
            and all(map(templates.is_pure, filter(None, own)))
            and all(child.pure and not child.each for child in self.children)
        )


class Group(Block):
    """A `row`, `column`, `stack`, `grid`, `strip` or `wrap`."""

    kind: SkipJsonSchema[Literal["row", "column", "stack", "grid", "strip", "wrap"]]
    blocks: SkipJsonSchema[Blocks] = ()
    gap: Length = 0
    """Between its blocks."""
    align: Align | Literal["stretch"] | None = None
    """Across it. A row centres, and a column stretches."""
    justify: Align | Literal["between"] = "start"
    """Along a row or column."""
    columns: Annotated[int, Field(ge=1, le=32)] = 2
    """Of a grid."""
    masonry: bool = False
    """Each cell of a grid goes under the shortest column."""

    @property
    def children(self) -> Blocks:
        return self.blocks


class Lettered(Block):
    size: Size = 15
    """Of the letters."""
    face: Pair[Face] = ("regular", "regular")
    """`regular`, `light`, `medium` or `bold`."""
    font: Family | None = None
    """Left out: the theme's."""
    align: Align | None = None
    """Of its lines."""


class Text(Lettered):
    text: Pair[str]
    """It wraps. When it is empty, the block is left out."""
    lines: Annotated[int, Field(ge=1)] | None = None
    """The most that show. The last ends in an ellipsis."""
    leading: Size | None = None
    """The height of a line."""
    strike: bool = False
    """A line runs through it."""


class Edit(Lettered):
    edit: Name
    """The field of the page that it shows and changes."""
    hint: str = ""
    """Shows while it is empty."""
    icon: Glyph | None = None
    """Beside the text."""
    lines: Annotated[int, Field(ge=1, le=40)] = 1
    """Its height, in lines."""
    keyboard: Literal["text", "number", "password"] = "text"
    """SQL sees a `number` as one, or else as null."""
    submit: tuple[Effect, ...] = ()
    """What the enter key does."""


class Icon(Block):
    icon: Pair[Glyph]
    """One of the Material Design Icons."""
    size: Size = 24
    """Its width and height."""

    @model_validator(mode="before")
    @classmethod
    def _with_room_for_a_finger(cls, data: dict[str, Any]) -> dict[str, Any]:
        return {"pad": 10, **data} if "do" in data and "width" not in data else data


class Avatar(Block):
    avatar: str
    """A name, whose initial shows in a coloured circle."""
    size: Size = 40
    """The circle's diameter."""


class Picture(Block):
    picture: Kind
    """The kind of picture to draw, such as `landscape` or `food`."""
    key: str = ""
    """The same key gives the same picture."""
    emoji: str = ""
    """What it shows in front: up to three."""


class Image(Block):
    image: str
    """A PNG, JPEG or WebP file in the app's folder."""


class Chart(Block):
    chart: Literal["bars", "line", "donut"]
    """How the data is drawn."""
    data: str
    """A query with the columns `label` and `value`, and optionally `color` and `note`."""


GROUPS = ("row", "column", "stack", "grid", "strip", "wrap")
KINDS: dict[str, type[Block]] = {
    **dict.fromkeys(GROUPS, Group),
    **{kind.__name__.lower(): kind for kind in (Text, Edit, Icon, Avatar, Picture, Image, Chart)},
}
