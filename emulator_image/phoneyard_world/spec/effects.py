"""What a touch does. Text names a value as `{name}`, and SQL binds it as `:name`."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from phoneyard.schema import Located, Rule, Schema
from phoneyard.tasks.task import Setting
from phoneyard_world.spec import styles
from phoneyard_world.spec.nested import Blocks

Name = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$", max_length=64)]
Link = Annotated[str, Field(pattern=r"^([a-z][a-z0-9_]*\.)?[a-z][a-z0-9_]*$", max_length=129)]
"""A page of this app, or `app.page`."""
Permission = Literal[
    "calendar", "camera", "contacts", "location", "microphone", "notifications", "photos"
]
Icon = Annotated[str, AfterValidator(styles.icon)]
Condition = Annotated[
    str,
    BeforeValidator(
        lambda given: str(int(given)) if isinstance(given, bool) else given,
        json_schema_input_type=str | bool,
    ),
]


class Conditional(Schema):
    line: SkipJsonSchema[int] = 0
    """Zero in a stock component."""
    when: Condition | None = None
    """An SQL expression. While it is false, this is left out."""

    @model_validator(mode="before")
    @classmethod
    def _with_its_line(cls, data: Any) -> Any:
        return {**data, "line": data.line} if isinstance(data, Located) else data


class Pick(Schema):
    page: Link
    """The page to open, as `page` or `app.page`."""
    takes: Annotated[tuple[Name, ...], Field(min_length=1)]
    """What that page must `give`. These are values for the later effects."""


class Notice(Schema):
    """A notification."""

    title: str
    """Its first line."""
    text: str = ""
    """Under the title."""
    open: Name | None = None
    """The page that a tap opens, which receives the values that it `takes`."""


class Effect(Conditional):
    exactly_one_of = (
        *("sql", "query", "setting", "set", "focus", "require", "stop"),
        *("open", "replace", "root", "back", "launch", "pick", "give"),
        *("dialog", "menu", "sheet", "close", "toast"),
        *("notify", "clip", "share", "permission"),
    )
    rules = (
        Rule(
            "else",
            "`require` needs it, and nothing else takes it",
            "",
            lambda effect: (effect.require is None) == (effect.else_ is None),
        ),
        Rule(
            "when",
            "`query` and `pick` cannot have it, since later effects need their values",
            "",
            lambda effect: not (effect.when and (effect.query or effect.pick)),
        ),
    )

    with_: dict[Name, str] = Field(default_factory=dict, alias="with")
    """More values for this effect alone, such as those that the page which it opens takes."""

    sql: str | None = None
    """One statement that changes the app's state."""
    query: str | None = None
    """The columns of its first row are values for the later effects. With no row they are null."""
    setting: Setting | None = None
    set: dict[Name, str] | None = None
    """New text for fields of this page."""
    focus: Name | None = None
    """A field of this page, for which the keyboard opens."""
    require: str | None = None
    """An SQL expression. If it is false, `else` shows and the later effects do not run."""
    else_: str | None = Field(default=None, alias="else")
    """The message of a `require` that is false."""
    stop: Literal[True] | None = None
    """The later effects do not run."""

    open: Link | None = None
    """A page, which receives the values that it `takes`."""
    replace: Name | None = None
    """As `open`, but in this page's place."""
    root: Name | None = None
    """As `open`, but in place of all the app's pages, as a tab is."""
    back: Literal[True] | Name | None = None
    """Closes this page, or every page above the one named."""
    launch: str | None = None
    """The id of an app or a mini-app, whose home page opens above this one."""
    pick: Pick | None = None
    """Opens a page. The later effects run here once it gives a result."""
    give: tuple[Name, ...] | None = None
    """Returns these values to the page that picks."""

    dialog: "Dialog | None" = None
    """Asks a question over the page."""
    menu: "Annotated[tuple[Command, ...], Field(min_length=1)] | None" = None
    sheet: "Sheet | None" = None
    close: Literal[True] | None = None
    """Closes the sheet and the keyboard."""
    toast: str | None = None
    """A short message over the page."""

    notify: Notice | None = None
    clip: str | None = None
    """Text to copy to the clipboard."""
    share: str | None = None
    """Text to offer to the apps that have `receives`."""
    permission: Permission | None = None
    """Asks for it, unless it was granted. The later effects run only with it."""


class Command(Conditional):
    """Something to tap outside the blocks: in the app bar, a menu or a dialog."""

    label: str
    """Its text, or the name of its icon's node."""
    icon: Icon | None = None
    """One of the Material Design Icons."""
    do: tuple[Effect, ...] = ()
    """What a tap does."""


class Dialog(Schema):
    title: str
    """Its first line."""
    text: str = ""
    """Under the title."""
    buttons: Annotated[tuple[Command, ...], Field(min_length=1, max_length=3)]
    """Each closes the dialog before its effects run."""


class Sheet(Schema):
    """Rises over the page, whose fields it shares. It stays until `close`, Back or a navigation."""

    title: str = ""
    """With one, the sheet has a `Close` button."""
    body: Blocks
    """A column of blocks."""
    footer: Blocks = ()
    """Stays below the body."""


Effect.model_rebuild()
Command.model_rebuild()
