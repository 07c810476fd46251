import ast
import re
import subprocess
import sys
import tomllib
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LAYERS = ["data", "core", "tournaments", "cli"]


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_point_one_way_and_take_no_private_name(layer):
    for path in (ROOT / layer).rglob("*.py"):
        depth = len(path.relative_to(ROOT).parts)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if not isinstance(node, ast.ImportFrom) or not node.level:
                continue
            names = [alias.name for alias in node.names]
            assert not any(name.startswith("_") for name in names), path
            if node.level == depth:
                reached = {node.module.partition(".")[0]} if node.module else set(names)
                assert reached <= set(LAYERS[: LAYERS.index(layer)]), path


@pytest.mark.parametrize("layer", ["data", "core", "tournaments"])
def test_lazy_names_load(layer):
    package = import_module(f"cupcast.{layer}")
    assert dir(package) and all(getattr(package, name) is not None for name in dir(package))


def lazy_home(package, name):
    """The module that a package's stub takes this name from, or else the package's own file."""
    stub = package.with_suffix(".pyi")
    found = stub.exists() and re.search(rf"^from \.(\S+) import {name} as", stub.read_text(), re.M)
    home = package.parent.joinpath(*found[1].split(".")) if found else package.with_suffix("")
    return home / "__init__.py" if home.is_dir() else home.with_suffix(".py")


def imported_by(path):
    """The project's modules that a file imports anywhere, in functions and for types too."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.level:
            base = path.parents[node.level - 1].joinpath(*(node.module or "").split("."))
            for alias in node.names:
                places = (base / f"{alias.name}.py", base / alias.name / "__init__.py")
                places += (base.with_suffix(".py"), base / "__init__.py")
                found = next(place for place in places if place.exists())
                yield lazy_home(found, alias.name)


def test_there_are_no_import_cycles():
    files = [path for layer in LAYERS for path in (ROOT / layer).rglob("*.py")]
    graph = {path: set(imported_by(path)) - {path} for path in files}
    assert sum(map(len, graph.values())) > len(files)
    TopologicalSorter(graph).prepare()  # which names a cycle if there is one


def test_importing_cupcast_loads_no_large_library():
    code = (
        "import sys, cupcast; print(cupcast.__version__, *{'numpy', 'pandas', 'pydantic'} & set(sys.modules))"
    )
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert printed.split() == [tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]]
