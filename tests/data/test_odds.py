import numpy as np
import pandas as pd
import pytest

from cupcast.data import InputError, read_covariates, read_title_odds
from cupcast.data.odds import check_book

ODDS = ["odds_win1", "odds_draw", "odds_win2"]
TEAMS = ["Spain", "France", "Brazil", "Italy"]


def book(prices, header="outright_odds"):
    return f"team;{header}\n" + "".join(
        f"{team};{price}\n" for team, price in zip(TEAMS, prices, strict=True)
    )


@pytest.mark.parametrize(
    "prices",
    [
        ["2", "4", "6", "10"],
        ["2,0", "4,0", "6,0", "10,0"],
        ["+100", "+300", "+500", "+900"],
        ["-100", "300", "500", "900"],
        ["−100", "300", "500", "900"],
        ["100", "300", "500", "900"],
        ["EVEN", "+300", "+500", "900"],
        ["1/1", "3/1", "5/1", "9/1"],
        ["evens", "6-2", "5 to 1", "18 / 2"],
        ["50%", "25 %", "16.66667%", "10%"],
        ["0.5", "0.25", "0.1666667", "0.1"],
    ],
)
def test_title_odds_in_every_notation(save, prices):
    for table in (read_covariates(save(book(prices))), read_title_odds(save(book(prices, "Odds")))):
        np.testing.assert_allclose(table["outright_odds"], [2, 4, 6, 10], rtol=1e-6)
        pd.testing.assert_frame_equal(read_covariates(table), table)


def test_long_shots_alone_stay_decimal_and_a_covariate_called_odds_stays_as_it_is(save):
    assert read_title_odds(save(book([151, 501, 1001, 2001])))["outright_odds"].tolist() == [
        151,
        501,
        1001,
        2001,
    ]
    assert read_covariates(save(book([0.5, -2, "+3", "10%"], "odds")))["odds"].tolist() == [0.5, -2, 3, 0.1]


@pytest.mark.parametrize(
    ("prices", "message"),
    [
        (["1/1", "3", "5/1", "9/1"], "line 3: among fractions, '3' could be"),
        (["1/1", "03-Jan", "5/1", "9/1"], "line 3: outright_odds is '03-Jan'"),
        (["+100", "+30", "+500", "+900"], r"line 3: outright_odds is '\+30'"),
        (["2", "0.5", "6", "10"], "line 3: outright_odds is 0.5"),
        (["50%", "0%", "20%", "30%"], "line 3: outright_odds is '0%'"),
    ],
)
def test_what_cannot_be_odds_is_named(save, prices, message):
    with pytest.raises(InputError, match=message):
        read_covariates(save(book(prices)))


def test_a_book_that_cannot_be_one_is_refused():
    check_book(np.array([2, 4, 6, 10.0]), "f")
    check_book(np.array([49, 25, 16, 10.0]), "f", whole=False)
    for odds, total in [([49, 25, 16, 10], "22%"), ([1.1, 1.2, 1.3, 1.4], "323%")]:
        with pytest.raises(InputError, match=f"sum to {total}"):
            check_book(np.array(odds), "f")


@pytest.mark.parametrize("headers", [",".join(ODDS), "OddsHome,OddsDraw,OddsAway", "odds_1,odds_x,odds_2"])
@pytest.mark.parametrize(
    "prices",
    [
        "1.6,4,5",
        "3/5,3/1,4/1",
        "-166.6667,+300,+400",
        "-166.6667,300,400",
        "160,400,500",
        "62.5%,25%,20%",
        "62.5,25,20",
        ".625,.25,.2",
    ],
)
def test_match_odds_in_every_notation(read, headers, prices):
    odds = read(f"team1,team2,{headers}\nA,B,{prices}\nB,A,,,\n")[ODDS]
    np.testing.assert_allclose(odds, [[1.6, 4, 5], [np.nan] * 3], rtol=1e-6)


def test_american_match_odds_with_and_without_signs_in_one_file(read):
    odds = read(f"team1,team2,{','.join(ODDS)}\nA,B,-200,+300,+500\nB,A,150,+220,190\n")[ODDS]
    np.testing.assert_allclose(odds, [[1.5, 4, 6], [2.5, 3.2, 2.9]])


def test_match_odds_that_are_no_book_are_refused(read):
    with pytest.raises(InputError, match="cannot be the odds of one match"):
        read(f"team1,team2,{','.join(ODDS)}\nA,B,9,9,9\n")
