import pandas as pd
import pytest

from cupcast.core import load_model
from cupcast.data import InputError, TeamIndex
from cupcast.tournaments import built_in_names, default_ratings, forecast, load_tournament, rebuild_ratings
from cupcast.tournaments.built_in_ratings import RATINGS, ratings_before
from tests.shared_files import shared


@pytest.mark.parametrize("name", built_in_names())
def test_built_in_formats_have_ratings_from_before_their_opening_day(name):
    tournament = load_tournament(name)
    assert tournament.name == name
    if tournament.format.ratings == "none":
        with pytest.raises(InputError, match="no built-in ratings"):
            default_ratings(tournament)
        return
    model = load_model(default_ratings(tournament))
    assert model.last_match.date() < tournament.start
    assert (TeamIndex(model.teams).positions(tournament.teams) >= 0).all()
    assert model.info.gender == ("women" if name.startswith("womens") else "men")
    assert model.estimate.covariance is not None


def test_the_index_tells_the_truth_about_every_file():
    index = pd.read_csv(RATINGS / "index.csv", parse_dates=["until"])
    assert sorted(index["name"]) == sorted(path.stem for path in RATINGS.glob("*.json"))
    for row in index.itertuples():
        model = load_model(RATINGS / f"{row.name}.json")
        assert (model.info.gender, model.last_match < row.until) == (row.gender, True)


def test_the_ratings_are_small():
    assert sum(path.stat().st_size for path in RATINGS.iterdir()) < 5_000_000


@pytest.mark.parametrize(
    ("day", "teams", "gender", "name"),
    [
        ("2026-06-24", ["Scotland", "Brazil"], "men", "worldcup-2026"),
        ("2026-06-24", ["Italy", "Brazil"], "men", "start-of-2026"),
        ("2018-06-14", ["Spain", "Iran"], "men", "worldcup-2018"),
        ("2018-06-13", ["Spain", "Iran"], "men", "start-of-2018"),
        ("2023-08-01", ["Spain", "USA"], "women", "womens-worldcup-2023"),
        (None, ["Spain", "USA"], "women", "womens-current"),
    ],
)
def test_the_latest_set_from_before_a_day_that_knows_the_teams(day, teams, gender, name):
    assert ratings_before(day, teams, gender).stem == name


def test_a_day_before_every_set_is_refused():
    with pytest.raises(InputError, match="go back to 2000"):
        ratings_before("1950-01-01", ["Spain", "Brazil"])


def test_a_womens_title_on_a_mens_format_gets_womens_ratings(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("extends: worldcup-2022\ntitle: Women's World Cup 2027\nstart: 2027-06-24")
    assert default_ratings(load_tournament(path)).stem == "womens-current"


def test_mens_matches_and_models_are_refused_for_women():
    tournament = load_tournament("womens-worldcup-2023")
    final = {"date": "2022-12-18", "team1": "Argentina", "team2": "France", "goals1": 2, "goals2": 2}
    for mens in ({"played": pd.DataFrame([final])}, {"model": default_ratings()}):
        with pytest.raises(InputError, match=r"is for women's teams, but .* are men's"):
            forecast(tournament, runs=10, **mens)


def test_each_public_file_is_refused_for_the_other_gender():
    for name, folder in (("womens-worldcup-2023", "internationals"), ("euro-2024", "women")):
        with pytest.raises(InputError, match="but the model's matches are"):
            forecast(name, matches=shared(f"data/{folder}/results.csv"), runs=10)


def test_rebuilding_gives_the_ratings_that_ship(tmp_path):
    written = list(rebuild_ratings(shared("data/women/results.csv"), tmp_path))
    assert {path.name for path in written} == {path.name for path in RATINGS.glob("womens-*")}
    for path in written:
        built, shipped = (load_model(each).estimate.coefficients for each in (path, RATINGS / path.name))
        assert built == pytest.approx(shipped, abs=1e-3)
