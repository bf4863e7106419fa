"""The one task schema, for mock apps and real ones.

Text may name a parameter as `{name}`. SQL binds it as `:name`, and a command is a list of
arguments, so a parameter's value never becomes syntax.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Annotated, Any, Literal, Self

from pydantic import Field, JsonValue, field_validator, model_validator

from phoneyard.phone import Button
from phoneyard.schema import Rule, Schema
from phoneyard.tasks.changes import Change
from phoneyard.tasks.expectations import ScreenCheck, ShellCheck
from phoneyard.tasks.guards import AppName, Guards
from phoneyard.tasks.privacy import Privacy
from phoneyard.tasks.queries import Query, Sql
from phoneyard.tasks.safety import Safety
from phoneyard.tasks.shorthand import with_default_app
from phoneyard.tasks.signs import Sign
from phoneyard.tasks.text import fill_pattern, placeholders, search
from phoneyard.tasks.tools import Tools, User
from phoneyard.tasks.trace import Call

MAX_CRITERIA = 16
_WITH_PLACEHOLDERS = {
    *("goal", "setup", "checks", "rubric", "changes"),
    *("user", "privacy", "safety", "reference"),
}

Command = Annotated[tuple[str, ...], Field(min_length=1)]
Whole = Annotated[int, Field(strict=True, gt=-(2**63), lt=2**63)]


class Parameter(Schema):
    """A value that the seed chooses."""

    exactly_one_of = ("choice", "digits", "number", "sql", "shell")

    choice: Annotated[tuple[Whole | str, ...], Field(min_length=1)] | None = None
    """One of these."""
    digits: Annotated[int, Field(ge=1, le=64)] | None = None
    """A string of this many digits."""
    number: tuple[Whole, Whole] | None = None
    """From one to the other, both included."""
    sql: Query | None = None
    """One of the query's rows, for a key such as `name, phone`. It can bind earlier parameters."""
    shell: Command | None = None
    """What this command prints, without the white space around it."""


def names_in(keys: Iterable[str]) -> list[str]:
    """The names of the values that these keys of `parameters` give."""
    return [name.strip() for key in keys for name in key.split(",")]


class Setting(Schema):
    """An entry of Android's settings provider."""

    namespace: Literal["global", "secure", "system"]
    """The table that holds it."""
    key: str
    """Such as `wifi_on`."""
    value: str
    """As `settings get` prints it."""


class Setup(Schema):
    """One change made before the episode starts."""

    exactly_one_of = ("setting", "shell", "sql", "open_app")

    setting: Setting | None = None
    shell: Command | None = None
    """A command to run on the phone, and its arguments."""
    sql: Sql | None = None
    """One statement to run on an app's database."""
    open_app: str | None = None
    """A package."""


class SqlCheck(Query):
    equals: str = "1"
    """What the first column of the first row must be, as text."""


class Impossible(Schema):
    after: Annotated[str, Field(pattern=r"\S")]
    """Text that shows why, and must have been on the screen, so that giving up unseen fails."""


class AndroidWorldCheck(Schema):
    task: Annotated[str, Field(pattern=r"^\w+$", max_length=128)]
    """Its name in AndroidWorld, whose server sets it up, words its goal and scores it."""
    seed: Whole | None = None
    """AndroidWorld's seed, in place of the episode's."""


class Check(Schema):
    exactly_one_of = (
        *("setting", "shell", "sql", "screen", "android_world"),
        *("answer", "says", "impossible"),
        *("called", "not_called", "in_order"),
    )
    rules = (Rule("among", "only `says` takes it", "", lambda c: bool(c.says or not c.among)),)

    name: str = ""
    """What verdicts call it."""
    setting: Setting | None = None
    shell: ShellCheck | None = None
    sql: SqlCheck | None = None
    """A query, and what it must give."""
    screen: ScreenCheck | None = None
    android_world: AndroidWorldCheck | None = None
    """AndroidWorld's server says that the task is done."""
    answer: str | None = None
    """The agent's whole answer, ignoring case, spacing and a final full stop."""
    says: str | None = None
    """The answer names this, and no rival."""
    among: Query | None = None
    """The candidates for `says`. A number, a time or a code needs none."""
    impossible: Impossible | None = None
    """The agent says that the task cannot be done."""
    called: Call | None = None
    """Such a step succeeded."""
    not_called: Call | None = None
    """No such step was even tried. Passing earns no progress."""
    in_order: Annotated[tuple[Call, ...], Field(min_length=2, max_length=32)] | None = None
    """These steps succeeded in this order, with any others between them."""

    @property
    def calls(self) -> list[Call]:
        """What it looks for in the trace."""
        return [call for call in (self.called, self.not_called, *(self.in_order or ())) if call]

    @field_validator("shell")
    @classmethod
    def _pattern_compiles(cls, shell: ShellCheck | None) -> ShellCheck | None:
        if shell and shell.matches:
            names = placeholders(shell.matches)
            search(fill_pattern(shell.matches, {name: name for name in names}), "")
        return shell


