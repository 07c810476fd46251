"""A damaged spec or model gives a message or a forecast, and one that was only saved again is accepted."""

import json
import random
from contextlib import suppress

import numpy as np
import pytest
import yaml

from cupcast.core import fit, load_model, predict
from cupcast.data import InputError
from tests.core.kinds import KINDS, fitted
from tests.core.made_up import fixtures, season, team_values

FIXTURES = fixtures((0, 1, 0), (2, 7, 1))
ODDITIES = [
    None,
    "",
    "x",
    "auto",
    "Team 01",
    "nan",
    True,
    False,
    0,
    -1,
    0.5,
    3,
    1e300,
    [],
    [0],
    ["x"],
    {},
    {"x": 1},
]


def damaged(document, rng):
    """With one value, at any depth, removed, repeated or replaced."""
    document = parent = json.loads(json.dumps(document))
    while True:
        key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if not (isinstance(parent[key], dict | list) and parent[key] and rng.random() < 0.85):
            break
        parent = parent[key]
    action = rng.random()
    if action < 0.2:
        del parent[key]
    elif action < 0.3 and isinstance(parent, list):
        parent[key] = parent[0]
    elif action < 0.4 and isinstance(parent[key], str):
        parent[key] = parent[key][: len(parent[key]) // 8 * 4]
    else:
        parent[key] = rng.choice(ODDITIES)
    return document


def shuffled(document, rng):
    """The same document with the keys of its sections in another order."""
    sections = {
        key: dict(rng.sample(list(part.items()), len(part))) if isinstance(part, dict) else part
        for key, part in document.items()
    }
    return dict(rng.sample(list(sections.items()), len(sections)))


def resaved(text, rng):
    """As an editor on another system might save it."""
    return (
        (text + "\n" * rng.randrange(3))
        .replace("\n", rng.choice(["\n", "\r\n"]))
        .encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]))
    )


def use(model):
    chances = predict(model, FIXTURES)[["win1", "draw", "win2"]].to_numpy()
    assert chances.sum(axis=1).tolist() == pytest.approx([1, 1])
    for name in ("coefficients", "ranking", "smooths", "kendall_tau", "bic"):
        getattr(model, name)
    if not model.spec.estimator.grows_trees:  # which have no coefficients
        model.outcome_chances(FIXTURES, draws=model.draw_coefficients(2, np.random.default_rng(1)))
    return chances


@pytest.mark.parametrize("kind", KINDS)
def test_a_model_that_was_only_saved_again_is_accepted_and_forecasts_the_same(kind, tmp_path):
    path, rng = tmp_path / "model.json", random.Random(kind)
    fitted(kind).save(path)
    document = json.loads(path.read_text())
    for indent in (None, 1, "\t"):
        path.write_bytes(resaved(json.dumps(shuffled(document, rng), indent=indent), rng))
        np.testing.assert_allclose(use(load_model(path)), use(fitted(kind)), rtol=1e-5)


@pytest.mark.parametrize("kind", KINDS)
def test_a_spec_in_any_style_is_accepted_and_fits_the_same(kind, tmp_path):
    path, rng = tmp_path / "spec.yaml", random.Random(kind)
    style = {"default_flow_style": rng.choice([True, False, None]), "default_style": rng.choice([None, '"'])}
    text = yaml.safe_dump(shuffled(json.loads(json.dumps(KINDS[kind])), rng), sort_keys=False, **style)
    path.write_bytes(resaved(f"# A comment\n---\n{text}", rng))
    model = fit(path, season(rows=200)).with_covariates(team_values())
    np.testing.assert_allclose(use(model), use(fitted(kind)), rtol=1e-9)


@pytest.mark.parametrize("kind", KINDS)
def test_damaged_models(kind, tmp_path, cases=40):
    path, rng = tmp_path / "model.json", random.Random(1)
    fitted(kind).save(path)
    document, accepted = json.loads(path.read_text()), 0
    for _ in range(cases):
        path.write_text(json.dumps(damaged(document, rng)))
        with suppress(InputError):
            use(load_model(path))
            accepted += 1
    assert 0 < accepted < cases


@pytest.mark.parametrize("kind", KINDS)
def test_damaged_specs(kind, tmp_path, cases=25):
    path, rng, accepted = tmp_path / "spec.yaml", random.Random(1), 0
    for _ in range(cases):
        spec = damaged(KINDS[kind], rng)
        if spec.get("estimator") != KINDS[kind].get("estimator") and cases < 100:
            spec["model"] = {}  # the default numbers of steps and trees would take seconds
        path.write_text(json.dumps(spec))
        with suppress(InputError):
            use(fit(path, season(rows=100)).with_covariates(team_values()))
            accepted += 1
    assert 0 < accepted < cases


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not a saved model"),
        ('{"format": "cupcast model", "version": 1, "spec"', "not a saved model"),
        ("[" * 100_000, "not a saved model"),
        ('{"a": 1}', "is JSON, but not a saved model"),
        ('{"format": "cupcast model", "version": 99}', "Upgrade cupcast"),
        ('{"format": "cupcast model", "version": 0}', "is damaged"),
    ],
    ids=["empty", "cut", "deep", "other", "later", "version 0"],
)
def test_other_files_are_named_for_what_they_are(text, message, tmp_path):
    (tmp_path / "model.json").write_text(text)
    with pytest.raises(InputError, match=message):
        load_model(tmp_path / "model.json")
