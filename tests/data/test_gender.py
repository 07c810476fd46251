import pandas as pd
import pytest

from cupcast.data import InputError, read_matches
from cupcast.data.gender import gender_of
from tests.shared_files import shared

MEN = ("2022-12-18", "France", "Argentina", 3, 3)
WOMEN = ("2019-07-07", "USA", "Netherlands", 2, 0)
NEITHER = ("2019-07-07", "Argentina", "France", 1, 0)


def matches(*rows, **columns):
    frame = pd.DataFrame(rows, columns=["date", "team1", "team2", "goals1", "goals2"])
    return read_matches(frame.assign(**columns))


def test_a_final_tells_in_either_order_and_any_spelling():
    assert gender_of(matches(NEITHER, MEN)) == "men"
    assert gender_of(matches(NEITHER, WOMEN)) == "women"
    assert gender_of(matches(NEITHER)) is None
    assert gender_of(matches(NEITHER, competition="Frauen-Bundesliga")) == "women"


def test_a_mixture_is_refused():
    with pytest.raises(InputError, match=r"mix men's teams \(France v Argentina on 2022-12-18"):
        gender_of(matches(MEN, WOMEN))


@pytest.mark.parametrize(("folder", "gender"), [("internationals", "men"), ("women", "women")])
def test_any_two_recent_years_of_a_public_file_are_enough(folder, gender):
    results = read_matches(shared(f"data/{folder}/results.csv"))[["date", "team1", "team2"]]
    assert gender_of(results) == gender
    for year in range(2010, 2026):
        assert gender_of(results[results["date"].dt.year.isin([year, year + 1])]) == gender