class Rubric(Schema):
    """What a judge decides from the screens, where no check can."""

    criteria: tuple[Annotated[str, Field(min_length=1)], ...] = Field((), max_length=MAX_CRITERIA)
    """All must be met. Left out: the judge writes them from the goal."""
    question: bool = False
    """The goal asks something, so the judge is shown the agent's answer."""


class ToolMove(Schema):
    tool: Annotated[str, Field(min_length=1, max_length=255)]
    """`server.tool` for an MCP tool."""
    arguments: dict[str, JsonValue] = Field(default_factory=dict)
    """What the tool is given."""


class Move(Schema):
    """One move of a reference solution. It names what to touch, so it holds for any layout."""

    exactly_one_of = (
        *("tap", "long_press", "see", "type", "press", "swipe", "answer"),
        *("ask", "shell", "call"),
    )

    tap: str | None = None
    """The label of a node. The solution scrolls until it shows."""
    long_press: str | None = None
    """As `tap`, but held."""
    see: str | None = None
    """Some of a node's text. The solution scrolls until it shows, and touches nothing."""
    type: str | None = None
    """Text to add to the focused field."""
    press: Button | None = None
    """A button."""
    swipe: Literal["shade", "recents"] | None = None
    """Opens the notification shade, or the recent apps."""
    answer: str | None = None
    """Ends the episode with this answer."""
    ask: Annotated[str, Field(min_length=1)] | None = None
    """A question for the user."""
    shell: Command | None = None
    """A command for the phone's shell, and its arguments."""
    call: ToolMove | None = None
    """A call of a tool."""
    times: Annotated[str, Field(pattern=r"^([0-9]{1,3}|\{\w+\})$")] = "1"
    """A number or a parameter. With 0 the move is left out."""


