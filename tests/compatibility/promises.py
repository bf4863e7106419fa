"""What it means for a later version to keep what a release recorded."""

import math

_NO_STRICTER = {
    "$required": (lambda old, new: set(new) <= set(old)),
    "$choices": (lambda old, new: set(old) <= set(new)),
    "$least": (lambda old, new: new <= old),
    "$most": (lambda old, new: new >= old),
    "$pattern": (lambda old, new: new == old),
}
"""These keys hold limits on input, which may be loosened or dropped."""


def broken(old, new, path=""):
    """A line for each thing in `old` that `new` has lost or changed. A mapping may gain keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [
            line
            for key in old | new
            for line in _at(key, old, new, f"{path}.{key}".removeprefix("."))
        ]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [line for n, each in enumerate(old) for line in broken(each, new[n], f"{path}[{n}]")]
    if isinstance(old, float) and isinstance(new, float) and math.isclose(old, new, rel_tol=1e-6):
        return []
    return [] if old == new else [f"{path} was {old!r:.200}, and is {new!r:.200}"]


def _at(key, old, new, path):
    if allows := _NO_STRICTER.get(key):
        kept = key not in new or (key in old and allows(old[key], new[key]))
        return [] if kept else [f"{path} was {old.get(key)!r}, and is stricter: {new[key]!r}"]
    if key not in new:
        return [f"{path} is gone"]
    return broken(old[key], new[key], path) if key in old else []


def limits(**given):
    """Those that are set, under the keys that `broken` knows."""
    return {f"${name}": value for name, value in given.items() if value not in (None, [])}


def shape(value):
    """The keys and types of some JSON, where the values differ from one call to the next."""
    if isinstance(value, dict):
        return {key: shape(each) for key, each in value.items() if each not in (None, [])}
    if isinstance(value, list):
        return [shape(each) for each in value[:1]]
    return {bool: "boolean", str: "string", int: "number", float: "number"}[type(value)]
