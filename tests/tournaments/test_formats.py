import re
from pathlib import Path

import numpy as np
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from cupcast.data import InputError, validate
from cupcast.tournaments import Format, default_ratings, load_tournament, simulate
from cupcast.tournaments.competition import build_tournament
from cupcast.tournaments.ranking.tie_breakers import BY_MATCH, BY_TEAM
from tests.tournaments.small_formats import FORMATS, tournament_from
from tests.tournaments.toy_model import ToyModel

MANUAL = Path(__file__).parents[2] / "docs" / "formats.md"
GROUPS = "groups: {A: [a, b, c], B: [x, y, z]}\n"
POTS = "draw: {pots: [[a, b], [x, y]], %s}"


def semi_finals(ties, more=""):
    return f"{GROUPS}{more}\nknockout: [{{name: semi_final, ties: {ties}}}, {{name: final}}]"


def written(folder, text, name="mine.yaml"):
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (semi_finals("[[1A, 2B], [1B, 1A]]"), "semi_final: the slot '1A' is used twice"),
        (semi_finals("[[1A, 2B], [1B, 2C]]"), "the slot '2C' is never filled: the groups are A, B"),
        (semi_finals("[[1A, 2B], [1B, 4A]]"), "'4A' is never filled: group A has 3 teams"),
        (semi_finals("[[1A, 2B], [1B, best]]"), "'best' is never filled: there is no `best_placed`"),
        (semi_finals("[[1A, 2B], [1B, winner 1]]"), "'winner 1' is never filled"),
        (semi_finals("[[1A, 2B], [1B, 3A]]"), "the slot '2A' is never used"),
        (semi_finals("[[1A, 2B], [1B, 2A]]", "teams: [q]"), "the team 'q' is never used"),
        (
            semi_finals("[[1A, 2B], [1B, 2A]]", "best_placed: {advance: 1}"),
            "best-placed team 1 is never used",
        ),
        (semi_finals("[[1A, 2B], [1B, 2A], [3A, 3B]]"), "final: the round before leaves 3 winners"),
        (semi_finals("[[1A, 2B], [1B, 2A]], venues: Mars"), "'Mars' is not among `hosts`"),
        (semi_finals("[[1A, 2B], [1B, 2A]], draw: [[2A, 3B]]"), "draw: '3B' must be"),
        (
            GROUPS + "knockout: [{name: final, ties: [[1A, 2B], [1B, 2A]]}]",
            "the last round must be the final",
        ),
        (GROUPS + "best_placed: {advance: 1, opponents: [1A], table: [A]}", "add a row for the groups B"),
        (GROUPS + "hosts: [q]", "hosts: 'q' is not one of the teams"),
        (GROUPS + "group_stage: {tie_breakers: [goal_diference]}", "Did you mean 'goal_difference'"),
        (GROUPS + "group_stage: {zones: {down: 3-4}}", "zones.down: .* group A has 3 teams"),
        (GROUPS + "group_stage: {zones: {team: 1}}", "two columns called 'team'"),
        (GROUPS + "group_stage: {fixtures: [[a, x]]}", r"item 1\): a and x are not two teams of one group"),
        (GROUPS + "group_stage: {fixtures: [[a, b], [x, y]]}", "c has no match"),
        (GROUPS + "knock_out: []", "Did you mean 'knockout'"),
        ("groups: {A: [Turkey, b], B: [Türkiye, y]}", "'Türkiye' is listed twice"),
        ("name: empty", "there is nothing to play"),
        (POTS % "fixed: {a: A, b: A}", "group A would have two teams of pot 1"),
        (POTS % "confederations: {big: [a, b, x]}", "the 3 teams of big cannot be spread"),
        (POTS % "fixed: {a: A, x: A}, confederations: {pair: [a, x]}", "no draw was found"),
        (f"groups: {{L: {list(range(65))}}}", "at most 64"),
        (f"groups: {{L: {list(range(64))}}}\ngroup_stage: {{meetings: 3}}", "limit of 5,000"),
        (
            f"groups: { {group: list(range(60 * group, 60 * group + 60)) for group in range(5)} }",
            "limit of 256",
        ),
    ],
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(InputError, match=message):
        tournament_from(text)


def test_a_new_field_for_an_old_format(tmp_path):
    groups = {name: [f"{name}{seat}" for seat in range(4)] for name in "ABCDEF"}
    text = f"extends: euro-2020\nname: mine\nstart: 2031-06-01\nhosts: [B2]\ngroups: {groups}"
    tournament = load_tournament(written(tmp_path, text))
    assert (tournament.title, tournament.format.end, tournament.match_count) == ("mine", None, 51)
    assert tournament.tables[0].steps == load_tournament("euro-2020").tables[0].steps
    survival = simulate(tournament, ToyModel(spread=0), 5000).survival
    assert survival["team"][0] == "B2" and survival["champion"][0] > 0.15


