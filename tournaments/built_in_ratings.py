"""The ratings that ship with cupcast, and the guard that keeps men's and women's teams apart.

Each gender has a current set, one from before each past edition, and one from the start of each year.
"""

import csv
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple, cast

import pandas as pd

from .. import core, data
from ..core.models.regression import Regression
from ..data.errors import InputError, argument
from ..data.gender import Gender, gender_of, says_women
from .formats.loading import built_in_names, load_tournament

if TYPE_CHECKING:
    from ..data.tables import Sources
    from .competition import Tournament

RATINGS = Path(__file__).with_name("ratings")
INDEX = "index.csv"
SPEC = "internationals"
FIRST_YEAR = {"men": 2000, "women": 2011}
ACTIVE_YEARS = {"current": 8, "year": 4}


class RatingSet(NamedTuple):
    """A row of the index. A year's set has no covariance, which would be nine tenths of its size."""

    name: str
    gender: Gender
    kind: Literal["current", "edition", "year"]
    until: date  # it was fitted on the matches before this day


def what_to_bring() -> str:
    return (
        f"cupcast's own ratings are for national teams. Give {argument('matches')} with a few years of these "
        f"teams' results, {argument('ratings')} with an Elo list, or a {argument('model')} of your own."
    )


def default_ratings(tournament: "Tournament | None" = None, until: date | pd.Timestamp | None = None) -> Path:
    """The saved model to use when the user brings none.

    Parameters
    ----------
    tournament
        Its teams must be known, from before its opening day. Without one, the current men's set.
    until
        An earlier day than the opening one, before which the ratings must stop.
    """
    if tournament is None:
        return ratings_before(until)
    if tournament.format.ratings == "none":
        raise InputError(f"There are no built-in ratings for {tournament.name}. {what_to_bring()}")
    day = min((pd.Timestamp(day) for day in (tournament.start, until) if day), default=None)
    return ratings_before(day, tournament.teams, tournament_gender(tournament) or "men")


def ratings_before(
    day: date | pd.Timestamp | None,
    teams: Iterable[str] = (),
    gender: str = "men",
    aliases: Mapping[str, str] | None = None,
) -> Path:
    """The latest built-in ratings that know these teams and no match from `day` on."""
    teams, last_day = list(teams), date.max if day is None else pd.Timestamp(day).date()
    earlier = [each for each in _read_index(RATINGS) if each.gender == gender and each.until <= last_day]
    for each in sorted(earlier, key=lambda each: (each.until, each.kind == "edition"), reverse=True):
        path = RATINGS / f"{each.name}.json"
        if each.kind != "edition":
            return path
        if teams and (data.TeamIndex(core.load_model(path).teams, aliases).positions(teams) >= 0).all():
            return path
    raise InputError(
        f"The built-in {gender}'s ratings of these teams go back to {FIRST_YEAR[gender]}, not to {last_day}. "
        f"Give {argument('matches')} with earlier results, which `cupcast download` gets."
    )


def require_covariance(model: "core.Model") -> None:
    """For built-in ratings that are asked for their uncertainty, or to learn from results."""
    if isinstance(model, Regression) and model.estimate.covariance is None:
        raise InputError(
            f"The built-in ratings from the start of {model.until:%Y} do not hold their uncertainty, which "
            f"this needs. Give {argument('matches')} with the internationals that `cupcast download` gets."
        )


def national_teams(aliases: Mapping[str, str] | None = None) -> data.TeamIndex:
    """The teams of the current ratings, which include many that are no members of FIFA."""
    return data.TeamIndex(_recent_teams(), aliases)


@cache
def _recent_teams() -> tuple[str, ...]:
    return core.load_model(default_ratings()).teams


def tournament_gender(tournament: "Tournament") -> Gender | None:
    """A title that says women outranks the `gender` that a format inherits from a men's one."""
    return "women" if says_women(tournament.title) else tournament.gender


def check_gender(tournament: "Tournament", evidence: "core.Model | pd.DataFrame") -> None:
    """Refuse a model, or a table of matches, of the other gender than the tournament's."""
    wanted = tournament_gender(tournament)
    if isinstance(evidence, pd.DataFrame):
        what, found = "these matches are", gender_of(evidence)
    else:
        what, found = "the model's matches are", evidence.info.gender
    if wanted and found and wanted != found:
        raise InputError(
            f"{tournament.title} is for {wanted}'s teams, but {what} {found}'s. Give the {wanted}'s results, "
            f"which `cupcast download` gets. If the format is wrong, write `gender: {found}` in it."
        )


def rebuild_ratings(matches: "Sources", folder: Path = RATINGS) -> Iterator[Path]:
    """Fit and save one gender's sets from all its internationals, yielding each file as it is written."""
    results = data.read_matches(matches)
    gender = gender_of(results)
    if gender is None or "date" not in results:
        raise InputError(
            "Ratings need all men's or all women's internationals, such as `cupcast download` gets."
        )
    planned = list(_planned_sets(results[results["goals1"].notna()], gender))
    for each, teams in planned:
        until = None if each.kind == "current" else each.until
        model = cast(Regression, core.fit(SPEC, matches=results, until=until).restricted_to(teams))
        # The earliest sets come before any final that would tell their gender.
        model = replace(model, info=model.info.model_copy(update={"gender": gender}))
        if each.kind == "year":
            rounded = model.estimate.coefficients.round(5)
            model = replace(model, estimate=replace(model.estimate, coefficients=rounded, covariance=None))
        model.save(folder / f"{each.name}.json")
        yield folder / f"{each.name}.json"
    others = [each for each in _read_index(folder) if each.gender != gender]
    index = pd.DataFrame(sorted([*others, *(each for each, _ in planned)]), columns=RatingSet._fields)
    data.write_atomically(folder / INDEX, index.to_csv(index=False, lineterminator="\n"))


def _planned_sets(results: pd.DataFrame, gender: Gender) -> Iterator[tuple[RatingSet, list[str]]]:
    """Each set with its teams."""
    today = results["date"].max().date() + timedelta(days=1)
    prefix = "womens-" if gender == "women" else ""
    years = range(FIRST_YEAR[gender], today.year + 1)
    for each in (
        RatingSet(f"{prefix}current", gender, "current", today),
        *(RatingSet(f"{prefix}start-of-{year}", gender, "year", date(year, 1, 1)) for year in years),
    ):
        end = pd.Timestamp(each.until)
        start = end - pd.DateOffset(years=ACTIVE_YEARS[each.kind])
        active = results[results["date"].between(start, end, inclusive="left")]
        yield each, sorted({*active["team1"], *active["team2"]})
    for tournament in map(load_tournament, built_in_names()):
        rated = tournament.format.ratings != "none" and (tournament_gender(tournament) or "men") == gender
        if rated and tournament.start and tournament.start < today:
            yield RatingSet(tournament.name, gender, "edition", tournament.start), list(tournament.teams)


def _read_index(folder: Path) -> list[RatingSet]:
    if not (folder / INDEX).exists():
        return []
    _, *rows = csv.reader((folder / INDEX).read_text(encoding="utf-8").splitlines())
    return [RatingSet._make([*row[:-1], date.fromisoformat(row[-1])]) for row in rows]
