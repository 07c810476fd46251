import numpy as np
import pandas as pd
import pytest

from cupcast.data import DataSpec, InputError, locate, read_matches

HEADER = "date,team1,team2,goals1,goals2\n"


def test_two_encodings_give_one_team(save):
    first = save((HEADER + "2021-08-01,Münster,A,1,0\n").encode("utf-8-sig"), "a.csv")
    second = save((HEADER + "2022-08-01,Münster,B,1,0\n").encode("latin-1"), "b.csv")
    matches = read_matches([first, second])
    assert matches["team1"].tolist() == ["Münster", "Münster"]
    assert locate(matches, [0, 1]) == "a.csv line 2 and b.csv line 2"


def test_spellings_and_aliases_become_one_readable_name(read):
    text = "team1,team2,host\nTÜRKIYE,Gladbach,turkey\nturkey ,M'gladbach,Peru\nTürkiye,gladbach,\n"
    matches = read(text, aliases={"Gladbach": "Mönchengladbach", "M'gladbach": "Mönchengladbach"})
    assert set(matches["team1"]) == {"Türkiye"} and set(matches["team2"]) == {"Mönchengladbach"}
    assert matches["host"].tolist()[:2] == ["Türkiye", "Peru"]


def test_names_stay_text(read):
    names = ["=1+1", "<script>", "[red]x", "50% & $x_", "a|b", "NO", "None", "1860", "true"]
    assert read("team1,team2\n" + "".join(f"{name},B\n" for name in names))["team1"].tolist() == names


def test_the_same_date_and_teams_twice_is_noted_and_kept(read, caplog):
    assert len(read(HEADER + "2022-01-01,A,B,2,1\n2022-01-02,A,B,0,0\n2022-01-01,A,B,1,2\n")) == 3
    assert "m.csv lines 2, 4" in caplog.text


def test_a_file_given_twice_or_an_overlap_counts_once(save, caplog):
    undated = save("team1,team2,goals1,goals2\nA,B,1,0\nA,B,1,0\n")
    assert len(read_matches([undated, undated])) == 2
    first = save(HEADER + "2022-01-01,A,B,2,1\n2022-01-02,A,C,0,0\n", "a.csv")
    second = save(HEADER + "2022-01-01,B,A,1,2\n2022-01-03,B,C,0,0\n", "b.csv")
    assert read_matches([first, second])["date"].dt.day.tolist() == [1, 2, 3]
    assert "left out b.csv line 2" in caplog.text


def test_files_with_different_columns_stack(save):
    first = save("team1,team2,goals1,goals2,x,round\nA,B,1,0,2.5,1\n", "a.csv")
    matches = read_matches([first, save("Home,Away,Result,Round\nB,A,0:3,Final\n", "b.csv")])
    assert matches["goals2"].tolist() == [0, 3] and matches["round"].tolist() == ["1", "Final"]
    np.testing.assert_array_equal(matches["x"], [2.5, np.nan])


@pytest.mark.parametrize(
    "text", [HEADER + "2022-01-01,A,B,NA,NA\n", HEADER + "2022-01-01,A,B,,\n", "home,away\nA,B\n"]
)
def test_a_row_without_a_score_is_a_fixture(read, text):
    assert read(text)[["goals1", "goals2"]].isna().to_numpy().tolist() == [[True, True]]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("A,B,1.9,0", "goals1 is '1.9'"),
        ("A,B,0,-1", "goals2 is '-1'"),
        ("A,B,P-P,", "goals1 is 'P-P'"),
        ("A,B,inf,0", "goals1 is 'inf'"),
        ("A,B,1,", "only one of goals1 and goals2"),
        (",B,1,0", "team1 is blank"),
        ("A,nan,1,0", "team2 is blank"),
        ("USA,United States,1,0", "'USA' cannot play itself"),
    ],
)
def test_a_wrong_row_is_named_by_its_line(read, row, message):
    with pytest.raises(InputError, match=f"m.csv line 3: {message}"):
        read(f"team1,team2,goals1,goals2\nC,D,1,0\n{row}\n")


