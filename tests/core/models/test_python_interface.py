"""Models as Python's users see them: summaries, samples, intervals, and names in place of objects."""

import inspect

import numpy as np
import pandas as pd
import pytest
from scipy.stats import chisquare

import cupcast
from cupcast.core import backtest, compare, diagnose, fit, load_spec
from cupcast.data import InputError
from tests.core.kinds import KINDS, fitted
from tests.core.made_up import fixtures, names, season, spec, table


@pytest.mark.parametrize("kind", KINDS)
def test_a_summary_prints_the_models_own_numbers(kind):
    model = fitted(kind)
    summary = model.summary()
    numbers = [
        *model.coefficients["estimate"],
        *model.ranking.get("rating", pd.Series())[:1],
        *model.measures,
    ]
    for text in (repr(summary), model._repr_html_()):
        assert all(f"{number:z,.3f}" in text for number in numbers) and "200 matches" in text
    assert len(repr(model)) < 120


def test_names_stay_text_in_a_notebook():
    model = fit({"name": "<i>", **KINDS["poisson"]}, season().replace("Team 01", "<script>"))
    assert "&lt;script&gt;" in (page := model._repr_html_()) and "<script>" not in page and "<i>" not in page


def test_samples_follow_the_grid_and_keep_the_index():
    model, listed = fitted("rotated-copula"), fixtures((0, 1, 0), (2, 7, 1)).set_axis(["final", "replay"])
    drawn = model.sample(listed.assign(date="2015-01-01"), 20_000, seed=1)
    assert drawn.columns.tolist() == ["date", "team1", "team2", "goals1", "goals2", "sample"]
    for label, grid in zip(listed.index, model.score_grids(listed), strict=True):
        counts = np.zeros(grid.shape)
        np.add.at(counts, tuple(drawn.loc[label, ["goals1", "goals2"]].to_numpy().T), 1)
        common = grid > 0.001
        assert (
            chisquare(*(np.append(x[common], x[~common].sum()) for x in (counts, 20_000 * grid))).pvalue
            > 0.001
        )
    assert drawn.equals(model.sample(listed.assign(date="2015-01-01"), 20_000, seed=1))


@pytest.mark.parametrize("covariate", [False, True])
def test_ratings_intervals_cover_the_truth(covariate):
    covered = []
    for seed in range(25):
        rng = np.random.default_rng(seed)
        strength, worth = rng.normal(0, 0.2, (2, 16))
        sides = np.argwhere(~np.eye(16, dtype=bool)).T
        truth = strength + covariate * worth
        goals = rng.poisson(np.exp(0.2 + truth[sides] - truth[sides[::-1]]))
        terms = {"team_effects": "ability", **({"difference": "worth"} if covariate else {})}
        ranking = fit(spec(goals=terms), table(goals, team=names(16)[sides], worth=worth[sides])).ranking
        ranking = ranking.sort_values("team")
        covered += (
            pd.Series(2 * (truth - truth.mean()), ranking.index)
            .between(ranking["low"], ranking["high"])
            .tolist()
        )
    assert 0.92 < np.mean(covered) < 0.98


def test_smooths_intervals_cover_the_truth():
    covered = []
    for seed in range(25):
        rng = np.random.default_rng(seed)
        x = rng.uniform(-2, 2, (2, 500))
        matches = table(rng.poisson(np.exp(0.2 + 0.4 * np.sin(2 * x))), x=x)
        curve = fit(spec(goals={"smooth": [{"own": "x"}]}), matches).smooths
        truth = 0.4 * (np.sin(2 * curve["x"]) - np.sin(2 * x).mean())
        covered += truth.between(curve["low"], curve["high"]).tolist()
    assert 0.92 < np.mean(covered) < 0.985


def test_a_model_or_its_file_stands_for_its_spec(tmp_path):
    model = fitted("poisson")
    model.save(tmp_path / "model.json")
    for source in (model, tmp_path / "model.json", str(tmp_path / "model.json")):
        assert fit(source, season(rows=200)).log_likelihood == pytest.approx(model.log_likelihood)
    assert backtest(model, season(), by="edition").spec == model.spec


@pytest.mark.parametrize("already_read", [True, False])
def test_a_backtests_forecasts_keep_the_matches_index(already_read):
    matches = season().sample(frac=1, random_state=1).rename(index=lambda row: f"match {row}")
    if not already_read:
        matches = pd.DataFrame(matches.drop(columns=["source_file", "source_line"]).to_dict("series"))
    said = backtest(KINDS["poisson"], matches, by="edition", poisson=False).forecasts
    columns = ["date", "team1", "team2", "goals1"]
    assert said[columns].to_numpy().tolist() == matches.loc[said.index, columns].to_numpy().tolist()


