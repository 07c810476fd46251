"""Sparse matrices give what dense ones do."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.sparse import csr_array

from cupcast.core import CustomPenalty, fit, load_model
from cupcast.core.estimators import problem, sparse_cholesky
from cupcast.data import read_matches
from tests.core.made_up import fixtures, names, spec, table

TEAMS = {"team_effects": True}


@settings(max_examples=30, deadline=None)
@given(st.integers(0, 10**6))
def test_the_factor_agrees_with_dense_algebra(seed):
    rng = np.random.default_rng(seed)
    size = int(rng.integers(1, 200))
    groups = rng.integers(20, size=size)
    linked = (groups[:, None] == groups) | (rng.random((size, size)) < 0.002)
    matrix = np.triu(rng.normal(size=(size, size)) * linked, 1)
    matrix = matrix + matrix.T
    matrix += np.diag(np.abs(matrix).sum(axis=1) + 0.1)
    free, right = rng.random(size) < 0.9, rng.normal(size=size)
    inverse = np.zeros((size, size))
    inverse[np.ix_(free, free)] = np.linalg.inv(matrix[np.ix_(free, free)])

    ordering = sparse_cholesky.Ordering(csr_array(np.abs(matrix)))
    factor = ordering.factorise(csr_array(matrix), free)
    np.testing.assert_allclose(factor.solve(right), inverse @ right, atol=1e-10)
    np.testing.assert_allclose(factor.inverse().toarray(), inverse * (matrix != 0), atol=1e-10)
    root = factor.correlated(np.eye(size))
    np.testing.assert_allclose(root @ root.T, inverse, atol=1e-10)
    assert ordering.factorise(csr_array(-matrix), np.ones(size, dtype=bool)) is None


def linked_leagues(cups=12):
    """Eight leagues of twelve, of which cup matches link all but the last."""
    rng = np.random.default_rng(1)
    pairs = [(a, b) for a in range(96) for b in range(96) if a != b and a // 12 == b // 12]
    sides = np.array([*pairs, *(rng.choice(84, 2, replace=False) for _ in range(cups))]).T
    attack, defence = rng.normal(0, 0.25, (2, 96))
    goals = rng.poisson(np.exp(attack[sides] - defence[sides[::-1]] + [[0.5], [0.3]]))
    dates = np.datetime64("2020-01-01") + rng.integers(700, size=len(goals[0])).astype("timedelta64[D]")
    x, size = rng.normal(size=goals.shape), rng.normal(size=96)[sides]
    return read_matches(table(goals, team=names(96)[sides], date=dates, x=x, size=size, neutral=False))


def dense_and_sparse(monkeypatch, *arguments, **keywords):
    dense = fit(*arguments, **keywords)
    monkeypatch.setattr(problem, "MOST_DENSE_TEAM_EFFECTS", 0)
    sparse = fit(*arguments, **keywords)
    assert sparse.estimate.covariance is None
    assert len(sparse.estimate.precision_factor.ordering.fronts) > 1
    return dense, sparse


@pytest.mark.parametrize(
    "keys",
    [
        {"family": "dixon_coles", "goals": TEAMS, "data": {"half_life_days": 365}},
        {"goals": {**TEAMS, "shrink_toward": "opponents"}},
        {"goals": {"team_effects": "ability", "smooth": [{"own": "x", "opponent": "x"}]}},
        {"family": "bivariate_poisson", "goals": {**TEAMS, "own": "x", "ridge": 3}},
        {"margins": "nb1", "goals": {**TEAMS, "shrinkage": 5}, "equal": False},
    ],
)
def test_a_sparse_fit_is_the_dense_one(monkeypatch, keys):
    dense, sparse = dense_and_sparse(monkeypatch, spec(**keys), linked_leagues())
    assert sparse.estimate.coefficients == pytest.approx(dense.estimate.coefficients, abs=1e-6)
    pd.testing.assert_frame_equal(sparse.coefficients, dense.coefficients, rtol=1e-5)
    if not sparse.record.latest:  # or the intervals come from random draws
        pd.testing.assert_frame_equal(sparse.ranking, dense.ranking, atol=1e-5)
    pd.testing.assert_frame_equal(sparse.smooths, dense.smooths, rtol=1e-4)
    assert (sparse.aic, sparse.info.notes) == (pytest.approx(dense.aic), dense.info.notes)
    everything = np.arange(sparse.layout.size)
    np.testing.assert_allclose(
        sparse.estimate.covariance_of(everything), dense.estimate.covariance, atol=1e-6
    )


def test_unshrunken_effects_get_their_baselines(monkeypatch):
    model, matches = spec(goals={**TEAMS, "shrinkage": 0, "own": "size"}), linked_leagues()
    dense, sparse = dense_and_sparse(monkeypatch, model, matches)
    assert sparse.means(matches) == pytest.approx(dense.means(matches), rel=1e-6)
    assert sparse.degrees_of_freedom == dense.degrees_of_freedom
    assert sparse.coefficients["std_error"].notna().all()


def test_a_custom_penalty_may_link_teams_that_never_meet(monkeypatch):
    alike = CustomPenalty(
        [("goals", "strength[Team 00]"), ("goals", "strength[Team 95]")], [[1, -1], [-1, 1]], 9
    )
    dense, sparse = dense_and_sparse(monkeypatch, spec(goals=TEAMS), linked_leagues(), penalty=alike)
    assert sparse.aic == pytest.approx(dense.aic)


def test_a_sparse_model_is_saved_drawn_from_updated_and_restricted(monkeypatch, tmp_path):
    model = spec(family="dixon_coles", goals={**TEAMS, "shrinkage": 5})
    dense, sparse = dense_and_sparse(monkeypatch, model, linked_leagues())
    sparse.save(tmp_path / "model.json")
    sparse = load_model(tmp_path / "model.json")

    draws = sparse.draw_coefficients(8000, np.random.default_rng(1))
    errors = np.sqrt(dense.estimate.covariance.diagonal())
    assert draws.mean(axis=0) == pytest.approx(dense.estimate.coefficients, abs=1e-6)
    assert np.abs((np.cov(draws.T) - dense.estimate.covariance) / np.outer(errors, errors)).max() < 0.1

    played = fixtures((0, 50, 1), (20, 95, 0)).assign(goals1=[4, 0], goals2=[0, 1])
    for change in (
        lambda own: own.updated(played),
        lambda own: own.restricted_to(names(96)[::20]),
        lambda own: own.with_newcomers(["Newcomer"]),
    ):
        ours, theirs = change(sparse).estimate, change(dense).estimate
        assert ours.coefficients == pytest.approx(theirs.coefficients, abs=1e-6)
        everything = np.arange(len(ours.coefficients))
        np.testing.assert_allclose(ours.covariance_of(everything), theirs.covariance, atol=1e-6)
