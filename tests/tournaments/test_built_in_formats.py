"""What the built-in formats need besides stages: rulings, dates, borrowed rounds and seasons."""

import pandas as pd
import pytest
import yaml

from cupcast.data.errors import InputError
from cupcast.tournaments import built_in_names, load_tournament, simulate, standings
from tests.cli.running import run
from tests.tournaments.official.made_up import certain, chances, pairings
from tests.tournaments.official.test_euro_2028_qualifying import GROUPS
from tests.tournaments.official.test_leagues import club, season
from tests.tournaments.toy_model import ToyModel

DATED = ["date", "team1", "team2", "goals1", "goals2"]


def written(folder, **keys):
    path = folder / "format.yaml"
    path.write_text(yaml.safe_dump(keys), encoding="utf-8")
    return path


@pytest.mark.parametrize("name", built_in_names())
def test_every_format_has_a_gender_and_explains_only_what_it_has(name):
    tournament = load_tournament(name)
    assert tournament.gender == ("women" if name.startswith("womens") else "men") or "example" in name
    assert set(tournament.format.meanings) <= {*tournament.outcomes, *(s.name for s in tournament.stages)}
    assert ("qualified" in tournament.outcomes) == ("qualifying" in name)
    assert tournament.headline == ("qualified" if "qualifying" in name else "champion")


@pytest.mark.parametrize(
    ("rows", "until", "points"),
    [
        ([("2027-03-02", "Ajax", "PSV", 1, 1)], None, 3),
        ([("2027-03-09", "Ajax", "Twente", 0, 0)], None, 3),
        ([("2027-03-09", "Ajax", "Twente", 0, 0)], "2027-03-02", 0),
        ([("2027-03-01", "Ajax", "Twente", 0, 0)], None, 0),
        ([("2027-03-01", "PSV", "Ajax", 0, 0)], None, 1),
    ],
)
def test_an_awarded_result_counts_once_the_file_has_reached_its_day(rows, until, points, tmp_path):
    format = written(
        tmp_path,
        groups={"League": ["Ajax", "PSV", "Twente"]},
        group_stage={"meetings": 2},
        awarded=[{"team1": "Ajax", "team2": "PSV", "score": "0-3", "date": "2027-03-02"}],
    )
    table = standings(format, pd.DataFrame(rows, columns=DATED), until).set_index("team")
    assert table["points"]["PSV"] == points


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"headline": "champions"}, "headline: there is no such column"),
        ({"awarded": [{"team1": "Peru", "team2": "Spain", "score": "3-0", "date": "2024-06-15"}]}, "awarded"),
    ],
)
def test_a_headline_or_an_award_must_name_what_is_there(keys, message, tmp_path):
    with pytest.raises(InputError, match=message):
        load_tournament(written(tmp_path, extends="euro-2024", **keys))


MARCH = pd.DataFrame(
    [
        ("2027-03-25", "Spain", "France", 2, 0, "UEFA Nations League"),
        ("2027-03-26", "Slovenia", "Denmark", 0, 1, "UEFA Nations League"),
        ("2027-03-28", "France", "Spain", 0, 0, "UEFA Nations League"),
        ("2027-06-09", "Spain", "England", 1, 0, "UEFA Nations League"),
    ],
    columns=[*DATED, "tournament"],
)


def test_of_the_nations_league_only_the_quarter_finals_count_towards_euro_2028():
    forecast = simulate("euro-2028-qualifying", ToyModel(), 400, played=MARCH)
    assert forecast.matches_played == 2
    with_a_fifth = forecast.group_opponents.query("opponent == 'Malta' and chance > 0")["team"]
    assert ("France" in set(with_a_fifth), "Spain" in set(with_a_fifth)) == (True, False)


def test_real_groups_may_name_the_quarter_finalists_or_their_placeholders(tmp_path):
    named = simulate(
        written(tmp_path, extends="euro-2028-qualifying", groups=GROUPS), ToyModel(), 20, played=MARCH
    )
    assert named.matches_played == 0
    assert not any("not built in" in text for text in named.tournament.assumptions)
    places = {"Spain": "winner 1", "France": "loser 1", "England": "winner 2", "Norway": "loser 2"}
    places |= {"Portugal": "winner 3", "Netherlands": "loser 3", "Germany": "winner 4", "Belgium": "loser 4"}
    groups = {
        name: [places.get(team, team).replace("er ", "er nations_league ") for team in teams]
        for name, teams in GROUPS.items()
    }
    waiting = simulate(
        written(tmp_path, extends="euro-2028-qualifying", groups=groups), ToyModel(), 20, played=MARCH
    )
    assert chances(waiting)["group"][["Spain", "France", "England"]].tolist() == ["G", "C", ""]


