import pandas as pd
import pytest

from cupcast.core import Holdout, load_spec
from cupcast.core.evaluation.folds import plan_folds
from cupcast.data import InputError
from tests.core.evaluation.seasons import PLAIN, seasons

MATCHES = seasons()


def folds(matches=MATCHES, spec=PLAIN, **holdout):
    return plan_folds(load_spec(spec), matches, None, Holdout(**holdout)).folds


def test_by_default_the_later_seasons_are_scored(caplog):
    assert [(fold.name, len(fold.rows), str(fold.cut_off.date())) for fold in folds()] == [
        ("2021", 56, "2021-08-07"),
        ("2022", 56, "2022-08-06"),
    ]
    assert "too early" in caplog.text


@pytest.mark.parametrize("by", ["matchday", ["season", "matchday"], "week", "day", "Date"])
def test_a_match_day_belongs_to_one_season_whatever_the_order_of_the_file(by):
    found = folds(MATCHES.sample(frac=1, random_state=0), by=by, since="2021-01-01")
    assert [fold.cut_off for fold in found] == list(MATCHES["date"].unique()[14:])
    assert {len(fold.rows) for fold in found} == {4}
    assert len({fold.name for fold in found}) == 28


def test_a_week_keeps_a_monday_match_with_its_weekend():
    matches = MATCHES.assign(date=MATCHES["date"] + pd.to_timedelta(MATCHES.index % 4 - 1, "D"))
    assert {len(fold.rows) for fold in folds(matches, by="week")} == {4}


def test_without_dates_numbers_give_the_order():
    first, second = folds(MATCHES.drop(columns="date"))
    assert (first.known.sum(), second.known.sum()) == (56, 112)
    assert not second.known[second.rows].any()


def test_random_folds_score_every_pair_of_counts_once():
    found = folds(MATCHES[["goals1", "goals2"]])
    assert len(found) == 10
    assert sorted(row for fold in found for row in fold.rows) == list(range(168))
    assert all(fold.known.sum() == 168 - len(fold.rows) and not fold.known[fold.rows].any() for fold in found)


def test_conditions_replace_the_specs_on_the_same_column_and_join_the_others():
    spec = {"data": {"where": {"Season": 2020, "matchday": {"max": 5}}}}
    (fold,) = folds(spec=spec, where={"season": 2022})
    assert (fold.name, len(fold.rows)) == ("2022", 20)


@pytest.mark.parametrize("days_later", [0, 1])
def test_a_test_file_in_another_time_zone_does_not_leak_its_opening_matches(days_later):
    test = MATCHES[MATCHES["season"] == 2022]
    (fold,) = folds(test=test.assign(date=test["date"] + pd.Timedelta(days=days_later)))
    assert fold.cut_off == test["date"].min()


@pytest.mark.parametrize(
    ("matches", "holdout", "said"),
    [
        (MATCHES, {"by": "seasn"}, "Did you mean 'season'"),
        (MATCHES, {"by": "1"}, "random folds"),
        (MATCHES, {"where": {"team1": "Ashbee"}}, "`where=` team1: .*'Ashby'"),
        (MATCHES, {"since": "2030-01-01"}, "No match is left"),
        (MATCHES, {"test": MATCHES, "leave_out": True}, "no `leave_out=`"),
        (MATCHES.head(56), {"by": "season"}, "shorter periods"),
        (MATCHES.assign(season=None), {"by": "season"}, "No period"),
        (MATCHES.drop(columns="date"), {"by": "team1"}, "use `leave_out=`"),
        (MATCHES.assign(date=MATCHES["date"].mask(MATCHES.index == 4)), {}, "row 5: the match has no date"),
    ],
)
def test_mistakes(matches, holdout, said):
    with pytest.raises(InputError, match=said):
        folds(matches, **holdout)
