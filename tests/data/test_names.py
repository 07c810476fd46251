"""One team under several names: in a list, in one file and in several."""

import pandas as pd
import pytest

from cupcast.data import DataSpec, FileOptions, InputError, TeamIndex, read_matches, team_key
from cupcast.data.names import _members, country_of, is_country
from tests.shared_files import shared

COUNTRIES = TeamIndex(
    ["Mexico", "South Africa", "South Korea", "Czech Republic", "Scotland", "Congo", "DR Congo"]
)


@pytest.mark.parametrize(
    "names",
    [
        ["MEXICO", "SOUTH_AFRICA", "KOREA_REPUBLIC", "CZECH_REPUBLIC", "SCOTLAND"],
        ["México", "África do Sul", "Coreia do Sul", "Tchéquia", "Escócia"],
        ["Mexiko", "Südafrika", "Südkorea", "Tschechien", "Schottland"],
        ["Mexique", "Afrique du Sud", "Corée du Sud", "Tchéquie", "Écosse"],
        ["メキシコ", "南アフリカ", "韓国", "チェコ", "スコットランド"],
        ["MEX", "RSA", "KOR", "CZE", "SCO"],
    ],
)
def test_countries_match_across_languages_and_codes_in_both_directions(names):
    assert COUNTRIES.positions(names).tolist() == [0, 1, 2, 3, 4]
    assert TeamIndex(names).positions(COUNTRIES.names[:5]).tolist() == [0, 1, 2, 3, 4]


def test_a_name_that_two_countries_share_is_not_guessed():
    assert COUNTRIES.positions(["Kongo", "Kongo-Kinshasa", "CGO", "Mexic0"]).tolist() == [-1, 6, 5, -1]


def test_each_member_of_fifa_has_its_own_codes():
    assert [len(set(column)) for column in zip(*_members(), strict=True)] == [211] * 3


def test_no_national_team_is_taken_for_another():
    results = pd.read_csv(shared("data/internationals/results.csv"))
    names = {*results["home_team"], *results["away_team"]}
    assert sum(map(is_country, names)) == 211
    countries = [country for name in names if (country := country_of(name))]
    assert len(countries) == len(set(countries))


def test_a_club_is_found_with_or_without_its_legal_form_if_only_one_fits():
    clubs = TeamIndex(["Northby", "Easton FC", "1. FC Köln", "Southam FC", "Southam SC", "Westley (ENG)"])
    found = ["Northby FC", "AFC Northby (MCO)", "Easton", "Köln", "FC Köln", "eng Westley"]
    assert clubs.positions(found).tolist() == [0, 0, 1, 2, 2, 5]
    assert (
        clubs.positions(["Southam", "Easton SC", "Northby B", "Northby United", "Westley (URU)"]) < 0
    ).all()


def test_all_unknown_names_are_listed_at_once():
    names = ["Mexco", "Scotlnd", *(f"Nowhere {number}" for number in range(20))]
    with pytest.raises(InputError, match=r"'Mexco'.*'Mexico'.*Scotlnd \(Scotland\?\).*Nowhere 19.*aliases"):
        COUNTRIES.require(names, "the teams")


def test_an_alias_gives_the_name_that_is_shown():
    index = TeamIndex(["Spain"], {"Espana": "Spain", "Spain": "Spanien"})
    assert [index.renamed(name) for name in ("España", "Spain", "Peru")] == ["Spanien", "Spanien", "Peru"]


def teams(matches):
    return {*matches["team1"], *matches["team2"]}


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("Northby eng,es Surena\nSurena es,eng Northby\n", {"Northby", "Surena"}),
        ("Northby FC (ENG),A\nNorthby FC,B\nNorthby FC,C\n", {"Northby FC", "A", "B", "C"}),
        ("Northby (ENG),A\nNorthby (URU),B\n", {"Northby (ENG)", "Northby (URU)", "A", "B"}),
        ("Northby,Northby FC\n", {"Northby", "Northby FC"}),
        ("Northby,A\nNorthby FC,B\nNorthby SC,C\n", {"Northby", "Northby FC", "Northby SC", "A", "B", "C"}),
    ],
)
def test_names_that_differ_in_a_code_or_legal_form_are_one_club_if_nothing_denies_it(read, rows, expected):
    assert teams(read("Home,Away\n" + rows)) == expected


def test_two_clubs_that_play_on_one_day_stay_two(read):
    assert len(teams(read("date,Home,Away\n2020-01-01,Northby,A\n2020-01-01,Northby FC,B\n"))) == 4


