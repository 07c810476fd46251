import ast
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


@pytest.mark.parametrize("layer", ["data", "tournaments"])
def test_lazy_names_load(layer):
    package = import_module(f"cupcast.{layer}")
    assert dir(package) and all(getattr(package, name) is not None for name in dir(package))
