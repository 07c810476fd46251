"""docs/limits.md has every limit that the code enforces, with the code's own number."""

import ast
import re
from functools import cache
from pathlib import Path

from cupcast.cli.render.json_schema import json_schema
from cupcast.core import Spec
from cupcast.tournaments import Format

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8")
LAYERS = ("data", "core", "tournaments")


@cache
def modules(layer):
    return [ast.parse(path.read_text(encoding="utf-8")) for path in (ROOT / layer).rglob("*.py")]


def stated():
    rows = re.findall(r"\| ([\d,e+]+)( MB)? <!-- (\w+)\.(\w+) -->", PAGE)
    return {
        (layer, name): float(size.replace(",", "")) * (1e6 if mb else 1) for size, mb, layer, name in rows
    }


def values_of(layer, name):
    """The values of the layer's constants that have this name."""
    statements = (statement for module in modules(layer) for statement in module.body)
    return [
        eval(ast.unparse(statement.value))
        for statement in statements
        if isinstance(statement, ast.Assign) and ast.unparse(statement.targets[0]) == name
    ]


def enforced(layer):
    """The constants such as MAX_ROWS on which an error depends."""
    for node in (node for module in modules(layer) for node in ast.walk(module)):
        if isinstance(node, ast.If) and isinstance(node.body[-1], ast.Raise):
            if "error(" not in ast.unparse(node.body[-1]).lower():
                continue  # a signal to take another method
            yield from re.findall(r"\b(?:MAX|MOST|LARGEST)_\w+", ast.unparse(node.test))
        elif isinstance(node, ast.Call) and getattr(node.func, "id", "") == "refuse":
            yield from re.findall(r"\b(?:MAX|MOST|LARGEST)_\w+", ast.unparse(node))


def test_the_page_has_the_code_s_numbers():
    assert len(stated()) == PAGE.count("<!--")
    assert [limit for limit, size in stated().items() if size not in values_of(*limit)] == []


def test_the_page_lacks_no_limit():
    for depth, layer in enumerate(LAYERS):
        listed = {name for owner, name in stated() if owner in LAYERS[: depth + 1]}
        assert {*enforced(layer)} - listed == set()


def test_the_page_has_the_settings_own_ranges():
    sections = [section for kind in (Spec, Format) for section in json_schema(kind)["$defs"].values()]
    rows = re.findall(r"^\| (`.*) \| ([\d,]+) \|$", PAGE, re.MULTILINE)
    assert rows
    for keys, size in rows:
        for key in re.findall(r"`(\w+)`", keys):
            schemas = str([section.get("properties", {}).get(key) for section in sections])
            assert re.search(rf"'max(imum|Items)': {size.replace(',', '')}\b", schemas), key