def test_clubs_are_joined_across_files_and_other_likely_twins_are_named(save, caplog):
    first = save("date,Home,Away\n2020-01-01,Galatasaray,Man Utd\n2020-01-08,Galatasaray,Leeds\n", "a.csv")
    second = save("date,Home,Away\n2020-01-01,Galatasaray SK,Manchester United\n", "b.csv")
    assert teams(read_matches([first, second])) == {"Galatasaray", "Man Utd", "Manchester United", "Leeds"}
    assert "Galatasaray = Galatasaray SK" in caplog.text and "Man Utd and Manchester United" in caplog.text
    assert len(read_matches([first, second], DataSpec(aliases={"Man Utd": "Manchester United"}))) == 2


def test_countries_are_joined_across_files(save):
    first = save("team1,team2\nBrazil,Germany\nGermany,Brazil\n", "a.csv")
    assert teams(read_matches([first, save("team1,team2\nAlemanha,BRA\n", "b.csv")])) == {"Brazil", "Germany"}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "alias,team\nGladbach,Borussia\n1860,TSV\n"),
        ("a.csv", "Names\n\nTeam;Alias;Remark\nBorussia;Gladbach;x\nTSV;1860;\n"),
        ("a.csv", "name,spelt\nBorussia,Gladbach\nTSV,1860\n"),
        ("a.csv", "Gladbach\tBorussia\n1860\tTSV\n"),
        ("a.yaml", "Gladbach: Borussia\n1860: TSV\n"),
        ("a.json", '{"aliases": {"Gladbach": "Borussia", "1860": "TSV"}}'),
    ],
)
def test_alias_files(save, name, text):
    aliases = FileOptions(save(text, name)).over(DataSpec(aliases={"X": "Y"})).aliases
    assert aliases == {"X": "Y", "Gladbach": "Borussia", "1860": "TSV"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("alias,team\nA,B\nC,\n", "line 3: give both"),
        ("alias,team\nA,B\na,C\n", "line 3: 'a' is already"),
        ("1860,TSV\nGladbach,Borussia\n", "needs the headers alias and team"),
        ("p,q,r\nA,B,C\n", "needs the headers alias and team"),
    ],
)
def test_a_wrong_alias_file_is_explained(save, text, message):
    with pytest.raises(InputError, match=message):
        FileOptions(save(text)).over()


@pytest.mark.parametrize(
    "spellings",
    [
        ["Turkey", "Türkiye", "turkey ", "TÜRKİYE"],
        ["United States", "USA", "U.S.A."],
        ["South Korea", "Korea Republic", "Korea, Republic"],
        ["Czech Republic", "Czechia"],
        ["Ivory Coast", "Côte d'Ivoire", "Cote d’Ivoire"],
        ["Bosnia and Herzegovina", "Bosnia & Herzegovina", "Bosnia-Herzegovina"],
        ["St. Kitts & Nevis", "Saint Kitts and Nevis"],
        ["Brøndby", "Brondby"],
    ],
)
def test_spellings_share_a_key(spellings):
    assert len(set(map(team_key, spellings))) == 1


def test_similar_names_stay_apart_and_are_only_suggested():
    teams = TeamIndex(["Turkey", "Congo", "DR Congo", "Niger"])
    assert teams.positions(["Congo DR", "congo", "Nigeria", "Türkiye"]).tolist() == [2, 1, -1, 0]
    with pytest.raises(InputError, match=r"'Turky' is not among the fitted teams. Did you mean 'Turkey'"):
        teams.require(["Congo", "Turky"], "the fitted teams")


def test_aliases_work_both_ways_and_in_chains():
    assert TeamIndex(["X", "B"], {"A": "B", "B": "C", "C": "A"}).positions(["a", "b", "c"]).tolist() == [
        1,
        1,
        1,
    ]


def test_no_two_national_teams_share_a_key():
    results = pd.read_csv(shared("data/internationals/results.csv"))
    names = {*results["home_team"], *results["away_team"]}
    assert len(set(map(team_key, names))) == len(names)


def test_likely_twins_in_one_file_are_named_unless_they_meet(read, caplog):
    read("Home,Away\nMan Utd,Leeds\nLeeds,Manchester United\nDundee,Leeds\nDundee United,Dundee\n")
    assert "kept apart: Man Utd and Manchester United. Join" in caplog.text


def test_countries_by_their_iso_codes():
    assert TeamIndex(["Germany", "Switzerland"]).positions(["CHE", "DEU", "PSV"]).tolist() == [1, 0, -1]


def test_a_club_in_two_languages_is_named(save, caplog):
    files = [
        save(f"home,away,score\n{club},Mainz,1-0\n", f"{number}.csv")
        for number, club in enumerate(["Bayern München", "FC Bayern Munich"])
    ]
    assert read_matches(files)["team1"].nunique() == 2
    assert "kept apart: Bayern München and FC Bayern Munich" in caplog.text


def test_placeholders_in_other_languages(read):
    matches = read("team1,team2\nSpain,Italy\n1º Grupo A,3º Grupo C/D\nSieger Spiel 73,Zweiter Gruppe B\n")
    assert matches["team1"].tolist() == ["Spain"]
