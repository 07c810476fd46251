"""Each kind of knowledge, laid over models of several families."""

from functools import cache
from itertools import permutations

import numpy as np
import pandas as pd
import pytest
from scipy.special import softmax

from cupcast.core import fit, remove_margin
from cupcast.core.knowledge.even_teams import USUAL_SCALE, EvenTeams
from cupcast.core.knowledge.informed import applied_to
from cupcast.core.knowledge.knowledge import Knowledge
from cupcast.core.knowledge.occasion import Occasion, TitleRace
from cupcast.data import InputError
from tests.core.made_up import season
from tests.shared_files import shared

EFFECTS = {"goals": {"team_effects": True}}
MODELS = {
    "dixon_coles": {"family": "dixon_coles", **EFFECTS},
    "bivariate_poisson": {"family": "bivariate_poisson", **EFFECTS},
    "one-sided copula": {"family": "copula", "copula": "clayton", "rotation": 90, **EFFECTS},
}
ODDS = ["odds_win1", "odds_draw", "odds_win2"]


@cache
def fitted(name="dixon_coles"):
    return fit({"model": MODELS[name]}, season(1500, correlation=0.25 if "poisson" in name else -0.2))


TEAMS = list(fitted().teams)
A, B, C = TEAMS[:3]


def fixtures(*rows):
    return pd.DataFrame(rows, columns=["team1", "team2", "home_side"]).assign(knockout=0)


EVERY_PAIR = fixtures(*((first, second, 0) for first, second in permutations(TEAMS, 2)))


def told(model, matches=EVERY_PAIR, occasion=None, **knowledge):
    return Knowledge.read(**knowledge).apply(model, Occasion(TEAMS, matches, **(occasion or {})))


def strengths(model):
    values = Occasion(TEAMS, EVERY_PAIR).strengths(model, TEAMS)
    return values - values.mean()


@pytest.mark.parametrize("name", MODELS)
def test_an_adjustment_changes_expected_goals_by_its_share(name):
    model, matches = fitted(name), fixtures((A, B, 0), (B, A, 2), (C, A, 1), (B, C, 0))
    adjusted = told(model, adjust=[f"{A.upper()} = \u221210 %", f"{C}=+2,5%"])
    expected = [[0.9, 1.1, 1.1 * 1.025, 0.975], [1.1, 0.9, 0.9 * 0.975, 1.025]]
    assert adjusted.means(matches) / model.means(matches) == pytest.approx(np.array(expected), abs=1e-6)
    assert applied_to(adjusted) == (f"Adjusted by hand: {A} -10%, {C} +2.5%.",)


@pytest.mark.parametrize(
    ("adjust", "words"),
    [
        (f"{A}=-10", "a team and a percentage"),
        ("-10%", "a team and a percentage"),
        (f"{A}=-100%", "between -100% and"),
        ({A: -10}, "between -100% and"),
        ("Nobody=5%", "'Nobody' is not among"),
        ([f"{A}=5%", f"{A.lower()}=1%"], "twice"),
    ],
)
def test_a_wrong_adjustment_is_named(adjust, words):
    with pytest.raises(InputError, match=words):
        told(fitted(), adjust=adjust)


def test_an_adjustment_spares_a_club_of_nearly_the_same_name():
    clubs = ["Barcelona", "Barcelona SC", "Emelec"]
    model, match = EvenTeams.of(clubs), fixtures(("Barcelona SC", "Emelec", 0))
    adjusted = Knowledge.read(adjust="Barcelona=-20%").apply(model, Occasion(clubs, match))
    assert adjusted.means(match) == pytest.approx(model.means(match))


def test_draws_of_the_coefficients_are_shifted_like_the_estimate():
    model, match = fitted(), fixtures((A, B, 1))
    adjusted = told(model, adjust={A: 0.2})
    draws = adjusted.draw_coefficients(6, np.random.default_rng(1))
    ratios = adjusted.means(match, draws) / model.means(match, draws)
    assert ratios[..., 0] == pytest.approx(np.tile([1.2, 0.8], (6, 1)))
    assert np.ptp(adjusted.means(match, draws)[:, 0]) > 0.01


