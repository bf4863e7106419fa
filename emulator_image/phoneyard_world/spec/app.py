"""An app: its data and its pages."""

from typing import Annotated, Any, Literal, Self

from pydantic import (
    Field,
    ModelWrapValidatorHandler,
    ValidationInfo,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from phoneyard.schema import Located, Schema
from phoneyard_world.spec.effects import Command, Icon, Name
from phoneyard_world.spec.manifest import Manifest
from phoneyard_world.spec.nested import Blocks
from phoneyard_world.spec.styles import Bar, Design, Fill, Length, Sides


class Table(Schema):
    """Read-only content."""

    columns: Annotated[tuple[Name, ...], Field(min_length=1)]
    """Their names."""
    rows: tuple[tuple[int | float | str | None, ...], ...]
    """Each has a value for every column."""

    @model_validator(mode="after")
    def _require_whole_rows(self) -> Self:
        if odd := [list(row) for row in self.rows if len(row) != len(self.columns)]:
            raise ValueError(
                f"{odd[0]} does not have {len(self.columns)} values;"
                " put quotes around text that has a comma"
            )
        return self


class Page(Schema):
    line: SkipJsonSchema[int] = 0
    lines: SkipJsonSchema[dict[str | tuple[str, int], int]] = Field(default_factory=dict)
    """Where each key stands."""
    title: str = ""
    """The app bar's text."""
    takes: tuple[Name, ...] = ()
    """The values that it receives from the page that opens it."""
    query: str | None = None
    """The columns of its first row are values for the whole page. With no row, the page closes."""
    fields: dict[Name, str] = Field(default_factory=dict)
    """Values that can be changed, each with the text it starts with."""
    keyboards: SkipJsonSchema[dict[str, str]] = Field(default_factory=dict)
    """Of the fields that are typed into."""
    bar: Bar | None = None
    """The style of the app bar. The default is the theme's."""
    toolbar: Blocks = ()
    """A row in the app bar, in the title's place."""
    actions: tuple[Command, ...] = ()
    """Icons, or words, in the app bar."""
    menu: tuple[Command, ...] = ()
    """The entries under the app bar's `More`."""
    header: Blocks = ()
    """Stays above the body."""
    body: Blocks = ()
    """The column that scrolls."""
    footer: Blocks = ()
    """Stays below the body, and above the keyboard."""
    floating: Blocks = ()
    """A stack that lies over the body, and does not scroll."""
    fab: Command | None = None
    """The floating action button."""
    anchor: Literal["top", "bottom"] = "top"
    """The end of a long body that shows first."""
    pad: Sides = (0, 0, 0, 0)
    """Around the body."""
    gap: Length = 0
    """Between the blocks of the body."""
    fill: Fill | None = None
    """Behind the whole page."""

    @model_validator(mode="wrap")
    @classmethod
    def _with_fields_of_blocks(
        cls, data: Any, validate: ModelWrapValidatorHandler[Self], info: ValidationInfo
    ) -> Self:
        reader: Any = info.context
        reader.fields, reader.keyboards = {}, {}
        page = validate(data)
        needed = {name: str(text) for name, text in reader.fields.items()}
        update: dict[str, Any] = {"fields": needed | page.fields, "keyboards": reader.keyboards}
        if isinstance(data, Located):
            update |= {"line": data.line, "lines": data.lines}
        return page.model_copy(update=update)


class Tab(Schema):
    label: str
    """Under its icon."""
    icon: Icon
    """The outlined form, if there is one, shows while another tab is open."""
    page: Name
    """The page that it shows, which takes no values."""
    badge: str = ""
    """A count. It shows unless it is empty or 0."""


class App(Manifest):
    theme: Design | None = None
    """Without one, it looks like Android's own apps."""
    content: dict[Name, Table] = Field(default_factory=dict)
    state: tuple[str, ...] = ()
    """Statements that create the tables which the app can change."""
    seed: tuple[str, ...] = ()
    """Statements that fill those tables. `draw(key, ...)` is a number that the seed chooses."""
    components: dict[Name, dict[str, Any]] = Field(default_factory=dict)
    """Blocks that pages use by name. In one, `$it` and each of its `params` are replaced."""
    tabs: Annotated[tuple[Tab, ...], Field(max_length=5)] = ()
    """The bottom navigation, which shows on the pages that it leads to."""
    home: Name
    """The page that it opens at."""
    pages: dict[Name, Page]
    """By name."""
    images: SkipJsonSchema[dict[str, bytes]] = Field(default_factory=dict, repr=False)
    """The files beside app.yaml, by name."""
    lines: SkipJsonSchema[dict[str | tuple[str, int], int]] = Field(default_factory=dict)
    """Where each key stands, and each entry of a key's list."""