def test_inherited_hosts_that_are_not_in_the_new_field(tmp_path):
    groups = str(load_tournament("euro-2020").format.groups).replace("England", "Norway")
    tournament = load_tournament(written(tmp_path, f"extends: euro-2020\ngroups: {groups}"))
    assert tournament.name == "mine"
    assert tournament.rounds[-1].venues == ["neutral"]
    assert tournament.teams[tournament.rounds[0].venues[0]] == "Spain"


def test_one_rule_can_be_changed_alone(tmp_path):
    written(tmp_path, "extends: euro-2024\ngroup_stage: {points: {win: 2}}", "base.yaml")
    tournament, parent = (
        load_tournament(written(tmp_path, "extends: base.yaml")),
        load_tournament("euro-2024"),
    )
    assert tournament.format.group_stage.points.win == 2
    assert (tournament.name, tournament.tables[0].steps) == (parent.name, parent.tables[0].steps)
    assert default_ratings(tournament) == default_ratings(parent) != default_ratings()


def test_files_that_extend_each_other(tmp_path):
    with pytest.raises(InputError, match="loop"):
        load_tournament(written(tmp_path, "extends: mine.yaml"))


def test_a_fixture_list_is_found_beside_its_format(tmp_path):
    written(
        tmp_path, "Date,HomeTeam,AwayTeam,FTHG,FTAG\n2030-01-02,b,a,,\n2030-01-01,a,c,1,0\n", "season.csv"
    )
    tournament = load_tournament(
        written(tmp_path, "groups: {L: [a, b, c]}\ngroup_stage: {fixtures: season.csv}")
    )
    assert [fixture.seats for fixture in tournament.tables[0].fixtures] == [(0, 2), (1, 0)]
    assert tournament.tables[0].home_sides[1, 0] == 1


def test_the_manual_names_every_key_and_tie_breaker():
    schema = Format.model_json_schema()
    keys = {key for section in (schema, *schema["$defs"].values()) for key in section["properties"]}
    words = set(re.findall(r"\w+", MANUAL.read_text(encoding="utf-8")))
    assert {*keys, *BY_MATCH, *BY_TEAM} - words == set()


def test_the_manuals_formats_run(tmp_path):
    blocks = re.findall(r"```yaml\n(# \S+\.yaml\n.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    assert len(blocks) >= 5
    for block in blocks:
        forecast = simulate(written(tmp_path, block), ToyModel(), 100)
        headline = forecast.tournament.headline
        assert forecast.survival[headline].sum() == pytest.approx({"champion": 1, "qualified": 6}[headline])


def places_in(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


ODD = [
    "",
    "0",
    "1",
    "2",
    "-1",
    "99",
    "bye",
    "best",
    "best 2",
    "winner 1",
    "loser 1",
    "1A",
    "3C",
    "a",
    "a1",
    "true",
    [],
    {},
    None,
]


@settings(max_examples=250)
@given(name=st.sampled_from(list(FORMATS)), where=st.integers(0, 200), odd=st.sampled_from(ODD))
def test_a_spoilt_format_is_refused_or_plays_soundly(name, where, odd):
    mapping = yaml.load(FORMATS[name], yaml.CBaseLoader)
    places = list(places_in(mapping))
    holder, key = places[where % len(places)]
    holder[key] = odd
    try:
        tournament = build_tournament(validate(Format, mapping, "spoilt.yaml"))
    except InputError as error:
        assert len(str(error)) < 400
        return
    forecast = simulate(tournament, ToyModel(), 5)
    chances = forecast.survival[forecast.stages].to_numpy()
    assert (chances <= 1).all() and np.allclose(chances.sum(axis=0), chances.sum(axis=0).round())


@pytest.mark.parametrize("name", ["World Cup 2026", "worldcup2026", "world_cup_2026"])
def test_a_built_in_name_as_people_type_it(name):
    assert load_tournament(name).name == "worldcup-2026"


@pytest.mark.parametrize("day", ["14/06/2024", "14 June 2024", "2024/6/14"])
def test_the_opening_day_in_any_clear_spelling(day, tmp_path):
    (tmp_path / "mine.yaml").write_text(f"extends: euro-2024\nstart: {day}")
    mine = load_tournament(tmp_path / "mine.yaml").format
    assert (str(mine.start), str(mine.end)) == ("2024-06-14", "2024-07-14")


@pytest.mark.parametrize(("last", "noted"), [("1,0", True), (",", False)])
def test_a_fixture_list_that_stops_at_today_is_noted(last, noted, tmp_path, caplog):
    (tmp_path / "season.csv").write_text(f"team1,team2,goals1,goals2\na,b,1,0\nb,c,{last}\n")
    (tmp_path / "league.yaml").write_text("groups: {A: [a, b, c]}\ngroup_stage: {fixtures: season.csv}")
    load_tournament(tmp_path / "league.yaml")
    assert ("no match left to play" in caplog.text) == noted
