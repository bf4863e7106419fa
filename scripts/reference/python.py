"""The exported classes, read from their source, since attributes' docstrings are only there."""

import ast
import inspect
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import is_dataclass
from functools import cache
from itertools import pairwise

from phoneyard import Phone
from reference.markdown import code, link, prose, table

_Function = ast.FunctionDef | ast.AsyncFunctionDef
_WIDTH = 100


def sections(classes: Sequence[type], made_by_callers: Sequence[type]) -> Iterator[str]:
    """Only the classes in `made_by_callers` show their constructors."""
    errors = [cls for cls in classes if issubclass(cls, Exception)]
    others = [cls for cls in classes if cls not in errors]
    yield ", ".join(map(link, [*(cls.__name__ for cls in others), "Errors"])) + "."
    for cls in others:
        yield f"## {cls.__name__}"
        yield prose(ast.get_docstring(_definition(cls)))
        yield table(("Attribute", "Type", "Default", "Description"), _attributes(cls))
        for method in () if is_dataclass(cls) else _methods(cls):
            if method.name[0] != "_" or (method.name == "__init__" and cls in made_by_callers):
                yield f"```python\n{_signature(cls, method)}\n```"
                yield from _description(method)
    yield "## Errors"
    rows = ((code(e.__name__), code(e.__mro__[1].__name__), prose(e.__doc__)) for e in errors)
    yield table(("Error", "Is a", "Description"), rows)


@cache
def _definition(cls: type) -> ast.ClassDef:
    (definition,) = ast.parse(inspect.getsource(cls)).body
    assert isinstance(definition, ast.ClassDef)
    return definition


def _members(cls: type) -> Iterator[ast.stmt]:
    for base in reversed(cls.__mro__):
        if base.__module__.startswith("phoneyard"):
            yield from _definition(base).body


def _methods(cls: type) -> list[_Function]:
    return [m for m in _members(cls) if isinstance(m, _Function) and not _is_property(m)]


def _is_property(function: _Function) -> bool:
    return any(ast.unparse(decorator).endswith("property") for decorator in function.decorator_list)


def _attributes(cls: type) -> Iterator[tuple[str, str, str, str]]:
    constructor = [line for m in _methods(cls) if m.name == "__init__" for line in m.body]
    for member, following in pairwise([*constructor, *_members(cls), ast.Pass()]):
        match member:
            case ast.Assign([ast.Attribute(ast.Name("self"), name)]) if name[0] != "_":
                yield code(name), "", "", _text(following)
            case ast.AnnAssign(ast.Name(name), annotation, value) if name[0] != "_":
                default = code(_source(value)) if isinstance(value, ast.Constant) else ""
                yield code(name), code(_source(annotation)), default, _text(following)
            case ast.FunctionDef(name) if _is_property(member) and name[0] != "_":
                yield code(name), code(_source(member.returns)), "", _text(member.body[0])


def _text(statement: ast.stmt) -> str:
    match statement:
        case ast.Expr(ast.Constant(str(text))):
            return prose(text)
    return ""


def _source(expression: ast.expr | None) -> str:
    return ast.unparse(expression) if expression else ""


def _signature(cls: type, method: _Function) -> str:
    receiver, *positional = method.args.args
    defaults = [None] * (len(positional) - len(method.args.defaults)) + method.args.defaults
    parts = [_parameter(cls, *pair) for pair in zip(positional, defaults, strict=True)]
    named = zip(method.args.kwonlyargs, method.args.kw_defaults, strict=True)
    parts += ["*"] * bool(method.args.kwonlyargs) + [_parameter(cls, *pair) for pair in named]
    if method.name == "__init__":
        start, end = f"{cls.__name__}(", ")"
    else:
        start = "async " * isinstance(method, ast.AsyncFunctionDef)
        start += f"{cls.__name__}." * (receiver.arg == "cls") + f"{method.name}("
        end = f") -> {_source(method.returns)}"
    if len(line := start + ", ".join(parts) + end) <= _WIDTH:
        return line
    return "\n".join([start, *(f"    {part}," for part in parts), end])


def _parameter(cls: type, parameter: ast.arg, default: ast.expr | None) -> str:
    """A constant's name would tell the reader nothing, so its value stands for it."""
    text = _source(default)
    if isinstance(default, ast.Name):
        text = repr(getattr(sys.modules[cls.__module__], default.id))
    return f"{parameter.arg}: {_source(parameter.annotation)}" + f" = {text}" * bool(text)


def _description(method: _Function) -> Iterator[str]:
    """A phone's method without a docstring is described by the interface."""
    alike = [method, *(m for m in _methods(Phone) if m.name == method.name)]
    text = next(filter(None, map(ast.get_docstring, alike)), "")
    summary, *rest = re.split(r"^(\w+):\n", text, flags=re.MULTILINE)
    yield prose(summary)
    for heading, body in zip(rest[::2], rest[1::2], strict=True):
        entries = re.split(r"^ {4}(\w+): ", body, flags=re.MULTILINE)[1:]
        rows = zip(map(code, entries[::2]), map(prose, entries[1::2]), strict=True)
        yield table(("Argument" if heading == "Args" else heading, "Description"), rows)
