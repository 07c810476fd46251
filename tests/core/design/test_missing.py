import numpy as np
import pandas as pd
import pytest

from cupcast import InputError, fit, read_matches
from cupcast.core.design.missing import settle_missing
from cupcast.core.design.model_frame import Need

GAPS = "team1,team2,x1,x2,kind\nA,B,1,2,cup\nC,A,,6,cup\nB,A,2,4,\n"
X, KIND = Need("x", True, ("x1", "x2")), Need("kind", False, ("kind",))


@pytest.fixture
def read(tmp_path):
    def matches(text):
        (tmp_path / "m.csv").write_text(text)
        return read_matches(tmp_path / "m.csv")

    return matches


def test_missing_values_stop_drop_or_fill(read, caplog):
    matches = read(GAPS)
    with pytest.raises(InputError, match=r"x1 missing in 1 of 3 matches \(for C\): .*line 3.*data.missing"):
        settle_missing(matches, [X], "stop")
    assert settle_missing(matches, [X], "drop")[0]["team1"].tolist() == ["A", "B"]
    assert "m.csv line 3. Left those matches out" in caplog.text
    filled, fills = settle_missing(matches, [X, KIND], "fill")
    assert fills == {"x1": 3, "x2": 3, "kind": "cup"}
    assert filled["x1"].tolist() == [1, 3, 2] and matches["x1"].isna().any()
    assert filled["kind"].tolist() == ["cup"] * 3
    assert "A typical value, 3, stands in for x: there is none for C in" in caplog.text


@pytest.mark.parametrize("cell", ["about 3", "#DIV/0!", "inf", "3m"])
def test_a_stray_cell_does_not_turn_numbers_into_categories(read, cell):
    with pytest.raises(InputError, match=f"line 3: x1 is '{cell}'"):
        settle_missing(read(GAPS.replace("A,,", f"A,{cell},")), [X], "fill")


def test_a_fixture_is_filled_as_the_fitted_matches_were(caplog):
    rng = np.random.default_rng(1)
    matches = pd.DataFrame({"team1": "A", "team2": "B", "kind": np.resize(["cup", "cup", "league"], 90)})
    for side in "12":
        matches[f"x{side}"], matches[f"goals{side}"] = rng.normal(size=90), rng.poisson(1.3, 90)
    model = fit({"data": {"missing": "fill"}, "model": {"goals": {"own": ["x"], "match": ["kind"]}}}, matches)
    fixture = pd.DataFrame({"team1": ["A"], "team2": "B", "x2": 1.0})
    blank = model.predict(fixture.assign(x1=np.nan, kind=np.nan))
    typical = model.predict(fixture.assign(x1=matches[["x1", "x2"]].to_numpy().mean(), kind="cup"))
    pd.testing.assert_frame_equal(blank, typical)
    assert "stands in for x: there is none for A" in caplog.text
    assert "'cup', stands in for kind" in caplog.text