def test_extra_time_and_penalties_are_kept_apart_from_the_score(read):
    header = "team1,team2,goals1,goals2,et_goals1,et_goals2,pens1,pens2\n"
    columns = ["goals1", "goals2", "et_goals1", "shootout_winner"]
    assert read(header + "A,B,1,1,1,1,3,4\n")[columns].iloc[0].tolist() == [1, 1, 1, 2]
    assert read(header + "A,B,2,2,1,1,3,4\n", extra_time_included=True)[columns].iloc[0].tolist() == [
        1,
        1,
        1,
        2,
    ]
    with pytest.raises(InputError, match="line 2: the penalties are level"):
        read(header + "A,B,1,1,0,0,4,4\n")


def test_a_score_in_one_cell(read):
    matches = read("home,away,result\nA,B,3 - 3\nA,C,2:1\nA,D,1–1 (3-4 pens)\nA,E,\nA,F,-\n")
    np.testing.assert_array_equal(matches["goals2"], [3, 1, 1, np.nan, np.nan])
    np.testing.assert_array_equal(matches["shootout_winner"], [np.nan, np.nan, 2, np.nan, np.nan])
    with pytest.raises(InputError, match="line 2: '2-1-0' is not a score"):
        read("home,away,result\nA,B,2-1-0\n")


def test_beside_team1_home_is_only_a_covariate(read):
    assert read("home,team1,team2\n1,A,B\n")[["team1", "home"]].iloc[0].tolist() == ["A", 1]


def test_a_mapping_names_columns_and_its_mistakes_are_explained(read):
    text = "Wir,Sie,Plus,Minus\nA,B,3,1\n"
    columns = {"team1": "wir", "team2": "Sie", "goals1": "Plus", "goals2": "Minus"}
    assert read(text, columns=columns).iloc[0, :4].tolist() == ["A", "B", 3, 1]
    for mapping, message in [
        ({}, "no column for team1 or team2.*columns={'team1': 'Wir', 'team2': 'Sie', 'goals1': 'Plus'"),
        (columns | {"goals1": "Pluss"}, "no column 'Pluss'.*'Plus'"),
        ({"Wir": "team1"}, "wrong way round"),
    ]:
        with pytest.raises(InputError, match=message):
            read(text, columns=mapping)


def test_paired_counts_need_no_teams(read):
    matches = read("tea,coffee\n120,310\n", columns={"goals1": "tea", "goals2": "coffee"})
    assert "team1" not in matches and matches["goals2"].tolist() == [310]


def test_reading_twice_changes_nothing_but_an_edit_is_checked(read):
    spec = DataSpec(extra_time_included=True, columns={"team1": "Wir"})
    matches = read(
        "Wir,team2,goals1,goals2,et_goals1,et_goals2\nA,B,2,1,1,0\nB,C,0,0,,\n", **spec.model_dump()
    )
    pd.testing.assert_frame_equal(read_matches(matches, spec), matches)
    pd.testing.assert_frame_equal(read_matches(matches.set_axis([5, 9]), spec), matches)
    assert read_matches(matches.assign(team1=["A", "b"]), spec)["team1"].tolist() == ["A", "B"]
    with pytest.raises(InputError, match=r"m.csv line 3: goals1 is '1.9'"):
        read_matches(matches.assign(goals1=[1, 1.9]), spec)


@pytest.mark.parametrize(("window", "noted"), [(365, False), (800, True)])
def test_a_repeat_from_before_the_window_is_not_noted(read, caplog, window, noted):
    rows = "date,team1,team2,goals1,goals2\n2020-01-01,A,B,2,1\n2020-01-01,A,B,1,2\n2022-01-01,A,B,0,0\n"
    assert len(read(rows, window_days=window)) == 3
    assert ("come twice" in caplog.text) == noted


@pytest.mark.parametrize("units", [",,,goals,goals", "yyyy-mm-dd,name,name,(n),(n)"])
def test_a_row_of_units_is_named_as_one(read, units):
    with pytest.raises(InputError, match=r"line 2: .* a row of units"):
        read(f"date,team1,team2,goals1,goals2\n{units}\n2020-01-01,A,B,2,1\n")


def test_a_shoot_out_s_winner_by_name_or_number(read):
    rows = "team1,team2,goals1,goals2,shootout_winner\nA,Turkey,1,1,türkiye\nA,B,0,0,1\nA,B,1,0,\n"
    assert read(rows)["shootout_winner"].fillna(0).tolist() == [2, 1, 0]
    with pytest.raises(InputError, match="line 5: shootout_winner should be one of the two teams"):
        read(rows + "A,B,2,2,Turkey\n")
