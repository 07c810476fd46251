"""The spec `league` as its users meet it: newcomers, backtests, saved files and tables."""

import json

import numpy as np
import pandas as pd
import pytest

from cupcast.core import backtest, choose_model, fit, load_model, load_spec
from cupcast.core.explore import explore
from cupcast.core.state_space.settings import Settings
from cupcast.data import InputError
from tests.cli.running import run
from tests.core.state_space.leagues import GOALS_ONLY, pairs, pyramid, top_flight

SAID = ["win1", "draw", "win2", "mean1", "mean2"]
SUMMER = pd.Timestamp("2018-07-01")


def field(matches, year):
    return sorted(set(matches["team1"][matches["date"].between(f"{year}-07-01", f"{year + 1}-06-30")]))


@pytest.mark.parametrize("by", ["week", "day", "year"])
@pytest.mark.parametrize("matches", [top_flight(), pyramid()[0]], ids=["one league", "pyramid"])
def test_one_pass_forecasts_as_a_fit_before_each_fold_does(matches, by):
    spec = {"extends": "league", "model": {"family": "copula", "copula": "clayton", "rotation": 90}}
    split = {"by": by, "since": "2016-04-01", "until": "2016-09-20" if by != "year" else None}
    quick = backtest(spec, matches, **split)
    slow = backtest(spec, matches, **split, jobs=1, inspect=lambda *_: None)
    pd.testing.assert_frame_equal(quick.forecasts, slow.forecasts, rtol=1e-9)
    pd.testing.assert_frame_equal(quick.folds, slow.folds, rtol=1e-9)


def test_one_pass_starts_again_when_a_competition_turns_out_to_be_a_cup():
    matches = pyramid(years=1)[0]
    first_round = matches[matches["league"] == "Cup"].head(10).assign(date=pd.Timestamp("2015-08-08"))
    matches = pd.concat([first_round.drop(columns=["source_line"]), matches.drop(columns=["source_line"])])
    quick, slow = (
        backtest("league", matches, by="week", since="2015-08-10", jobs=1, inspect=inspect).forecasts
        for inspect in (None, lambda *_: None)
    )
    pd.testing.assert_frame_equal(quick, slow, rtol=1e-9)


@pytest.mark.parametrize("day", ["2017-08-12", "2017-11-05", "2018-02-10"])
def test_no_forecast_depends_on_its_own_odds_or_on_anything_later(day):
    matches = pyramid()[0]
    day = matches["date"][matches["date"] >= day].min()

    def forecasts(table):
        said = backtest("league", table, by="day", since="2017-07-01").forecasts
        return said.loc[said["date"] == day, SAID].to_numpy()

    def changed(rows):
        news = {"odds_win1": 1.2, "odds_draw": 7.0, "odds_win2": 15.0, "goals1": 6, "xg2": 4.0, "shots1": 40}
        return matches.assign(**{name: matches[name].mask(rows, value) for name, value in news.items()})

    untouched = forecasts(matches)
    # The folds' grids are summed together, and so cut off at a size that moves the twelfth digit.
    assert forecasts(changed(matches["date"] >= day)) == pytest.approx(untouched, abs=1e-9)
    assert forecasts(matches[matches["date"] <= day]) == pytest.approx(untouched, abs=1e-9)
    eve = matches["date"][matches["date"] < day].max()
    assert not np.allclose(forecasts(changed(matches["date"] == eve)), untouched)
    model, fixtures = fit("league", matches, until=day), matches["date"] == day
    assert np.array_equal(*(model.means(table[fixtures]) for table in (matches, changed(fixtures))))


def test_the_order_of_the_rows_does_not_matter():
    matches = pyramid()[0]
    shuffled = fit("league", matches.sample(frac=1, random_state=1))
    assert shuffled.means(matches.tail(20)) == pytest.approx(fit("league", matches).means(matches.tail(20)))


def test_a_club_with_no_match_yet_starts_as_promoted(caplog):
    matches = top_flight(years=1)
    stayed = field(matches, 2015)
    model = fit(GOALS_ONLY, matches)
    with pytest.raises(InputError, match=r"'Club 1' is not among.*Did you mean"):
        model.predict(pairs("Club 1", "Club 00"))
    entered = model.entering([*stayed[:-1], "Newtown"], pd.Timestamp("2016-08-13"))
    log_rates = entered.log_rates(
        pairs(*[name for club in stayed for name in ("Newtown", club)], home_side=0)
    )
    assert np.mean(log_rates[0] - log_rates[1]) / 2 == pytest.approx(Settings().promoted, abs=0.02)
    assert "rated as newcomers: Newtown" in caplog.text
    with pytest.raises(InputError, match="Most of the teams have no earlier match"):
        model.entering([f"Town {letter}" for letter in "ABCDEFGHIJ"], pd.Timestamp("2016-08-13"))


