import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cupcast.data import InputError, join_covariates, read_covariates

START = pd.Timestamp(2020, 1, 1)


@pytest.fixture
def join(save, read):
    def values(matches, covariates):
        joined = join_covariates(read(matches), read_covariates(save(covariates, "c.csv")), ["x"])
        return joined[["x1", "x2"]].fillna(-1).to_numpy().tolist()

    return values


@given(
    st.dictionaries(
        st.tuples(st.sampled_from("ABC"), st.integers(0, 12)), st.sampled_from([1, 2, 3, np.nan]), min_size=1
    ),
    st.lists(st.tuples(st.sampled_from("ABD"), st.integers(0, 15)), min_size=1),
)
def test_as_of_agrees_with_looking_through_the_rows(known, asked):
    def look_up(team, day):
        days = [when for who, when in known if who == team and 0 <= day - when <= 5]
        return known[team, max(days)] if days else np.nan

    covariates = pd.DataFrame(
        [(team, START + pd.Timedelta(days=day), x) for (team, day), x in known.items()],
        columns=["team", "as_of", "x"],
    )
    matches = pd.DataFrame(
        [(team, "C", START + pd.Timedelta(days=day)) for team, day in asked],
        columns=["team1", "team2", "date"],
    )
    joined = join_covariates(matches, read_covariates(covariates), ["x"], max_age_days=5)
    expected = [[look_up(team, day), look_up("C", day)] for team, day in asked]
    np.testing.assert_array_equal(joined[["x1", "x2"]], expected)


def test_edition_comes_first_but_a_value_dated_after_kick_off_is_never_used(join):
    covariates = (
        "edition,as_of,team,x\neuro-2020,2010-01-01,Türkiye,1\n"
        "other,2021-01-01,Türkiye,2\neuro-2020,2021-06-12,Italy,3\n"
    )
    assert join("edition,date,team1,team2\nEURO 2020,2021-06-11,Turkey,Italy\n", covariates) == [[1, -1]]


def test_year_then_team_alone(join):
    covariates = "Country;Year;X\nA;2020;1,5\nA;2021;2\nB;2021;3\n"
    assert join("date,team1,team2\n2020-05-20,A,B\n2021-05-20,A,B\n", covariates) == [[1.5, -1], [2, 3]]
    assert join("year,team1,team2\n2021,B,A\n", covariates) == [[3, 2]]
    assert join("team1,team2\nB,A\n", "team,x\nA,1\nB,2\nA,1\n") == [[2, 1]]


def test_an_undated_fixture_takes_the_latest_value_but_an_undated_result_cannot(join):
    covariates = "team,as_of,x\nA,2021-01-01,2\nA,2020-01-01,1\n"
    assert join("team1,team2\nA,B\n", covariates) == [[2, -1]]
    with pytest.raises(InputError, match="line 2: the match has no date"):
        join("team1,team2,goals1,goals2\nA,B,1,0\n", covariates)


@pytest.mark.parametrize(
    ("covariates", "message"),
    [
        ("team,x\nUSA,1\nB,5\nUnited States,2\n", "c.csv lines 2, 4: 'USA' has two sets"),
        ("team,x\nA,1\nB,(5)\n", r"c.csv line 3: x is '\(5\)'"),
        ("team,xx\nA,1\n", "c.csv has no column 'x'.*'xx'"),
        ("side,x\nA,1\n", "c.csv has no column 'team'"),
    ],
)
def test_mistakes_are_explained(join, covariates, message):
    with pytest.raises(InputError, match=message):
        join("team1,team2\nA,B\n", covariates)


@given(st.data())
def test_the_dated_join_agrees_with_a_search_by_hand(data):
    days = st.integers(0, 9).map(lambda day: pd.Timestamp(2020, 1, 1 + day))
    values = data.draw(st.lists(st.tuples(st.sampled_from("AB"), days), min_size=1, unique=True))
    fixtures = data.draw(st.lists(st.tuples(st.sampled_from("ABC"), days), min_size=1))
    table = pd.DataFrame(values, columns=["team", "as_of"]).assign(x=range(len(values)))
    matches = pd.DataFrame(fixtures, columns=["team1", "date"]).assign(team2="Z")
    joined = join_covariates(matches, read_covariates(table), ["x"], max_age_days=3)
    for (team, day), found in zip(fixtures, joined["x1"].fillna(-1), strict=True):
        known = [
            (as_of, x)
            for x, (name, as_of) in enumerate(values)
            if name == team and 0 <= (day - as_of).days <= 3
        ]
        assert found == max(known, default=(day, -1))[1]