def test_errors_name_arguments_and_not_flags():
    with pytest.raises(InputError, match="`since=`"):
        backtest(KINDS["poisson"], season(), since="2100-01-01")


def test_a_spec_extends_another_key_by_key(tmp_path):
    (tmp_path / "base").mkdir()
    base, child = tmp_path / "base" / "base.yaml", tmp_path / "child.yaml"
    base.write_text("extends: league-static\ndata: {matches: m.csv, covariates: c.csv}\n")
    child.write_text(
        "extends: base/base.yaml\ndata:\n  covariates: own.csv\n  half_life_days:\n"
        "model: {family: copula, copula: frank, goals: {shrinkage: {style: 9}}}\n"
    )
    read = load_spec(child)
    assert (read.name, read.data.venue, read.data.half_life_days) == ("child", "home", None)
    assert (read.data.matches, read.data.covariates) == (
        [str(base.with_name("m.csv"))],
        str(tmp_path / "own.csv"),
    )
    assert [read.model.goals.shrinkage_of(effect) for effect in ("strength", "style")] == [5, 9]
    base.write_text("extends: ../child.yaml\n")
    with pytest.raises(InputError, match="extends itself"):
        load_spec(child)
    with pytest.raises(InputError, match="Did you mean 'league'"):
        load_spec({"extends": "leage"})


def results():
    """As a user's own table: dates as text, no home sides, and labels of its own."""
    table = season()[["date", "team1", "team2", "goals1", "goals2"]].sort_values("date")
    return table.astype({"date": str}).set_axis([f"match {row}" for row in range(len(table))])


@pytest.mark.parametrize("name", ["league", "league-static"])
def test_later_results_may_be_a_file_or_a_users_own_table(name, tmp_path):
    table = results()
    late = table["date"] > table["date"].iloc[150]
    table[late].to_csv(path := tmp_path / "later.csv", index=False)
    whole, before = fit(name, table), fit(name, table[~late])
    for later in (table[late], path):
        assert fit(name, table[~late], played=later).log_likelihood == pytest.approx(whole.log_likelihood)
        updated = before.updated(later, until=table["date"].iloc[-1])
        assert (updated.info.n, updated.last_match) == (len(table), whole.last_match)
        assert updated.ranking["rating"].to_numpy() == pytest.approx(whole.ranking["rating"], abs=0.1)


def test_a_diagnosis_keeps_the_index_of_the_matches_that_it_checks():
    table = results()
    table.loc["match 3", ["goals1", "goals2"]] = np.nan
    residuals = diagnose("league-static", table).residuals
    assert residuals["team1"].to_dict() == table["team1"].drop("match 3").to_dict()


def test_compare_splits_as_backtest_does():
    split = {"by": "month", "since": results()["date"].iloc[150], "jobs": 1}
    grid = {"model": {"family": "independent"}, "compare": {"family": ["independent"]}}
    scores = backtest({"model": grid["model"]}, results(), **split).scores
    assert compare(grid, results(), **split).table["rps"].item() == pytest.approx(scores["rps"].iloc[0])


def test_the_readers_take_the_arguments_that_their_messages_name():
    table = results().rename(columns={"team1": "A", "team2": "B"})
    read = cupcast.read_matches(table, columns={"team1": "A", "team2": "B"}, aliases={"Team 01": "First"})
    assert read["team1"].tolist() == table["A"].replace("Team 01", "First").tolist()
    values = cupcast.read_covariates(pd.DataFrame({"A": ["First"], "x": 1}), columns={"team": "A"})
    assert values["team"].tolist() == ["First"]
    with pytest.raises(InputError, match="must be a DataFrame"):
        cupcast.read_matches({"team1": ["First"], "team2": ["Second"]})
    with pytest.raises(InputError, match="`covariates=`"):
        fit({"model": {"goals": {"own": ["x"]}}}, results())


@pytest.mark.parametrize("name", cupcast.__all__)
def test_every_public_name_is_documented(name):
    public = getattr(cupcast, name)
    assert public.__doc__
    if inspect.isfunction(public):
        assert "Parameters\n" in public.__doc__ and "Returns\n" in public.__doc__
        parameters = inspect.signature(public).parameters.values()
        named = [each.name for each in parameters if each.kind != each.VAR_KEYWORD]
        assert [each for each in named if each not in public.__doc__] == []