def test_moving_strengths_are_shifted_too_and_keep_their_paths():
    model, matches = fit("league", season(1500)), fixtures((A, B, 1), (C, A, 2), (B, C, 0))
    before, after = model.moving_strengths, told(model, adjust={A: 0.2}).moving_strengths
    ratios = np.exp(after.log_rates(matches) - before.log_rates(matches))
    assert ratios == pytest.approx(np.array([[1.2, 0.8, 1], [0.8, 1.2, 1]]))
    paths = [
        each.draw_shifts(TEAMS, [model.last_match], 4, np.random.default_rng(1)) for each in (before, after)
    ]
    np.testing.assert_array_equal(*paths)
    assert told(fitted(), adjust={A: 0.2}).moving_strengths is None


@pytest.mark.parametrize("name", MODELS)
@pytest.mark.parametrize("prices", [(2.1, 3.3, 3.6), (1.04, 15, 41), (7.5, 4.6, 1.42)])
def test_a_match_follows_its_odds_whichever_way_round_it_is_listed(name, prices):
    odds = pd.DataFrame([(A, B, *prices)], columns=["team1", "team2", *ODDS])
    model = fitted(name)
    informed = told(model, fixtures((B, A, 0), (A, C, 0)), odds=odds, adjust={A: -0.3})
    asked = fixtures((A, B, 0), (B, A, 0))
    assert informed.outcome_chances(asked) == pytest.approx(remove_margin([prices, prices[::-1]]), abs=1e-5)

    other_meetings = pd.concat([asked.assign(knockout=1), asked.assign(home_side=1)], ignore_index=True)
    expected = told(model, adjust={A: -0.3}).outcome_chances(other_meetings)
    assert informed.outcome_chances(other_meetings) == pytest.approx(expected)


def test_odds_go_to_the_meeting_on_their_ground_and_day(caplog):
    days = pd.to_datetime(["2030-01-05", "2030-02-05", "2030-03-05"])
    matches = fixtures((A, B, 1), (B, A, 1), (A, B, 1)).assign(date=days)
    rows = [("2030-03-06", A, B, 2, 4, 4), ("2030-02-05", A, B, 2, 4, 4), ("2030-03-06", "X", "Y", 2, 4, 4)]
    odds = pd.DataFrame(rows, columns=["date", "home_team", "away_team", *ODDS])
    chances = told(fitted(), matches, odds=odds).outcome_chances(matches)
    assert chances[:2] == pytest.approx(fitted().outcome_chances(matches)[:2])
    assert chances[2] == pytest.approx([0.5, 0.25, 0.25], abs=1e-6)
    assert "not used: the DataFrame rows 2, 3" in caplog.text


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ([(A, B + "x", 2, 4, 4)], "not a known team"),
        ([(A, B, 2, 4, 4), (A, B, 2.1, 4, 4)], "two sets of odds"),
        ([(A, C, 2, 4, 4), (B, C, 2, 4, 4), (A, B, 2, None, 4)], "row 3: these are not the three odds"),
    ],
)
def test_wrong_match_odds_are_named(rows, words):
    matches = fixtures((A, B, 0), (A, C, 0), (B, C, 0))
    with pytest.raises(InputError, match=words):
        told(fitted(), matches, odds=pd.DataFrame(rows, columns=["team1", "team2", *ODDS]))


def test_an_elo_list_that_agrees_with_the_model_changes_nothing_in_any_unit():
    model = fitted()
    informed = told(model, ratings=pd.DataFrame({"team": TEAMS, "elo": 80 + 40 * strengths(model)}))
    assert informed.means(EVERY_PAIR) == pytest.approx(model.means(EVERY_PAIR))
    assert "fitted to the model's 10 listed teams" in applied_to(informed)[0]


def test_an_elo_list_that_contradicts_the_model_is_followed_on_the_usual_scale():
    elo = 1700 - 500 * strengths(fitted())
    informed = told(fitted(), ratings=pd.DataFrame({"team": TEAMS, "elo": elo}))
    assert strengths(informed) == pytest.approx(USUAL_SCALE * (elo - 1700))


def test_an_elo_list_rates_a_team_that_the_model_has_never_seen():
    model, match = fitted(), fixtures(("Newcomer", A, 0))
    elo = 1500 + 500 * strengths(model)
    listed = pd.DataFrame({"team": [*TEAMS, "Newcomer"], "elo": [*elo, elo[0] - 100]})
    informed = Knowledge.read(ratings=listed).apply(model, Occasion(["Newcomer", A], match))
    scored, conceded = informed.means(match)[:, 0]
    assert scored / conceded == pytest.approx(np.exp(-2 * 100 / 500))