@pytest.mark.parametrize(("until", "played"), [("2026-06-30", 38), ("2026-07-01", 0)])
def test_between_two_seasons_the_new_one_counts_from_july(until, played):
    seasons = pd.concat([season(20, 2025), season(20, 2026)], ignore_index=True)
    assert set(standings("la-liga", seasons, until)["played"]) == {played}


def test_a_play_off_final_with_no_recorded_winner_does_not_hold_up_the_league():
    ties = [(6, 3, 0, 1), (5, 4, 0, 1), (3, 6, 1, 0), (4, 5, 1, 0), (3, 4, 1, 1)]
    days = pd.date_range("2026-05-10", periods=5, freq="3D")
    rows = [(day, club(a), club(b), *score) for day, (a, b, *score) in zip(days, ties, strict=True)]
    played = pd.concat([season(24, 2025), pd.DataFrame(rows, columns=DATED)], ignore_index=True)
    forecast = simulate("championship", ToyModel(), 400, played=played)
    assert certain(forecast, "promotion") == {club(1), club(2)}
    assert chances(forecast)["promotion"][[club(3), club(4)]].between(0.4, 0.6).all()
    assert len(pairings(forecast, "playoff_final")) == 1


def test_show_tells_how_earlier_seasons_differed():
    text = " ".join(run("tournaments", "show", "ligue-1", columns=200).stdout.split())
    assert "Before 2023-07-01 Clubs: 20" in text
    assert "(places 17 to 20). Without: Column relegation_playoff." in text
    assert load_tournament("champions-league").match_count == 189


def test_the_finals_of_euro_2028_take_their_real_groups_too(tmp_path):
    finals = {
        name: [*GROUPS[name][:2], *GROUPS[other][:2]] for name, other in zip("ABCDEF", "GHIJKL", strict=True)
    }
    format = written(
        tmp_path, extends="euro-2028-qualifying", groups=GROUPS, stages={"finals": {"groups": finals}}
    )
    table = chances(simulate(format, ToyModel(), 200))
    assert set(table.index[table["round_of_16"] > 0]) == {team for teams in finals.values() for team in teams}


def drawn_cup(folder, **draw):
    """Its first ties end level, and only the later pairings show who won them."""
    ties = [["Ajax", "AZ"], ["PSV", "NEC"], ["Twente", "Sparta"], ["Utrecht", "Vitesse"]]
    stages = [
        {"name": "first", "kind": "round", "ties": ties},
        {"name": "draw", "kind": "draw", "pots": [["winners first"]], "into": 2, **draw},
        {"name": "second", "kind": "round", "from": "draw", "order": "drawn", "home": True},
        {"name": "final", "kind": "round"},
    ]
    rows = [("2027-03-01", *tie, 1, 1) for tie in ties]
    rows += [("2027-04-01", "Twente", "Ajax", 1, 0), ("2027-04-02", "Vitesse", "PSV", 1, 0)]
    return written(folder, stages=stages), pd.DataFrame(rows, columns=DATED)


@pytest.mark.parametrize("draw", [{}, {"date": "2027-03-10"}])
def test_before_a_draw_later_pairings_show_the_winners_but_not_the_draw(draw, tmp_path):
    format, played = drawn_cup(tmp_path, **draw)
    forecast = simulate(format, ToyModel(), 200, played=played, until="2027-03-10")
    assert certain(forecast, "second") == {"Ajax", "PSV", "Twente", "Vitesse"}
    assert len(pairings(forecast, "second")) == 6
    assert forecast.matches.empty


def test_after_a_draw_its_ties_and_their_hosts_are_known_but_not_their_results(tmp_path):
    format, played = drawn_cup(tmp_path, date="2027-03-10")
    forecast = simulate(format, ToyModel(), 200, played=played, until="2027-03-11")
    assert forecast.matches[["team1", "team2"]].to_numpy().tolist() == [
        ["Twente", "Ajax"],
        ["Vitesse", "PSV"],
    ]
    assert len(pairings(forecast, "final")) == 4
