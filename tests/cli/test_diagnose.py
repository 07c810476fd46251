import io
import json

import pandas as pd
import pytest

from tests.cli.running import run
from tests.core.diagnostics.simulated import league


@pytest.fixture(scope="module")
def matches(tmp_path_factory):
    path = tmp_path_factory.mktemp("diagnose") / "league.csv"
    league(1, "draws", seasons=2).to_csv(path, index=False)
    return path


def test_it_ends_by_saying_what_to_try(matches):
    shown = run("diagnose", "league", "--matches", matches).stdout
    assert "each forecast from the earlier ones" in " ".join(shown.split())
    assert "There are too many draws" in shown.split("The most surprising scores")[1]


@pytest.mark.parametrize(
    ("name", "columns", "rows"),
    [
        ("tests", ["test", "statistic", "p_value", "df"], 6),
        ("residuals", ["date", "team1", "team2", "goals1", "goals2", "mean1", "mean2", "residual1"], 760),
        ("outcomes", ["outcome", "observed", "expected"], 3),
    ],
)
def test_csv_holds_the_table_that_is_asked_for(matches, name, columns, rows):
    shown = run("diagnose", "league", "--matches", matches, "--show", name, "--format", "csv").stdout
    frame = pd.read_csv(io.StringIO(shown))
    assert (frame.columns.tolist()[: len(columns)], len(frame)) == (columns, rows)


def test_files_hold_the_verdict_and_the_pictures(matches, tmp_path):
    files = [tmp_path / "checks.json", tmp_path / "checks.svg", tmp_path / "checks.tex"]
    run("diagnose", "league", "--matches", matches, "--show", "all", *(f"--output={path}" for path in files))
    assert "too many draws" in files[2].read_text().split(r"\end{longtable}")[-1]
    assert "{tabular}{}" not in files[2].read_text()
    record = json.loads(files[0].read_text())
    assert record["basis"] == "one step ahead" and "draws" in record["verdict"][0]["finding"]
    assert {"tests", "outcomes", "scores", "surprises", "rootogram", "residuals"} <= record.keys()
    assert all(title in files[1].read_text() for title in ("Quantile residuals", "Rootogram of side 2"))


def test_compare_shows_its_tests(matches, tmp_path):
    (tmp_path / "spec.yaml").write_text("compare: {diagonal_inflation: [false, true]}")
    shown = run("compare", tmp_path / "spec.yaml", "--matches", matches).stdout
    assert shown.split("Tests against the best")[1].split("smaller")[1].split()[1] == "<0.001"
