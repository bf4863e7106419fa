"""What the repository's layout and its base install promise."""

import ast
import re
import subprocess
import sys
import tomllib
from functools import cache
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
VERBS = PROJECT["entry-points"]["phoneyard.verbs"]
BASE_VERBS = [verb for verb, target in VERBS.items() if "[" not in target]
EXTRAS = PROJECT["optional-dependencies"]


def canonical(requirement):
    return re.sub(r"[-_.]+", "-", re.match(r"[\w.-]+", requirement)[0]).lower()


def installed_with(*extras):
    names = set(map(canonical, PROJECT["dependencies"]))
    for requirement in (requirement for extra in extras for requirement in EXTRAS[extra]):
        nested = re.fullmatch(r"phoneyard\[(.*)\]", requirement)
        names |= installed_with(*nested[1].split(",")) if nested else {canonical(requirement)}
    return names


@pytest.fixture(scope="module")
def providers():
    """The distributions behind each top-level module."""
    return {module: set(map(canonical, d)) for module, d in packages_distributions().items()}


@cache
def parsed(file):
    return ast.parse(file.read_text())


def imports(nodes):
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def undeclared(names, providers, extra):
    modules = {name.partition(".")[0] for name in names if not name.startswith("phoneyard")}
    declared = installed_with(extra)
    return {m for m in modules - sys.stdlib_module_names if not providers.get(m, set()) & declared}


def test_the_operator_folder_does_not_shadow_the_standard_library():
    assert (ROOT / "operator/phoneyard").is_dir()
    assert not (ROOT / "operator/__init__.py").exists()


def test_the_base_install_loads_no_extra(providers):
    script = f"""
import sys
from importlib.metadata import entry_points

from phoneyard import *
import phoneyard.cli

for verb in {BASE_VERBS}:
    entry_points(group="phoneyard.verbs")[verb].load()
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-P", "-c", script], text=True).split()
    used = set().union(*(providers.get(module, ()) for module in loaded))
    assert "grpcio" in used
    assert not used & (installed_with("all") - installed_with())


@pytest.mark.parametrize(
    ("folder", "extra"),
    [("operator", "operator"), ("emulator_image", "world"), ("trainer_image", "trainer")],
)
def test_a_package_imports_only_what_its_extra_declares(providers, folder, extra):
    nodes = (node for file in (ROOT / folder).rglob("*.py") for node in ast.walk(parsed(file)))
    assert not undeclared(imports(nodes), providers, extra)


def test_a_verb_loads_only_what_its_extra_declares(providers):
    files = {
        ".".join(file.relative_to(folder).with_suffix("").parts).removesuffix(".__init__"): file
        for folder in (ROOT / name for name in ("operator", "emulator_image", "trainer_image"))
        for file in folder.rglob("*.py")
    }

    def load(name, loaded):
        if name and name not in loaded:
            loaded.add(name)
            load(name.rpartition(".")[0], loaded)
            for imported in imports(parsed(files[name]).body if name in files else ()):
                load(imported, loaded)
        return loaded

    for verb in VERBS.keys() - BASE_VERBS:
        module, extra = re.fullmatch(r"(.+):.+ \[(.+)\]", VERBS[verb]).groups()
        assert not undeclared(load(module, set()), providers, extra), verb


def test_every_requirement_is_pinned_to_a_public_version():
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = [line for line in lines if not line.startswith("#")]
    assert [pin for pin in pins if not re.fullmatch(r"[\w-]+==[\w.]+", pin)] == []
    assert installed_with(*EXTRAS) <= set(map(canonical, pins))