def test_with_no_model_an_elo_list_forecasts_as_the_regression_that_its_constants_come_from():
    results = pd.read_csv(shared("data/thesis/european_leagues_2010_2020.csv")).dropna(subset="goals1")
    model = {"family": "dixon_coles", "goals": {"difference": "elo"}}
    regression = fit({"data": {"venue": "home"}, "model": model}, results[results["season"] < 2015])
    match = fixtures((TEAMS[5], A, 1))
    informed = told(
        EvenTeams.of(TEAMS), ratings=pd.DataFrame({"team": TEAMS, "elo": 1500 + 30 * np.arange(10)})
    )
    expected = regression.outcome_chances(match.assign(elo1=1650, elo2=1500))
    assert informed.outcome_chances(match) == pytest.approx(expected, abs=5e-4)


def test_with_no_model_every_team_needs_a_rating():
    listed = pd.DataFrame({"club": TEAMS, "Elo": 1500 + 30 * np.arange(10)})
    with pytest.raises(InputError, match=f"'{A}' is not among .* Also unknown: {B}"):
        told(EvenTeams.of(TEAMS[2:]), ratings=listed[2:])


def title_prices(chances, margin=1.15):
    return pd.DataFrame({"team": TEAMS, "odds": 1 / (margin * chances)})


def test_opening_prices_follow_the_hybrid_formula_whatever_their_margin():
    model, chances = fitted(), softmax(np.linspace(0, 2, 10))
    expected = 0.45 * strengths(model) + 0.135 * (np.log(chances) - np.log(chances).mean())
    for margin in (1, 1.3):
        assert strengths(told(model, odds=title_prices(chances, margin))) == pytest.approx(expected)


def test_a_team_without_a_price_is_weaker_in_the_market_than_the_longest_priced(caplog):
    model = fitted()
    before = strengths(model)
    best, *_, second_worst, worst = np.argsort(-before)
    prices = title_prices(softmax(4 * before)).drop([best, worst])
    after = strengths(told(model, odds=prices))
    lead = 0.45 * (before[best] - before[second_worst]) - 0.55 * 0.1
    assert after[best] - after[second_worst] == pytest.approx(lead)
    assert after[worst] < after[second_worst]
    assert f"no price for {TEAMS[best]}, whom" in caplog.text


@pytest.mark.parametrize("slope", [3, 8, 15])
def test_in_a_race_the_strengths_behind_the_prices_are_found_and_blended(slope):
    """A race in which the title goes by the softmax of strength and of a head start."""
    model, head_start = fitted(), np.linspace(-0.5, 0.5, 10) - slope * strengths(fitted())
    view = np.random.default_rng(2).normal(0, 0.5 / slope, 10)

    def chances(model, runs=None):
        return softmax(slope * strengths(model) + head_start)

    occasion = {"title_race": lambda day: TitleRace(np.ones(10, bool), chances)}
    prices = title_prices(softmax(slope * (strengths(model) + view) + head_start))
    moved = strengths(told(model, occasion=occasion, odds=prices)) - strengths(model)
    assert moved == pytest.approx(0.55 * (view - view.mean()), abs=0.001)


@pytest.mark.parametrize(
    ("odds", "words"),
    [
        ({A: 3}, "fewer than two"),
        ({A: 9, B: 250}, "leaves out some of the favourites"),
        ({A: 2, "X": 3}, "'X'"),
    ],
)
def test_prices_that_cannot_be_the_favourites_are_refused(odds, words):
    prices = pd.DataFrame({"team": odds.keys(), "odds": odds.values()})
    with pytest.raises(InputError, match=words):
        told(fitted(), occasion={"title_race": lambda day: None}, odds=prices)


def test_only_the_latest_prices_from_before_the_day_count():
    early, late = title_prices(softmax(np.arange(10) / 5)), title_prices(softmax(-np.arange(10) / 5))
    both = pd.concat([early.assign(as_of="2030-01-01"), late.assign(as_of="2030-02-01")])
    for day, prices in (("2030-01-31", early), ("2030-02-01", late)):
        informed = told(fitted(), occasion={"day": pd.Timestamp(day)}, odds=both)
        assert strengths(informed) == pytest.approx(strengths(told(fitted(), odds=prices)))
