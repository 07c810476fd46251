"""Made-up tables in the shapes that the pictures take."""

import numpy as np
import pandas as pd
from scipy.stats import poisson

AWKWARD = ["=1+1", "<script>", "[red]x", "50% & $x_", "a|b", "_$a^$", "Curaçao", "Bosnia and Herzegovina"]
STAGES = ["round_of_32", "round_of_16", "quarter_final", "semi_final", "final", "champion"]


def teams(count):
    return [*AWKWARD, *(f"Team {number}" for number in range(len(AWKWARD), count))][:count]


def survival(count=48):
    strength = np.linspace(0.9999, 0.2, count)
    chances = {stage: strength ** (1 + 2 * at) * 0.7**at for at, stage in enumerate(STAGES)}
    return pd.DataFrame(
        {"team": teams(count), "group": ["ABCDEFGHIJKL"[n % 12] for n in range(count)], **chances}
    )


def positions(groups=12, size=4):
    chances = np.exp(-np.abs(np.subtract.outer(np.arange(size), np.arange(size))) * 4 / size)
    frame = pd.DataFrame(np.tile(chances / chances.sum(axis=1, keepdims=True), (groups, 1)))
    frame.columns = [f"position_{place + 1}" for place in range(size)]
    return frame.assign(team=teams(groups * size), group=np.repeat(list("ABCDEFGHIJKL"[:groups]), size))


def bracket(rounds=5):
    left, rows = teams(2**rounds), []
    for stage in STAGES[5 - rounds : 5]:
        if stage == "final":
            rows.append(("third_place", rows[-2][2], rows[-1][2], rows[-1][2], 0.52))
        rows += [(stage, one, other, one, 0.64) for one, other in zip(left[::2], left[1::2], strict=True)]
        left = left[::2]
    return pd.DataFrame(rows, columns=["stage", "team1", "team2", "winner", "chance"])


def matches():
    sides = {"team1": AWKWARD[::2], "team2": AWKWARD[1::2]}
    chances = {"win1": [0.5, 0.97, 0.2, 0.6], "draw": [0.3, 0.02, 0.3, 0], "win2": [0.2, 0.01, 0.5, 0.4]}
    days = pd.to_datetime(["2026-06-24", "2026-06-24", "2026-06-25", None])
    return pd.DataFrame({"date": days, **sides, **chances, "importance": 0.2})


def stakes():
    rows = [
        (match.team1, match.team2, team, stage, 0.4, *chances[::order])
        for match in matches().itertuples()
        for team, order in ((match.team1, 1), (match.team2, -1))
        for stage, chances in [("semi_final", (1, 0.35, 0)), ("final", (0.5, np.nan, 0.3))]
    ]
    columns = ["team1", "team2", "team", "stage", "chance", "if_win1", "if_draw", "if_win2"]
    return pd.DataFrame(rows, columns=columns)


def standings():
    counts = ["played", "won", "drawn", "lost", "goals_for", "goals_against", "goal_difference", "points"]
    table = pd.DataFrame({"group": list("AAABBBBB"), "position": [1, 2, 3, 1, 2, 3, 4, 5], "team": AWKWARD})
    return table.assign(**dict.fromkeys(counts, 2), tied=False, by_pairing=False, stage="group")


def days(count=30):
    walks = np.exp(np.random.default_rng(1).normal(0, 0.3, (count, 16)).cumsum(axis=0))
    walks[:, : len(AWKWARD) - 1] *= 1e3
    index = pd.date_range("2026-06-11", periods=count, name="date")
    chances = pd.DataFrame(walks / walks.sum(axis=1, keepdims=True), index, teams(16))
    return chances.reset_index().melt("date", var_name="team", value_name="champion")


def grid(mean1=1.7, mean2=0.9, size=16):
    return np.outer(poisson.pmf(np.arange(size), mean1), poisson.pmf(np.arange(size), mean2))


def coefficients():
    return pd.DataFrame(
        {
            "predictor": ["goals"] * 6 + ["theta"] * 2,
            "term": AWKWARD,
            "estimate": [0.3, -0.2, 0.05, 0.0, 0.12, -0.4, 0.8, -0.1],
            "std_error": [0.05, 0.04, 0.06, np.nan, 0.03, 0.1, 0.3, 0.2],
        }
    )


def paths():
    rows = [
        (penalty, predictor, term, np.sign(estimate) * max(abs(estimate) - penalty, 0))
        for predictor, term, estimate, _ in coefficients().itertuples(index=False)
        for penalty in np.linspace(0, 0.5, 40)
    ]
    return pd.DataFrame(rows, columns=["position", "predictor", "term", "estimate"])


def smooths():
    x = np.linspace(-2, 2, 21)
    rows = [(AWKWARD[3], AWKWARD[at + 4], a, np.nan, np.sin(a + at), 0.1) for at in range(2) for a in x]
    rows += [("smooth(own(a), own(b))", None, a, b, np.sin(a) * b, 0.1) for a in x for b in x]
    return pd.DataFrame(rows, columns=["term", "level", "x", "y", "estimate", "std_error"]).assign(
        predictor="mu"
    )


def calibration():
    rng = np.random.default_rng(2)
    rows = [
        (forecaster, outcome, chance, chance + rng.normal(0, 0.03), rng.integers(10, 200))
        for forecaster in AWKWARD[3:6]
        for outcome in ("win1", "draw", "win2")
        for chance in np.linspace(0.1, 0.8, 7)
    ]
    return pd.DataFrame(rows, columns=["forecaster", "outcome", "forecast", "observed", "matches"])
