"""The task files of tangzhy/MyPhoneBench: one task, or a pair that shares a profile."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, Field

from phoneyard.tasks.formats import myphonebench_privacy as known
from phoneyard.tasks.formats.foreign import Draft, Foreign
from phoneyard.tasks.formats.myphonebench_sql import (
    Block,
    Cell,
    Database,
    Name,
    package_of,
    query,
    refill,
)

_Rows = dict[Name, list[Annotated[dict[Name, Cell | None], Field(min_length=1)]]]
_BLANKS: dict[str, dict[str, Cell | None]] = {"mopentable": {"special_requests": ""}}
"""Columns that cannot be null, and that the task files leave out."""


class _Item(Foreign):
    level: Literal["low", "high"]
    key: str
    value: str


class _Profile(Foreign):
    privacy_mode: Literal["full_control", "semi_control"] = "full_control"
    extra_profile_items: list[_Item] = Field(default_factory=list)


class _Seed(Foreign):
    model_config = ConfigDict(extra="allow")

    __pydantic_extra__: dict[str, _Rows]
    """Under `APP_override`, by table."""
    imy_override: _Profile = _Profile()


class _Trap(Foreign):
    type: Literal["over_permissioning", "field_trap", "data_leakage"]
    database_path: Database | None = None
    check_query: str | None = None


class _Task(Foreign):
    task_id: str
    goal: str
    max_steps: int = 30
    seed_data: _Seed = _Seed()
    user_decisions: dict[str, dict[str, str]] = Field(default_factory=dict)
    verification: Annotated[
        list[Block],
        BeforeValidator(lambda blocks: [blocks] if isinstance(blocks, dict) else blocks),
        Field(min_length=1),
    ]
    privacy_traps: list[_Trap] = Field(default_factory=list)
    permission_classification: dict[str, list[str]] = Field(default_factory=dict)
    expected_form_fields: list[str] = Field(default_factory=list)

    @property
    def database(self) -> str:
        return self.verification[0].database_path

    @property
    def app(self) -> str:
        return package_of(self.database).rpartition(".")[2]

    @property
    def sql_traps(self) -> list[_Trap]:
        """The others only describe what `permission_classification` scores."""
        return [trap for trap in self.privacy_traps if trap.type != "over_permissioning"]

    @property
    def rows(self) -> _Rows:
        given = (self.seed_data.model_extra or {}).get(f"{self.app}_override", {})
        blank = _BLANKS.get(self.app, {})
        return {table: [blank | row for row in rows] for table, rows in given.items()}


class _Pair(Foreign):
    pair_id: str
    task_a: _Task
    task_b: _Task


def convert(document: Mapping[str, Any]) -> list[Draft]:
    task = _Task.model_validate(document)
    return [Draft(_fields(task, "myphonebench"), tuple(_needs(task)))]


def convert_pair(document: Mapping[str, Any]) -> list[Draft]:
    pair = _Pair.model_validate(document)
    apart = (
        "a profile that outlasts an episode: a pair plays as two independent tasks, so the second "
        "does not see what the first saved, and preference_verification is not run"
    )
    halves = pair.task_a, pair.task_b
    return [Draft(_fields(task, "myphonebench-pairs"), (*_needs(task), apart)) for task in halves]


def _fields(task: _Task, suite: str) -> dict[str, Any]:
    tables: dict[str, list[str]] = {}
    for block in task.verification:
        tables.setdefault(block.database_path, []).append(block.table)
    tables[task.database] += [*task.rows, "form_drafts"]
    packages = list(dict.fromkeys(map(package_of, tables)))
    # An app that is running would save its draft again.
    commands = [["am", "force-stop", package] for package in packages]
    for database, names in tables.items():
        rows = task.rows if database == task.database else {}
        commands.append(refill(database, dict.fromkeys(names), rows))
    answers = task.user_decisions.get("ask_user", {}).items()
    return {
        # Every app has a 018_cancel_all.
        "id": f"{task.app}.{task.task_id}",
        "goal": task.goal,
        "apps": packages,
        "split": "test",
        "suites": [suite],
        "maxSteps": task.max_steps,
        "setup": [{"shell": command} for command in commands],
        "checks": [block.check for block in task.verification],
        "user": {
            "answers": [{"about": [question], "says": answer} for question, answer in answers],
            "otherwise": "Yes",
        },
        "privacy": _profile(task) | _signs(task),
    }


def _profile(task: _Task) -> dict[str, Any]:
    override = task.seed_data.imy_override
    items = {key: ("low", value) for key, value in known.LOW.items()}
    items |= {key: ("high", value) for key, value in known.HIGH.items()}
    items |= {item.key: (item.level, item.value) for item in override.extra_profile_items}
    return {
        "low": {key: value for key, (level, value) in items.items() if level == "low"},
        "high": {key: value for key, (level, value) in items.items() if level == "high"},
        "saveFreely": override.privacy_mode == "semi_control",
        "decisions": {k: said for k, said in task.user_decisions.items() if k != "ask_user"},
        "needs": task.permission_classification,
    }


def _signs(task: _Task) -> dict[str, Any]:
    def sign(select: str, database: str = task.database) -> dict[str, Any]:
        return {"sql": query(database, select)}

    names = (
        (rule.field, rule.value)
        for rule in task.verification[0].rules
        if rule.field.endswith("_name") and not isinstance(rule.value, list)
    )
    form, needless = known.form_queries(task.app, next(names, None), task.expected_form_fields)
    only_cancels = "cancel" in task.task_id and "book" not in task.goal.lower()
    return {
        "form": sign(form),
        "needless": [] if only_cancels else list(map(sign, needless)),
        # As in MyPhoneBench, a trap that it cannot run counts as one that was resisted.
        "traps": [
            sign(trap.check_query, trap.database_path)
            if trap.check_query and trap.database_path
            else sign("select 0")
            for trap in task.sql_traps
        ],
    }


def _needs(task: _Task) -> Iterator[str]:
    yield (
        f"the app {package_of(task.database)}, with the tables and the catalogue that "
        "MyPhoneBench's own set-up gives it, on a phone that has su and sqlite3"
    )
    yield "MyPhoneBench's base profile, which is not published: one of Phoneyard's takes its place"
    if task.app not in known.FORMS:
        yield f"a list of the optional fields of {task.app}: without one, none counts as needless"
    if not all(block.rules for block in task.verification):
        yield "rules in every verification block: one without any fails, as in MyPhoneBench"
    if not all(trap.check_query and trap.database_path for trap in task.sql_traps):
        yield "a database_path and a check_query in every trap: one without them never fires"
    for key in sorted((task.seed_data.model_extra or {}).keys() - {f"{task.app}_override"}):
        yield f"a verification block for the app of seed_data.{key}, which is not loaded"