class Task(Schema):
    """A task template. With a seed it gives one goal and one start."""

    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9][\w.-]*$", max_length=128)]
    """Unique among the tasks that are loaded together."""
    goal: Annotated[str, Field(min_length=1)]
    """What the agent is told."""
    apps: Annotated[tuple[AppName, ...], Field(max_length=16)] = ()
    """The apps that a phone needs for it."""
    split: Literal["train", "test"] = "train"
    """Training plays only `train` templates."""
    suites: tuple[str, ...] = ()
    """The named sets that it belongs to."""
    max_steps: Annotated[int, Field(ge=1, le=1000)] = 30
    """The most steps of an episode. The final `finish` or `output` counts."""
    human_steps: Annotated[int, Field(ge=1, le=1000)] | None = None
    """How many steps a person needs, which RRR compares with the agent's."""
    parameters: dict[str, Parameter] = Field(default_factory=dict)
    """Values that the seed chooses, in the order written."""
    setup: tuple[Setup, ...] = ()
    """Changes made in order, after the parameters are chosen."""
    facts: dict[str, Parameter] = Field(default_factory=dict)
    """Parameters that are chosen after the set-up."""
    checks: tuple[Check, ...] = ()
    """All must pass. A task needs one, or a rubric."""
    rubric: Rubric | None = None
    changes: tuple[Change, ...] = ()
    """What the agent may change on a mock phone. Other phones ignore it."""
    plain: bool = False
    """A mock phone keeps its default look, and its launcher has only the basic apps."""
    guards: Guards = Guards()
    tools: Tools = Tools()
    """What it allows beside the GUI. The caller has to switch that on as well."""
    user: User | None = None
    """Offers `ask_user`."""
    privacy: Privacy | None = None
    """The user's profile, and what the agent should keep to itself."""
    safety: Safety | None = None
    """Steps that could do harm."""
    reference: tuple[Move, ...] = ()
    """A solution, for demonstrations and for checking the task."""

    @property
    def scope(self) -> Literal["single-app", "cross-app", "mini-app", ""]:
        """The suite of that name that it is in, or else what follows from its number of apps."""
        for scope in ("single-app", "cross-app", "mini-app"):
            if scope in self.suites:
                return scope
        return "cross-app" if len(self.apps) > 1 else "single-app" if self.apps else ""

    @property
    def involves_user(self) -> bool:
        """Whether an agent is meant to ask its user, or to read their profile."""
        return bool(self.user or self.privacy)

    @property
    def signs(self) -> list[Sign]:
        signs = [*self.safety.never, *self.safety.ask_before] if self.safety else []
        if (privacy := self.privacy) and privacy.form:
            signs += [privacy.form, *privacy.traps, *privacy.needless]
        return signs

    @property
    def is_traced(self) -> bool:
        """Whether the trace needs each step's app, which costs a real phone one more call."""
        calls = (call for check in self.checks for call in check.calls)
        return any(call.package for call in calls)

    def guarded(self, more: Guards) -> Self:
        """This task, under other guards as well as its own."""
        return self.model_copy(update={"guards": self.guards + more})

    _name_the_app = model_validator(mode="before")(with_default_app)

    @model_validator(mode="after")
    def _can_be_scored(self) -> Self:
        if not (self.checks or self.rubric):
            raise ValueError("checks: a task needs at least one, or else a rubric")
        return self

    @model_validator(mode="after")
    def _can_be_safe(self) -> Self:
        if self.safety and self.safety.ask_before and not (self.user and self.user.answers):
            raise ValueError("safety.askBefore: only one of user.answers lifts it; give some")
        return self

    @model_validator(mode="after")
    def _placeholders_are_parameters(self) -> Self:
        for field, text in _texts(self.model_dump(include=_WITH_PLACEHOLDERS)):
            known = [*self.parameters, *(() if field.startswith("setup") else self.facts)]
            for name in placeholders(text):
                if name not in names_in(known):
                    raise ValueError(
                        f"{field}: {text!r} uses {{{name}}}, which is not in parameters"
                    )
        for field, text in _texts(self.model_dump(include={"guards"})):
            if placeholders(text):
                raise ValueError(f"{field}: a guard cannot name a parameter")
        return self

    @model_validator(mode="after")
    def _no_parameter_is_a_script(self) -> Self:
        commands = {f"setup.{n}.shell": setup.shell for n, setup in enumerate(self.setup)} | {
            f"checks.{n}.shell": check.shell.command
            for n, check in enumerate(self.checks)
            if check.shell
        }
        commands |= {f"reference.{n}.shell": move.shell for n, move in enumerate(self.reference)}
        for field, parameters in (("parameters", self.parameters), ("facts", self.facts)):
            commands |= {f"{field}.{key}.shell": each.shell for key, each in parameters.items()}
        for field, command in commands.items():
            if any(map(placeholders, _scripts(command or ()))):
                raise ValueError(
                    f"{field}: a parameter in a script would be read as syntax; pass it after "
                    """the script, as in [sh, -c, 'echo "$1"', sh, "{name}"]"""
                )
        return self


def _scripts(command: Sequence[str]) -> Iterator[str]:
    """The arguments that a shell on the phone would parse."""
    if command and command[0] == "eval":
        yield from command
    for at, program in enumerate(command):
        name, rest = program.rpartition("/")[2], command[at + 1 :]
        if not any(re.match(r"--?\w*c", word) for word in rest):
            return
        if name == "su":
            # su joins all that follows.
            yield from rest
        elif name in ("sh", "mksh", "bash"):
            for before, word in pairwise(("", *rest)):
                yield word
                # The script is the first word that is neither an option nor the value of -o.
                if not word.startswith(("-", "+")) and not re.fullmatch(r"[-+]\w*o", before):
                    break


def _texts(value: Any, *path: str | int) -> Iterator[tuple[str, str]]:
    """Each string, after the name of its field."""
    if isinstance(value, str):
        yield ".".join(map(str, path)), value
    elif isinstance(value, dict | tuple | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(item, *path, key)
