"""Assembles `app.yaml`: the manifest, the data and the pages."""

import colorsys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import yaml

from phoneyard.schema import needs_quotes
from phoneyard_world.builder.drafts import Draft
from phoneyard_world.builder.pixels import Color, as_hex
from phoneyard_world.builder.recording import Recording
from phoneyard_world.builder.state import State
from phoneyard_world.builder.tables import Table
from phoneyard_world.builder.words import quoted, slug
from phoneyard_world.engine.catalog import Catalog
from phoneyard_world.spec.blocks import GROUPS

_VARIED = "setting('global', 'varied') is not null"
_FIRST = (*GROUPS, "text", "edit", "image", "switch", "icon")
_BLUE = (26, 115, 232)


def manifest(recording: Recording, drafts: Sequence[Draft]) -> dict[str, Any]:
    """A copy of a built-in app must be able to stand beside it."""
    catalog, name, package = Catalog(), recording.name, recording.package
    id = slug(name) or slug(package.replace(".", " ")) or "app"
    if catalog.id_of(id) or catalog.id_of(package) or id == "system":
        id, name, package = f"{id}_copy", f"{name} copy", f"{package}.copy"
    return {
        "format": 1,
        "id": id,
        "name": name,
        "package": package,
        "icon": f"alpha_{id[0]}",
        "color": as_hex(_brand(drafts)),
        "theme": {"bar": "none"},
    }


def _brand(drafts: Sequence[Draft]) -> Color:
    """The strong colour that covers most."""
    areas = Counter[Color]()
    for piece in (piece for draft in drafts for piece in draft.tracing.walk()):
        if color := piece.fill or (piece.lettering and piece.lettering.color):
            _, saturation, value = colorsys.rgb_to_hsv(*color)
            areas[color] += piece.box.area * (saturation > 0.4 and value > 80)
    return (+areas).most_common(1)[0][0] if +areas else _BLUE


def data(tables: Sequence[Table], state: State) -> dict[str, Any]:
    """The keys of an app file that hold its tables."""
    content, creates, seeds = {}, [], []
    for table in tables:
        columns = list(next(iter(table.records.values())))
        rows = [[name, *map(record.get, columns)] for name, record in table.records.items()]
        content[f"recorded_{table.name}"] = {"columns": ["name", *columns], "rows": rows}
        creates.append(f"create table {table.name} (name text primary key, {', '.join(columns)})")
        seeds += [f"insert into {table.name} select * from recorded_{table.name}", *_varying(table)]
    switches = {s.key: str(int(s.on)) for s in state.switches if not s.table}
    choices = {choice.key: quoted(choice.first) for choice in state.choices}
    for name, column, values in (("switches", "is_on", switches), ("choices", "value", choices)):
        if values:
            creates.append(f"create table {name} (name text primary key, {column} not null)")
            listed = ", ".join(f"({quoted(key)}, {value})" for key, value in values.items())
            seeds.append(f"insert into {name} values {listed}")
    if state.entries:
        creates.append("create table entries (name text primary key, value text not null)")
    keys = {
        "scratch": ["entries"] if state.entries else [],
        "content": content,
        "state": creates,
        "seed": seeds,
    }
    return {key: value for key, value in keys.items() if value}


def _varying(table: Table) -> Iterator[str]:
    """A seed shuffles the rows, changes their numbers, and leaves out one in four."""
    listed = f"where place > 0 and {_VARIED}"
    if sum(record["place"] is not None for record in table.records.values()) > 3:
        yield f"update {table.name} set place = null {listed} and (place + draw(0)) % 4 = 0"
    changes = ["place = place + 1000 * (draw(name) % 1000)"]
    changes += (f"{c} = {c} / 2 + draw(name, '{c}') % ({c} + 9)" for c in table.counts)
    yield f"update {table.name} set {', '.join(changes)} {listed}"


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _is_flat(value: Any) -> bool:
    """Whether it has no blocks in it, and so reads well on one line."""
    if isinstance(value, dict):
        return not any(value.get(key) for key in GROUPS) and all(map(_is_flat, value.values()))
    return not isinstance(value, list) or all(map(_is_flat, value))


def _mapping(dumper: _Dumper, value: Mapping[str, Any]) -> yaml.Node:
    """A block's kind comes first, except that the blocks in a group come last."""
    kind = next((key for key in _FIRST if key in value), None) if "format" not in value else None
    if kind:
        rest = {key: value[key] for key in value if key != kind}
        value = (
            rest | {kind: value[kind]}
            if value[kind] and kind in GROUPS
            else {kind: value[kind]} | rest
        )
    inline = _is_flat(value) and len(repr(value)) < (130 if kind else 70)
    return dumper.represent_mapping("tag:yaml.org,2002:map", value.items(), flow_style=inline)


def _sequence(dumper: _Dumper, value: list[Any]) -> yaml.Node:
    scalars = not any(isinstance(each, dict | list) for each in value)
    statements = scalars and any(str(each).startswith(("create ", "insert ")) for each in value[:1])
    inline = (scalars and not statements) or (
        _is_flat(value) and len(repr(value)) < 70 and not statements
    )
    return dumper.represent_sequence("tag:yaml.org,2002:seq", value, flow_style=inline)


def _text(dumper: _Dumper, value: str) -> yaml.Node:
    style = '"' if needs_quotes(value) else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", value, style)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(dict, _mapping)
_Dumper.add_representer(list, _sequence)


def as_yaml(document: Any) -> str:
    return yaml.dump(document, Dumper=_Dumper, allow_unicode=True, width=400)