def test_the_field_tells_who_went_up_and_down_as_their_first_fixtures_would():
    matches = pyramid()[0]
    model = fit("league", matches, until=SUMMER)
    for league in ("Division 1", "Division 2"):
        coming = matches[(matches["date"] > SUMMER) & (matches["league"] == league)].head(5)
        entered = model.entering({*coming["team1"], *coming["team2"]}, coming["date"].min())
        ranking = entered.ranking.dropna(subset="rank")
        assert set(ranking["team"][ranking["league"] == league]) >= {*coming["team1"], *coming["team2"]}
        assert entered.means(coming.drop(columns="league")) == pytest.approx(model.means(coming), abs=0.03)


def test_a_cups_field_moves_nobody():
    model = fit("league", pyramid()[0])
    leagues = [
        each.ranking.set_index("team")["league"] for each in (model, model.entering(model.teams, None))
    ]
    assert leagues[0].to_dict() == leagues[1].to_dict()


def test_a_club_that_returns_after_years_is_not_taken_at_its_old_strength():
    matches = top_flight(years=4, divisions=1)
    star = matches["team1"] == "Club 00"
    matches.loc[star & (matches["date"] < "2016-07-01"), "goals1"] += 3
    later = matches["date"] > "2016-07-01"
    matches.loc[later, ["team1", "team2"]] = matches.loc[later, ["team1", "team2"]].replace(
        "Club 00", "Stand-in"
    )
    model, against = (
        fit(GOALS_ONLY, matches),
        pairs("Club 00", "Club 01", "Newtown", "Club 01", date="2019-08-10"),
    )
    then = fit(GOALS_ONLY, matches, until="2016-07-01").means(pairs("Club 00", "Club 01"))[0, 0]
    returning, unknown = model.with_newcomers(["Newtown"]).means(against)[0]
    assert unknown < returning < 0.8 * then


@pytest.mark.parametrize("results", [0, 3])
def test_a_season_with_few_results_or_none_is_forecast(results, caplog):
    season = top_flight(years=1)[["date", "team1", "team2", "goals1", "goals2"]]
    season.loc[results:, ["goals1", "goals2"]] = np.nan
    said = fit("league", season).predict(season.iloc[results:])
    assert said["win1"].mean() == pytest.approx(0.43, abs=0.03) and said["win1"].between(0.2, 0.7).all()
    assert "Earlier seasons would help" in caplog.text


def test_results_without_dates_are_of_one_day(caplog):
    played = top_flight(years=1)[["team1", "team2", "goals1", "goals2"]].assign(home_side=1)
    model = choose_model("league", played=played).entering(played["team1"], pd.Timestamp("2030-08-01"))
    dated = fit(GOALS_ONLY, top_flight(years=1))
    assert model.means(played.assign(date=pd.Timestamp("2031-01-01"))) == pytest.approx(
        dated.means(played), rel=0.15
    )
    assert "no dates" in caplog.text


def test_a_saved_model_carries_on_as_a_refit_would(tmp_path):
    matches = pyramid()[0].assign(home_side=1)
    fit("league", matches, until="2018-02-06").save(tmp_path / "old.json")
    updated = choose_model(tmp_path / "old.json", played=matches[matches["date"] >= "2018-02-06"])
    refit, coming = fit("league", matches), matches.tail(30).assign(date=pd.Timestamp("2019-05-01"))
    assert updated.means(coming) == pytest.approx(refit.means(coming), abs=2e-3)
    assert (updated.info.n, updated.last_match) == (len(matches), refit.last_match)
    assert updated.ratings_over_time.shape == refit.ratings_over_time.shape


@pytest.mark.parametrize(
    "damage",
    [
        lambda state: state["teams"].pop(),
        lambda state: state["pools"].pop(0),
        lambda state: state["pools"][0]["mean"].pop(),
        lambda state: state["pools"][0].update(covariance=state["pools"][0]["covariance"][::-1].strip("=")),
        lambda state: state["pools"][0]["teams"].__setitem__(0, 999),
        lambda state: state["settings"].update(paces=[1.0]),
        lambda state: state["settings"]["dynamics"][2].update(form_half_life=0),
        lambda state: state["settings"].update(move_sd=1e200),
        lambda state: state.update(history=state["history"][8:]),
    ],
)
def test_a_damaged_file_is_refused_when_it_is_opened(damage, tmp_path):
    document = json.loads(fit("league", pyramid(years=1)[0]).to_json())
    damage(document["state"])
    (tmp_path / "model.json").write_text(json.dumps(document))
    with pytest.raises(InputError, match=r"model.json"):
        load_model(tmp_path / "model.json")


