"""An Elo list takes the place of a model's strengths. The model keeps its home advantage and its styles."""

import numpy as np
import pandas as pd

from ...data import InputError, Source, TeamIndex, note, read_covariates
from ...data.dates import dates
from ...data.errors import argument, list_some
from ...data.rows import file_of, require_column
from ...data.spec import DataSpec
from ..arrays import Floats
from ..models.model import Model
from .even_teams import USUAL_SCALE
from .informed import Informed, TeamShifts, inform, public_name
from .occasion import Occasion

ELO = "elo"
# A model sets the scale only if it knows the teams well enough to rank them much as the list does.
FEWEST_SHARED = 8
LEAST_CORRELATION = 0.8
WIDEST_GAP = 3000


def read_elo_list(source: Source, spec: DataSpec) -> pd.DataFrame:
    """`team` and `elo`. ClubElo's `From` dates the ratings, so that a replay cannot use later ones."""
    table = read_covariates(source, spec)
    require_column(table, ELO, f", which {argument('ratings')} needs")
    if "as_of" in table or not {"from", "to"} <= {*table}:
        return table
    since = pd.Series(dates(table, "from", spec.date_order), table.index)
    # One day's list is no older than its latest change.
    return table.assign(as_of=since.max() if table["team"].is_unique else since)


def with_elo_list(model: Model, table: pd.DataFrame, occasion: Occasion) -> Informed:
    """Listed teams get their Elo, on the model's scale. The others keep their strengths."""
    label, listed = file_of(table), occasion.values(table, ELO, model.spec.data)
    if listed.empty and "as_of" in table and occasion.day and table["as_of"].min() > occasion.day:
        raise InputError(
            f"The Elo ratings in {label} are from {table['as_of'].min():%Y-%m-%d}, so they know results "
            f"after {occasion.day:%Y-%m-%d}, the day of this forecast. Give a list of that day."
        )
    if listed.empty or np.ptp(listed[ELO].to_numpy()) > WIDEST_GAP:
        raise InputError(
            f"{label} has no Elo ratings for this forecast. It needs a row for each team, of the right "
            f"edition or date if it has those, with an `{ELO}` within {WIDEST_GAP:,} points of the others."
        )
    names, known = TeamIndex(listed["team"], model.aliases), TeamIndex(model.known_teams, model.aliases)
    unlisted = [team for team in occasion.teams if names.find(team) is None]
    unrated = [team for team in unlisted if known.find(team) is None]
    needed = unlisted if len(unlisted) == len(occasion.teams) else unrated
    names.require(needed, f"the teams that {label} rates")

    # The model's own teams set the scale and the level, whether or not they play.
    shared = [team for team in dict.fromkeys(known.names) if names.find(team) is not None]
    teams = TeamIndex(dict.fromkeys([*shared, *occasion.teams]), model.aliases)
    model = model.with_newcomers(team for team in occasion.teams if known.find(team) is None)
    strengths = occasion.strengths(model, teams.names)
    elo = np.append(listed[ELO], np.nan)[names.positions(teams.names)]
    anchors = np.arange(len(shared)) if shared else np.flatnonzero(~np.isnan(elo))
    fitted = _fitted_scale(elo[anchors], strengths[anchors])
    scale = fitted or USUAL_SCALE
    wanted = strengths[anchors].mean() + scale * (elo - elo[anchors].mean())

    source = f"fitted to the model's {len(shared)} listed teams" if fitted else "the usual scale"
    sentence = (
        f"Strengths are from the Elo ratings in {public_name(label)}: "
        f"100 points are {np.expm1(100 * scale):.0%} more goals ({source}), "
        f"and home advantage is {occasion.home_advantage(model) / scale:.0f} points."
    )
    if unlisted:
        sentence += f" Not in the list, and rated by the model: {list_some(unlisted)}."
        note(f"If {label} has {list_some(unlisted)} under other names, give {argument('aliases')}.")
    layer = TeamShifts.of_strengths(teams, np.nan_to_num(wanted - strengths))
    return inform(model, layer, sentence)


def _fitted_scale(elo: Floats, strengths: Floats) -> float | None:
    """The ratio of the two spreads. Both are noisy, so least squares would flatten the list."""
    if len(elo) < FEWEST_SHARED or min(elo.std(), strengths.std()) < 1e-6:
        return None
    agree = np.corrcoef(elo, strengths)[0, 1] >= LEAST_CORRELATION
    return float(strengths.std() / elo.std()) if agree else None
