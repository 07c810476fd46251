"""Made-up matches and team values with colons in their headers, beside the columns of `made_up`."""

import numpy as np

from tests.core.made_up import season, team_values

_BY_TEAM = ("x:z", "goals:shots", "a:b (m)", "odds:", "rank:fifa")


def colon_values():
    values = team_values()
    numbers = np.random.default_rng(2).uniform(1, 3, (len(_BY_TEAM), len(values))).round(2)
    return values.assign(
        **dict(zip(_BY_TEAM, numbers, strict=True)), **{"Kit: away": values["kit"][::-1].array}
    )


def colon_season():
    matches = season(rows=200).drop(columns=["source_file", "source_line"])
    minutes = np.random.default_rng(3).random(len(matches))
    return matches.assign(**{"cup:tie": matches["cup"], "pitch:type": matches["pitch"], "h:m:s:f:x": minutes})
