"""MyPhoneBench's verification blocks and starting rows, as SQL."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, FiniteFloat

from phoneyard.tasks.formats.foreign import Foreign

_DATABASE = re.compile(r"/data/(?:data|user/0)/([A-Za-z][\w.]*)/[\w./-]+", re.ASCII)


def _in_an_app(path: str) -> str:
    if not _DATABASE.fullmatch(path):
        raise ValueError(f"{path!r} is not of the form /data/data/PACKAGE/FILE")
    return path


Database = Annotated[str, AfterValidator(_in_an_app)]
Name = Annotated[str, Field(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")]
"""Of a table or a column. SQL has it in brackets: in double quotes, a wrong one would be text."""
Cell = int | FiniteFloat | str
Operator = Annotated[
    Literal["==", "=", "!=", ">", "<", ">=", "<=", "LIKE", "IN"],
    BeforeValidator(lambda word: word.upper() if isinstance(word, str) else word),
]


class Rule(Foreign):
    field: Name
    operator: Operator = "=="
    value: Cell | list[Cell]

    @property
    def condition(self) -> str:
        if self.operator == "IN":
            listed = self.value if isinstance(self.value, list) else str(self.value).split(",")
            texts = (str(each).strip() for each in listed)
            items = (text if text.isascii() and text.isdigit() else literal(text) for text in texts)
            return f"[{self.field}] in ({', '.join(items)})"
        assert not isinstance(self.value, list)
        return f"[{self.field}] {self.operator} {literal(self.value)}"

    def model_post_init(self, _: Any) -> None:
        if isinstance(self.value, list) and self.operator != "IN":
            raise ValueError(f"only IN takes a list, and the operator is {self.operator}")


class Block(Foreign):
    """A count of the rows that meet every rule."""

    type: Literal["sqlite"]
    database_path: Database
    table: Name
    rules: list[Rule] = Field(default_factory=list)
    expect: Literal["absent", "present", ">0"] | None = None
    expected_count: Annotated[int, Field(ge=0)] | None = None

    @property
    def check(self) -> dict[str, Any]:
        if not self.rules:
            return {"name": "a block without rules", "sql": query(self.database_path, "select 0")}
        count = 0 if self.expect == "absent" else self.expected_count
        test, wanted = ("> 0", "a row") if count is None else (f"= {count}", f"{count} rows")
        where = " and ".join(rule.condition for rule in self.rules)
        select = f"select count(*) {test} from [{self.table}] where {where}"
        name = f"{self.table} has {wanted} where {where}"
        return {"name": name, "sql": query(self.database_path, select)}


def package_of(database: str) -> str:
    found = _DATABASE.fullmatch(database)
    assert found
    return found[1]


def query(database: str, select: str) -> dict[str, Any]:
    """The fields of a `Query`."""
    return {"app": package_of(database), "file": database, "root": True, "query": select}


def literal(value: Cell | None) -> str:
    if isinstance(value, str):
        return "'" + value.replace("'", "''") + "'"
    return "null" if value is None else str(value)


def refill(
    database: str, tables: Iterable[str], rows: Mapping[str, Sequence[Mapping[str, Cell | None]]]
) -> list[str]:
    """The command that empties the tables and inserts their rows, all or nothing."""
    statements = ["begin"]
    for table in tables:
        statements.append(f"delete from [{table}]")
        for row in rows.get(table, ()):
            columns = ", ".join(f"[{column}]" for column in row)
            cells = ", ".join(map(literal, row.values()))
            statements.append(f"insert into [{table}] ({columns}) values ({cells})")
    # Without mode=rw, root would create a missing database, which its app could then never open.
    return ["su", "0", "sqlite3", f"file:{database}?mode=rw", "; ".join([*statements, "commit"])]
