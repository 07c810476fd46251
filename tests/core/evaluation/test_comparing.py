import numpy as np
import pytest

from cupcast.core import Holdout, backtest, compare, fit, load_spec
from cupcast.core.evaluation.grid import alternatives
from cupcast.data import InputError
from tests.core.evaluation.seasons import PLAIN, seasons
from tests.core.families.checks import ALL_COPULAS

MATCHES = seasons().assign(rain=np.arange(168.0) % 3)


def grid(section, **spec):
    return alternatives(load_spec({**spec, "compare": section}))


def test_the_usual_grid_is_three_families_and_every_copula():
    settings = [each.settings for each in grid({})]
    assert (
        len({(each["family"], each["copula"]) for each in settings}) == len(settings) == 3 + len(ALL_COPULAS)
    )


def test_each_key_applies_only_where_it_means_something():
    section = {"family": ["dixon_coles", "independent", "copula"], "copula": ["frank", "joe-90"]}
    section |= {"margins": ["poisson", ["nb1", "zip"]], "method": ["ml", "lasso"], "choose": ["aic", "bic"]}
    model = {"family": "copula", "copula": "gumbel", "rotation": 180, "dependence": {"match": "rain"}}
    found = grid(section, model=model)
    assert len(found) == (1 + 2 + 2 * 2) * 3
    assert {(each.spec.model.copula, each.spec.model.rotation) for each in found} == {
        (None, 0),
        ("frank", 0),
        ("joe", 90),
    }
    assert {(each.settings["method"], each.settings["choose"]) for each in found} == {
        ("ml", ""),
        ("lasso", "aic"),
        ("lasso", "bic"),
    }


def test_listed_rotations_skip_the_copulas_that_have_none():
    found = grid({"copula": ["frank", "clayton"], "rotation": [0, 180]})
    assert [each.settings["copula"] for each in found] == ["frank", "clayton", "clayton 180"]


@pytest.mark.parametrize(
    ("section", "said"),
    [
        ({"copulas": "all"}, "Did you mean 'copula'"),
        ({"copula": "frnak"}, "Did you mean 'frank'"),
        ({"goals.rigde": [1]}, "ridge"),
        ({"method": "lassoo"}, "lasso"),
        ({"margins": []}, "lists nothing"),
        ({"choose": ["aic", "bic"]}, "applies to none"),
        ({"data.matches": ["a.csv"]}, "can be compared"),
        ({"model": [{"family": "independent"}, "x"]}, "model"),
        ({"equal": [True], "model.equal": [False]}, "twice"),
        ({"seed": list(range(100)), "trees": list(range(100))}, "limit"),
    ],
)
def test_mistakes_in_the_grid_stop_before_any_fit(section, said):
    with pytest.raises(InputError, match=said):
        grid(section)


@pytest.mark.parametrize("rank", ["aic", "bic"])
def test_each_row_is_its_own_fit_and_the_best_is_first(rank):
    result = compare({**PLAIN, "compare": {"family": "all", "copula": "frank"}}, MATCHES, rank=rank)
    models = [fit(spec, MATCHES) for spec in result.specs]
    assert result.table[rank].tolist() == pytest.approx(sorted(getattr(model, rank) for model in models))
    assert result.table["kendall_tau"].tolist() == pytest.approx([model.kendall_tau for model in models])
    assert result.table["family"].tolist() == [model.spec.model.family for model in models]


def test_held_out_scores_are_the_backtests():
    spec = {**PLAIN, "compare": {"half_life_days": [2, 500]}}
    result = compare(spec, MATCHES)
    best, worst = (backtest(spec, MATCHES) for spec in result.specs)
    assert (result.ranked_by, result.table["half_life_days"].tolist()) == ("rps", ["500", "2"])
    assert result.table["rps"].tolist() == pytest.approx([each.scores["rps"][0] for each in (best, worst)])
    assert 0 < result.table["low"][1] < result.table["behind"][1] < result.table["high"][1]
    assert result.bookmakers.loss == pytest.approx(best.scores["rps"].iloc[-1])
    with pytest.raises(InputError, match="AIC cannot compare"):
        compare(spec, MATCHES, rank="aic")


def test_alternatives_are_scored_on_the_matches_that_all_can_forecast():
    matches = MATCHES.assign(rain=MATCHES["rain"].mask(MATCHES.index > 159))
    spec = {"data": {"missing": "drop"}, "compare": {"goals.match": [[], ["rain"]]}}
    assert compare(spec, matches, holdout=Holdout("season")).basis.startswith("104 held-out")


def test_a_failed_fit_is_a_marked_last_row():
    table = compare({"compare": {"goals.match": ["snow", "rain"]}}, MATCHES).table
    assert table["goals.match"].tolist() == ["rain", "snow"]
    assert table["status"][1].startswith("failed: The model needs the column 'snow'")
    assert table["aic"].isna().tolist() == [False, True]
    with pytest.raises(InputError, match=r"No alternative could be fitted.*'snow'"):
        compare({"model": {"goals": {"match": "snow"}}}, MATCHES)


@pytest.mark.parametrize(
    "section",
    [
        {"method": ["ml", "boosting"], "steps": [5]},
        {"method": ["boosting"], "steps": [5, 50]},
        {"method": ["ml", "lasso"], "path_length": [5]},
        {"estimator": [{"method": "ml"}, {"method": "boosting", "steps": 5}]},
        {"goals.match": [[], ["rain"]]},  # its blanks leave the two with different matches
    ],
    ids=str,
)
def test_where_aic_is_unsound_the_default_is_a_held_out_score(section):
    matches = MATCHES.assign(rain=MATCHES["rain"].mask(MATCHES.index < 5), cup=MATCHES.index % 2)
    spec = {"data": {"missing": "drop"}, "model": {"goals": {"match": "cup"}}, "compare": section}
    result = compare(spec, matches)
    assert result.ranked_by == "rps"
    assert result.table["rps"].is_monotonic_increasing