def test_it_says_what_it_learnt_from_and_ends_its_history_at_the_ranking():
    matches = top_flight()
    model = fit("league", matches)
    assert model.description == "Dixon-Coles with moving strengths, learnt from goals, xG and past odds"
    history, ranking = model.ratings_over_time, model.ranking.dropna(subset="rank").set_index("team")
    assert len(history) == 2 * len(matches) and sorted(ranking.index) == field(matches, 2018)
    last = history.groupby("team")["rating"].last()[ranking.index]
    assert last.to_numpy() == pytest.approx(ranking["rating"], abs=1e-5)


def test_intervals_cover_the_true_ratings():
    covered = []
    for seed in range(12):
        matches, strengths = pyramid(years=2, clubs=18, divisions=1, seed=seed, drift=0.08)
        ranking = fit(GOALS_ONLY, matches).ranking.set_index("team")
        covered += (
            (2 * (strengths - strengths.mean()))[ranking.index]
            .between(ranking["low"], ranking["high"])
            .tolist()
        )
    assert 0.91 < np.mean(covered) < 0.99


@pytest.mark.parametrize(
    "keys",
    [
        {"model": {"goals": {"difference": "elo"}}},
        {"model": {"goals": {"team_effects": True}}},
        {"data": {"half_life_days": 100}},
        {"estimator": {"method": "lasso"}},
    ],
)
def test_a_regressions_keys_are_refused_with_the_remedy(keys):
    with pytest.raises(InputError, match="league-static"):
        load_spec({"extends": "league", **keys})


@pytest.mark.parametrize(
    ("until", "day", "newcomer", "starts"),
    [
        ("2018-12-20", "2019-01-25", False, False),  # a winter break
        ("2018-12-20", "2018-08-11", False, False),  # a season under way
        ("2019-07-01", "2019-08-10", False, True),
        ("2019-07-01", None, True, True),
        ("2019-07-01", None, False, False),
    ],
)
def test_a_field_starts_a_season_only_after_the_last_has_ended(until, day, newcomer, starts):
    matches = top_flight(clubs=18)
    model, teams = fit(GOALS_ONLY, matches, until=until), field(matches, 2018)
    entered = model.entering([*teams[1:], "Newtown" if newcomer else teams[0]], day and pd.Timestamp(day))
    before, after = (each.tracker.filter.pools[0].season_start for each in (model, entered))
    assert (after > before) == starts


def test_fit_shows_and_draws_ratings_over_time(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    top_flight(years=2).to_csv("seasons.csv", index=False)
    shown = run(
        "fit", "league", "--matches", "seasons.csv", "--show", "ratings", "-o", "r.csv", "-o", "r.svg"
    )
    assert "Ratings over time" in shown.stdout
    expected = fit("league", "seasons.csv")
    assert pd.read_csv("r.csv")["rating"].to_numpy() == pytest.approx(
        expected.ratings_over_time["rating"], abs=1e-4
    )
    assert expected.ranking["team"][0] in (tmp_path / "r.svg").read_text()
    assert (
        "moving strengths"
        in run("fit", "league-static", "--matches", "seasons.csv", "--show", "ratings").stderr
    )


def test_explore_judges_each_match_by_the_ratings_of_its_own_day():
    matches = top_flight(years=6, clubs=18, divisions=1, drift=0.3)
    moving, static = (explore(matches, name).conditional_correlation for name in ("league", "league-static"))
    assert abs(moving) < abs(static) / 2  # the goals are independent given the true rates


def test_a_model_of_no_results_takes_its_dates_from_what_comes():
    season = top_flight(years=1)[["date", "team1", "team2", "goals1", "goals2"]]
    empty = fit("league", season.assign(goals1=np.nan, goals2=np.nan))
    entered = empty.entering(empty.teams, None)
    shifts = entered.draw_shifts(empty.teams, [season["date"][0]], 5000, np.random.default_rng(1))
    assert shifts.std() == pytest.approx(Settings().strength_sd, rel=0.15)
    updated, refit = entered.updated(season), fit("league", season)
    assert updated.last_match == refit.last_match
    assert updated.means(season) == pytest.approx(refit.means(season))
