"""The simulation studies of van der Wurp's thesis, on made-up counts whose truth is known.

    python studies/simulations.py copula|equal|sparse [--runs 100]

Each sample has 250 rows. A side's count is Poisson, its log rate is linear in that side's own standard normal
covariates, and a copula joins the two.
"""

import argparse
import logging
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy.optimize import brentq

from cupcast.core import Model, compare, fit
from cupcast.core.families import make_family

ROWS = 250
INTERCEPT = 0.3
COPULAS = ["gaussian", "frank", "clayton", "gumbel", "joe", "clayton 90"]
TAUS = [0.1, 0.3, 0.5, 0.7]
EFFECTS = np.array([0.3, -0.2, 0.1])


class Truth(NamedTuple):
    slopes: np.ndarray  # (2, covariates)
    copula: str = "frank"
    tau: float = 0.25  # its size: a quarter turn makes it negative

    @property
    def covariates(self) -> list[str]:
        return [f"x{chr(ord('a') + number)}" for number in range(self.slopes.shape[1])]

    def sample(self, rng: np.random.Generator) -> pd.DataFrame:
        name, _, rotation = self.copula.partition(" ")
        family = make_family("copula", name, int(rotation or 0))
        dependence = brentq(
            lambda e: family.kendall_tau(np.full((3, 1), e))[0] ** 2 - self.tau**2, *_RANGES[name]
        )
        values = rng.normal(size=(*self.slopes.shape, ROWS))
        log_rates = INTERCEPT + np.einsum("sk,skn->sn", self.slopes, values)
        grids = family.score_grids(np.vstack([log_rates, np.full(ROWS, dependence)]))
        cells = (grids.reshape(ROWS, -1).cumsum(axis=1) < rng.random((ROWS, 1))).sum(axis=1)
        columns = dict(zip(("goals1", "goals2"), np.divmod(cells, grids.shape[1]), strict=True))
        for side in (0, 1):
            columns |= {
                f"{name}{side + 1}": own for name, own in zip(self.covariates, values[side], strict=True)
            }
        return pd.DataFrame(columns)

    def spec(self, equal: object = False, **estimator: object) -> dict[str, Any]:
        model = {"family": "copula", "copula": "frank", "equal": equal, "goals": {"own": self.covariates}}
        return {"data": {"venue": "as_listed"}, "model": model, "estimator": estimator}


# Predictors between which each copula's tau rises past all of `TAUS`.
_RANGES = {name: (0, 20) if name in ("gaussian", "frank") else (-5, 3) for name in COPULAS}


def slopes_of(model: Model, covariates: Sequence[str]) -> np.ndarray:
    """(2, covariates), whether or not the sides share them."""
    estimates = model.coefficients.set_index(["predictor", "term"])["estimate"]
    sides = [side if side in estimates else "goals" for side in ("goals1", "goals2")]
    return np.array([[estimates[side, f"own({name})"] for name in covariates] for side in sides])


def copula_study(runs: int, copulas: Sequence[str] = COPULAS, taus: Sequence[float] = TAUS) -> pd.DataFrame:
    """The per cent of samples in which AIC picks the true copula from the six and independence."""
    rng, found = np.random.default_rng(1), pd.DataFrame(0.0, copulas, taus)
    grid = {"family": ["independent", "copula"], "copula": COPULAS}
    for copula in copulas:
        for tau in taus:
            truth = Truth(np.array([EFFECTS, EFFECTS[::-1]]), copula, tau)
            for _ in range(runs):
                ranking = compare({**truth.spec(), "compare": grid}, truth.sample(rng), jobs=1).table
                found.loc[copula, tau] += (ranking["copula"][0] == copula) * 100 / runs
    return found.rename_axis(index="true copula", columns="tau")


def equal_study(runs: int) -> pd.DataFrame:
    """1,000 times the slopes' mean squared error, by how far the two sides' true slopes lie apart."""
    estimators = {"free": False, "equal": True, "pulled together": {"strength": "auto"}}
    rng, errors = np.random.default_rng(2), pd.DataFrame(0.0, [0.0, 0.05, 0.1, 0.2], list(estimators))
    for gap in errors.index:
        truth = Truth(EFFECTS + np.outer([0.5, -0.5], [gap, -gap, gap]))
        for _ in range(runs):
            sample = truth.sample(rng)
            for name, equal in estimators.items():
                slopes = slopes_of(fit(truth.spec(equal), sample), truth.covariates)
                errors.loc[gap, name] += 1000 * np.mean((slopes - truth.slopes) ** 2) / runs
    return errors.rename_axis(index="gap")


def sparse_study(runs: int, criteria: Sequence[str] = ("aic", "bic", "cv")) -> pd.DataFrame:
    """Three of 15 covariates matter, alike for both sides: the error, and the per cent of each kind kept."""
    truth = Truth(np.tile(np.pad(EFFECTS, (0, 12)), (2, 1)))
    specs = {"neither": truth.spec(), "equal": truth.spec(equal=True)}
    for choose in criteria:
        specs[f"LASSO by {choose}"] = truth.spec(method="lasso", choose=choose)
        specs[f"both, by {choose}"] = truth.spec(equal=True, method="lasso", choose=choose)
    rng, real = np.random.default_rng(3), truth.slopes != 0
    results = pd.DataFrame(0.0, list(specs), ["error", "real kept", "noise kept"])
    for _ in range(runs):
        sample = truth.sample(rng)
        for name, spec in specs.items():
            slopes = slopes_of(fit(spec, sample), truth.covariates)
            kept = 100 * (slopes != 0)
            figures = [1000 * np.mean((slopes - truth.slopes) ** 2), kept[real].mean(), kept[~real].mean()]
            results.loc[name] += np.array(figures) / runs
    return results.rename_axis(index="penalty")


STUDIES: dict[str, Callable[[int], pd.DataFrame]] = {
    "copula": copula_study,
    "equal": equal_study,
    "sparse": sparse_study,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Run one of the thesis's simulation studies.")
    parser.add_argument("study", choices=STUDIES)
    parser.add_argument("--runs", type=int, default=100, help="samples for each setting")
    arguments = parser.parse_args()
    logging.getLogger("cupcast").setLevel(logging.ERROR)  # a wrong copula often ends on its boundary
    print(STUDIES[arguments.study].__doc__)
    print(STUDIES[arguments.study](arguments.runs).round(2).to_string())
