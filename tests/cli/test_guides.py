import re
import shlex
from itertools import permutations
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import cupcast
from cupcast.tournaments import find_situation, load_tournament
from tests.cli.running import run
from tests.made_up_results import made_up_results

ROOT = Path(__file__).parents[2]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


TEAMS = load_tournament("euro-2024").teams


@pytest.fixture
def made_up_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # Each group ends in the order listed, so that no lot is needed.
    euro = find_situation("euro-2024").open_matches
    groups = [
        (f"{each.day:%Y-%m-%d}", *(TEAMS[team] for team in sorted(each.teams)), 1, 0, True) for each in euro
    ]
    history = made_up_results(TEAMS)
    pd.concat([history, pd.DataFrame(groups, columns=history.columns)]).to_csv("results.csv", index=False)
    pairs = list(permutations(["Arsenal FC", *(f"Side {letter}" for letter in "ABCDEFGHIJKLMNOPQRS")], 2))
    season = pd.DataFrame(np.random.default_rng(1).permutation(pairs), columns=["team1", "team2"])
    season[["goals1", "goals2"]] = np.random.default_rng(2).poisson(1.4, (380, 2))
    season["date"] = pd.date_range("2024-08-16", "2025-05-25", 380).strftime("%Y-%m-%d")
    season.to_json("season.json", orient="records")


def follow(guide):
    """What each of the guide's commands prints, with fewer runs."""
    page, printed = ROOT / "docs" / guide, []
    for text in blocks(page, "csv"):
        Path("played.csv").write_text(text)
    for command in (line for block in blocks(page, "sh") for line in block.splitlines()):
        words = shlex.split(command)[1:]
        result = run(*words, *(["--runs", 3000] if words[0] == "simulate" else []))
        assert result.exit_code == 0, (command, result.stderr)
        printed.append(result.stdout)
    for shown in blocks(page, "text"):
        assert any(text.startswith(shown.splitlines()[0]) for text in printed), shown


def test_the_cup_guide_runs_as_written(made_up_files):
    follow("cup.md")
    assert pd.read_csv("before.csv")["champion"].sum() == pytest.approx(1)
    assert Path("calibration.png").read_bytes().startswith(b"\x89PNG")


def test_the_league_guide_runs_as_written(made_up_files):
    follow("league.md")
    assert Path("positions.png").read_bytes().startswith(b"\x89PNG")


def test_the_match_day_guide_runs_as_written(made_up_files):
    follow("match-day.md")
    assert "Sports desk" in Path("report.html").read_text(encoding="utf-8")


def test_the_python_page_runs_and_names_all_of_cupcast(made_up_files):
    page, names = ROOT / "docs/python.md", {}
    exec("\n".join(blocks(page, "python")), names)
    assert names["scenario"].assumed and len(names["forecast"].stakes) and names["unsure"].coefficient_draws
    assert set(cupcast.__all__) <= set(re.findall(r"\w+", page.read_text(encoding="utf-8")))


def test_the_readme_shows_the_real_table():
    (shown,) = blocks(ROOT / "README.md", "text")
    printed = run("simulate", "worldcup-2026").stdout

    def rows(text):
        found = re.findall(r"^(\w[\w ]*?) +[A-L]((?: +[\d.]+%){6})$", text, re.M)
        return {team: [float(cell.rstrip("%")) for cell in cells.split()] for team, cells in found}

    assert len(rows(shown)) >= 5
    for team, chances in rows(shown).items():
        assert rows(printed)[team] == pytest.approx(chances, abs=0.21)  # Monte Carlo error and rounding


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda p: p.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_a_league_says_what_it_learnt_from(made_up_files):
    season = pd.read_json("season.json")[:100]
    season.assign(xg1=season["goals1"] / 2 + 0.7, xg2=1.2).to_csv("xg.csv", index=False)
    command = ("simulate", "premier-league", "--runs", 100, "--played")
    printed = run(*command, "xg.csv", "--adjust", "Arsenal=5%", "-o", "page.html").stdout
    for text in (" ".join(printed.split()), Path("page.html").read_text(encoding="utf-8")):
        assert "Beside the goals, it learnt from xG." in text
    assert "Beside" not in run(*command, "season.json").stdout
