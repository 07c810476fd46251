import json
from functools import cache
from importlib.resources import files

import pytest
import yaml
from jsonschema import Draft202012Validator

from tests.cli.running import run

BUILT_IN = {
    "spec": files("cupcast.core") / "spec/built_in",
    "tournament": files("cupcast.tournaments") / "formats",
}


class WithoutDates(yaml.SafeLoader):
    pass


WithoutDates.add_constructor("tag:yaml.org,2002:timestamp", yaml.SafeLoader.construct_scalar)


@cache
def validator(kind):
    schema = json.loads(run("schema", kind).stdout)
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def complaints(kind, text):
    """What an editor would underline. It sees numbers and booleans, but dates and keys as text."""
    document = json.loads(json.dumps(yaml.load(text, WithoutDates)))
    return [f"{error.json_path}: {error.message}" for error in validator(kind).iter_errors(document)]


@pytest.mark.parametrize("kind", BUILT_IN)
def test_every_built_in_file_is_valid(kind):
    found = {path.name: complaints(kind, path.read_text("utf-8")) for path in BUILT_IN[kind].glob("*.yaml")}
    assert found
    assert {name: wrong for name, wrong in found.items() if wrong} == {}


def test_a_number_may_stand_for_text_and_one_item_for_a_list():
    assert not complaints("spec", "data: {matches: a.csv, where: {season: 2019, date: {min: 2019-01-01}}}")


@pytest.mark.parametrize(
    ("kind", "text", "place"),
    [
        ("spec", "modle: {}", "'modle'"),
        ("spec", "model: {family: poison}", "$.model.family"),
        ("spec", "data: {half_life_days: -1}", "$.data.half_life_days"),
        ("tournament", "knockout: [{name: final, legs: 3}]", "$.knockout[0].legs"),
    ],
)
def test_a_mistake_is_found(kind, text, place):
    (complaint,) = complaints(kind, text)
    assert place in complaint
