"""Each team's chance of each outcome, and what the outcomes mean."""

import numpy as np
import pandas as pd

from ..competition import CHAMPION, Tournament
from ..engine.tallies import count_places
from ..slots import FROM_A_STAGE
from .standings import league_so_far
from .view import View


def survival_table(view: View) -> pd.DataFrame:
    columns: dict[str, object] = {"group": view.state.group_labels}
    if view.tournament.shows_points:
        played, points = league_so_far(view.state)
        expected = view.engine.counted(count_places)["points"] / view.runs
        columns |= {"played": played, "points": points, "expected_points": expected}
    columns |= dict(zip(view.outcomes, view.chances, strict=True))
    return view.by_favourites(columns | {"mc_error": view.engine.errors.max(axis=0)})


def column_table(tournament: Tournament) -> pd.DataFrame:
    rows = [
        (name, *_meaning(tournament, name), tournament.format.meanings.get(name, ""))
        for name in tournament.outcomes
    ]
    table = pd.DataFrame(rows, columns=["outcome", "kind", "first", "last", "skipped", "about"])
    return table.astype({"first": "Int64", "last": "Int64"})


def _meaning(tournament: Tournament, name: str) -> tuple[str, int | None, int | None, bool]:
    slots, structure = set(tournament.outcomes[name]), tournament.structure
    positions = [at for at, own in enumerate(tournament.places, 1) if slots & set(own)]
    if positions and slots == {
        slot for own in tournament.places[positions[0] - 1 : positions[-1]] for slot in own
    }:
        return "places" if tournament.is_league else "group_places", positions[0], positions[-1], False
    label, *others = tournament.labels[name] or [""]
    found = FROM_A_STAGE.fullmatch(label)
    if found and not others and found[1].lower() in ("in", "reach"):
        (stage,) = (stage for stage in tournament.stages if stage.name == found[2])
        before = [
            slot for later in structure.title_path() if later.number >= stage.number for slot in later.inputs
        ]
        joining = np.count_nonzero([slot < stage.outputs.start for slot in before])
        return "round", None, None, found[1].lower() == "reach" and bool(joining > len(stage.inputs))
    return "title" if name == CHAMPION else "other", None, None, False
