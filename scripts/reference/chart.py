"""The chart's values, with the comments that stand above them."""

from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

import yaml

from reference.markdown import code, prose, table


def sections(values: Path) -> Iterator[str]:
    text = values.read_text()
    root = yaml.compose(text)
    assert isinstance(root, yaml.MappingNode)
    yield table(("Value", "Default", "Description"), _rows(root, text, ""))


def _rows(mapping: yaml.MappingNode, text: str, prefix: str) -> Iterator[tuple[str, str, str]]:
    for key, value in mapping.value:
        name, comment = prefix + key.value, _comment(text, key.start_mark.line)
        if isinstance(value, yaml.MappingNode) and not value.flow_style:
            if comment:
                yield code(name), "", comment
            yield from _rows(value, text, f"{name}.")
        else:
            yield code(name), code(text[value.start_mark.index : value.end_mark.index]), comment


def _comment(text: str, line: int) -> str:
    above = (line.strip() for line in reversed(text.splitlines()[:line]))
    lines = [line.removeprefix("#") for line in takewhile(lambda line: line[:1] == "#", above)]
    return prose(" ".join(reversed(lines)))
