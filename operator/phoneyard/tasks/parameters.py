"""Chooses the values of a task's parameters."""

import random
import string
from collections.abc import Mapping

from phoneyard.errors import StateError
from phoneyard.tasks.state import PhoneState
from phoneyard.tasks.task import Parameter, names_in
from phoneyard.tasks.text import Value, fill, placeholders


def draw(
    parameters: Mapping[str, Parameter],
    known: Mapping[str, Value],
    rng: random.Random,
    state: PhoneState,
) -> dict[str, Value]:
    """The known values, and those of the parameters."""
    values = dict(known)
    for key, parameter in parameters.items():
        names, row = names_in([key]), _row(parameter, values, rng, state)
        if len(names) != len(row):
            raise StateError(f"{key!r} names {len(names)} values, and gets {len(row)}")
        values.update(zip(names, row, strict=True))
    return values


def _row(
    parameter: Parameter, values: Mapping[str, Value], rng: random.Random, state: PhoneState
) -> list[Value]:
    if parameter.choice:
        return [rng.choice(parameter.choice)]
    if parameter.digits:
        return ["".join(rng.choices(string.digits, k=parameter.digits))]
    if parameter.number:
        return [rng.randint(*sorted(parameter.number))]
    if command := parameter.shell:
        if unknown := {name for word in command for name in placeholders(word)} - values.keys():
            raise StateError(f"`{command[0]}` uses {{{min(unknown)}}}, which has no value yet")
        if not (printed := state.output([fill(word, values) for word in command]).strip()):
            raise StateError(f"`{command[0]}` printed nothing")
        return [printed]
    assert parameter.sql
    rows = [row for row in parameter.sql.rows(state, values) if None not in row]
    if not rows:
        raise StateError(f"no row to choose from in {parameter.sql.query!r}")
    # Sorted, because SQLite promises no order and a seed must mean the same everywhere.
    row = rng.choice(sorted(rows, key=lambda row: [str(value) for value in row]))
    return [value if isinstance(value, int | float) else str(value) for value in row]
