"""What the report says, read from its HTML."""

import html
import json
import re

import pandas as pd
import pytest

from cupcast.cli.forecast.report import Presentation, report_page
from cupcast.cli.tournament_options import EMBEDDED
from cupcast.tournaments import forecast
from tests.cli.report import pages
from tests.cli.running import run
from tests.tournaments.toy_model import ToyModel

CUP = {
    "ratings": "none",
    "knockout": [
        {"name": "semi_final", "ties": [["Aa", "Bb"], ["Cc", "Dd"]], "legs": 2},
        {"name": "final"},
    ],
}


def text_of(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def part(page, name, tag="section"):
    return text_of(re.search(rf'<{tag} id="{name}">.*?</{tag}>', page, re.DOTALL)[0])


def sections(page):
    return re.findall(r'<section id="(\w+)"', page)


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("before", "survival matches groups bracket team method"),
        ("during", "survival matches groups bracket days team results method"),
        ("league", "survival matches groups team results method"),
        ("qualifying", "survival matches groups bracket team results method"),
    ],
)
def test_each_kind_gets_its_sections_in_one_small_file(kind, expected):
    page = pages.page(kind)
    assert sections(page) == expected.split()
    assert not re.search(r"https?:|src=|url\(|@import|<link|\bnan\b|\bNone\b|<NA>|NaT|\$[a-z]", page)
    assert len(page.encode()) < 600_000
    assert set(re.findall(r'href="#([^"]*)"', page)) <= set(re.findall(r' id="([^"]*)"', page))


def test_a_world_cup_on_its_last_group_day_is_under_600_kb():
    groups = pages.presentation("before").forecast.survival.groupby("group")["team"].agg(list)
    made = forecast(
        "worldcup-2026", played=pages.results(groups, 2, "2026-06-11"), runs=pages.RUNS, show="all"
    )
    assert len(report_page(Presentation(made, "de"), days=True).encode()) < 600_000


def test_the_top_dates_the_page_and_marks_a_scenario(tmp_path):
    pages.euro_results().to_csv(played := tmp_path / "played.csv", index=False)
    match = pages.presentation("during").forecast.matches.iloc[0]
    options = ["--until", "2024-06-24", "--given", f"{match.team1} 2-1 {match.team2}", "--runs", 500]
    options += ["--title", "Who <b>wins</b>?", "--byline", "By A & B", "-o", tmp_path / "page.html"]
    assert run("simulate", "euro-2024", "--played", played, *options).exit_code == 0
    page = (tmp_path / "page.html").read_text("utf-8")
    top = text_of(re.search("<header>.*</header>", page, re.DOTALL)[0])
    assert top.startswith("Scenario Who <b>wins</b>? As of 24 June 2024, after 24 of 51 matches By A & B")
    assert f"assumes these results: {match.team1} 2–1 {match.team2}." in top
    assert "assumed" in part(page, "results")
    assert "Scenario" not in pages.page("before")


def test_a_league_shows_real_points_apart_from_expected_ones():
    page, made = pages.page("league"), pages.presentation("league").forecast
    leader = made.survival.iloc[0]
    assert f"{leader.team} 33 {leader.points} {leader.expected_points:.0f}" in part(page, "survival")
    assert "Relegation Down 18th–20th" in part(page, "survival")
    assert "Chances by final points" in part(page, "team")


def test_the_tables_mark_who_is_through_or_out():
    tables, made = part(pages.page("during"), "groups"), pages.presentation("during").forecast
    for status, word in [("through", "weiter"), ("out", "raus")]:
        assert tables.split().count(word) == (made.standings["status"] == status).sum()
    assert "weiter" in tables


def test_played_ties_show_their_score_and_the_champion_is_named():
    legs = [("Aa", "Bb", 2, 0), ("Bb", "Aa", 1, 0), ("Cc", "Dd", 1, 0), ("Dd", "Cc", 1, 0)]
    played = pd.DataFrame(legs, columns=["team1", "team2", "goals1", "goals2"])
    played.loc[3, ["et_goals1", "et_goals2", "pens1", "pens2"]] = [1, 1, 4, 3]
    page = report_page(Presentation(forecast(pages.tournament(CUP), ToyModel(), played=played, runs=500)))
    assert "Aa 2 Bb 1 Cc 2 (3) Dd 2 (4)" in part(page, "bracket")
    assert "100%" not in part(page, "bracket")
    assert "Champion in this bracket" in part(page, "bracket")
    assert "may differ from the title favourite" in part(page, "bracket")
    assert "Dd 2–1 Cc aet, 4–3 on penalties" in part(page, "results")
    assert "groups" not in sections(page)


def test_columns_say_what_they_mean():
    undrawn = report_page(Presentation(forecast("euro-2028", runs=300)))
    assert "the team's place within its own group" in part(undrawn, "groups")
    skipping = report_page(Presentation(forecast("champions-league-example", ToyModel(), runs=300)))
    assert "Play-off or beyond" in part(skipping, "survival")
    assert "they do not play in it" in part(skipping, "survival")


def test_a_pick_holds_the_stakes_of_every_team_that_it_moves():
    page, made = pages.page("before"), pages.presentation("before").forecast
    picks = json.loads(re.search('<script type="application/json">(.*?)</script>', page)[1])
    stakes = made.for_people("stakes").set_index(["team1", "team2", "team", "stage"])
    first, second = stakes.index[0][:2]
    pick = picks[f"if-{first}-v-{second}-draw".lower().replace(" ", "-")]
    cells = [(int(row), cell) for row, cells in pick["rows"].items() for cell in cells]
    assert len(cells) > 4
    for row, (column, share, *_) in cells:
        expected = stakes["if_draw"][first, second, made.survival["team"][row], made.stages[column]]
        assert float(share) == pytest.approx(expected, abs=1e-4)


def test_addresses_use_names_and_are_the_same_in_every_language():
    assert (
        "<h3>Deutschland</h3>"
        in re.search('id="team-germany">(.*?)</article>', pages.page("during"), re.S)[1]
    )
    alike = CUP | {
        "knockout": [{"name": "semi_final", "ties": [["A/B", "A+B"], ["東京", "?"]]}, {"name": "final"}]
    }
    page = report_page(Presentation(forecast(pages.tournament(alike), ToyModel(), runs=300)))
    assert set(re.findall('<article id="team-(.*?)"', page)) == {"a-b", "a-b_", "東京", "team"}


def test_the_method_is_for_readers():
    method = part(pages.page("before"), "method")
    assert "4,000 times" in method
    assert not re.search(r"(?i)coefficient|seed|first match|\d{4}-\d\d-\d\d", method)


@pytest.mark.parametrize("table", EMBEDDED)
def test_one_table_can_stand_alone(table):
    page = report_page(pages.presentation("during"), embed=table, days=True)
    assert len(sections(page)) == 1
    assert "Spanien" in text_of(page)
    assert not re.search("<nav|<a |<button", page)


def test_a_table_to_embed_is_checked_before_the_work(tmp_path):
    def error(*words):
        return run("simulate", "euro-2024", *words).stderr

    assert "Did you mean 'bracket'?" in error("--embed", "brackt", "-o", tmp_path / "a.html")
    assert "-o bracket.html" in error("--embed", "bracket")
    assert "needs results" in error("--embed", "days", "-o", tmp_path / "a.html")
