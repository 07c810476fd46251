import numpy as np
import pandas as pd
import pytest

from cupcast.data import InputError, read_matches
from cupcast.data.match_arrays import FEW_ROWS, MatchArrays


def league(rows):
    rng = np.random.default_rng(1)
    names = np.array(["Zenit", "Ajax", "Örebro", "Milan"])
    first = rng.integers(4, size=rows)
    teams = {"team1": names[first], "team2": names[(first + rng.integers(1, 4, size=rows)) % 4]}
    return read_matches(pd.DataFrame({**teams, "goals1": 1, "goals2": 0, "neutral": first == 0}))


@pytest.mark.parametrize("rows", [FEW_ROWS, FEW_ROWS + 1])
@pytest.mark.parametrize("kind", [str, object, "category"])
def test_teams_are_numbered_alike_in_any_table(rows, kind):
    matches = league(rows).astype({"team1": kind, "team2": kind})
    names, sides = MatchArrays(matches).teams
    assert names == ["Ajax", "Milan", "Zenit", "Örebro"]
    assert np.array(names)[sides].tolist() == [matches["team1"].tolist(), matches["team2"].tolist()]


@pytest.mark.parametrize("rows", [FEW_ROWS, FEW_ROWS + 1])
def test_a_team_that_was_blanked_after_reading_is_found(rows):
    matches = league(rows)
    matches.loc[3, "team2"] = None
    with pytest.raises(InputError, match="team2"):
        read_matches(matches)


def test_home_sides_follow_their_rows_and_leave_the_given_table_alone():
    matches = league(20)
    taken = MatchArrays(matches).take(np.arange(20) >= 5)
    assert taken.table["home_side"].tolist() == (1 - matches["neutral"][5:]).tolist()
    assert "home_side" not in matches
