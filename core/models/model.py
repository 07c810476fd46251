"""What every model is and does, however it was estimated: it turns fixtures into score grids."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
import pandas as pd

from ...data import FileOptions, InputError, Source, parse_date, read_covariates, write_atomically
from ..arrays import Floats
from ..families.base import Family
from ..forecaster import MovingStrengths
from ..spec import Spec
from ..spec.moving import SETTING_NAMES, Signal
from .document import document_text
from .fixtures import Lookups, read_played
from .info import FitInfo
from .orders import Orders, assess_scores, goals_of
from .prediction import predict, sample
from .summary import Summary


@dataclass(frozen=True, eq=False, repr=False)
class Model(ABC):
    """A distribution of scores for any fixture. `fit` makes one, and `load_model` reads a saved one.

    A table of fixtures has `team1`, `team2` and, where they matter, `home_side` (1, 2, or 0 on neutral
    ground), `date`, `knockout` and covariates.

    Attributes
    ----------
    spec : Spec
        What was fitted.
    info : FitInfo
        How many matches were fitted, their dates, who was taken to be at home, and the fit's notes.
    """

    spec: Spec
    info: FitInfo
    lookups: Lookups
    typical: Floats  # (predictors, few): the linear predictors of an even sample of the fitted matches

    @abstractmethod
    def linear_predictors(self, fixtures: pd.DataFrame, draws: Floats | None = None) -> tuple[Floats, Orders]:
        """The family's predictors, (predictors, rows) or (draws, predictors, rows), and what each row is."""

    @abstractmethod
    def stored(self) -> dict[str, Any]:
        """This kind's own sections of a saved model."""

    def __repr__(self) -> str:
        return f"<Model {self.name}: {self.description}, {self.info.n:,} matches>"

    def _repr_html_(self) -> str:
        return self.summary()._repr_html_()

    def summary(self) -> Summary:
        """The model at a glance.

        Returns
        -------
        Summary
            The coefficients, the leading teams and the measures of fit, which print as tables.
        """
        title, remarks = f"{self.name}: {self.description}", [self.info.caption, *self.info.notes]
        return Summary(title, self.coefficients, self.ranking, self.measures, remarks)

    @property
    def name(self) -> str:
        """The spec's name."""
        return self.spec.name

    @property
    def description(self) -> str:
        """The family and the kind of model, in words."""
        return self.spec.model.describe()

    @property
    def family(self) -> Family:
        """The distribution of a score, given its linear predictors."""
        return self.spec.model.distribution

    @property
    def teams(self) -> tuple[str, ...]:
        """The teams that have effects of their own."""
        return ()

    @property
    def known_teams(self) -> list[str]:
        """Every team that the model has a name for, with or without an effect of its own."""
        return [*self.teams, *self.lookups.teams]

    @property
    def aliases(self) -> dict[str, str]:
        """Each other spelling of a team, with its name."""
        return self.spec.data.aliases

    @property
    def first_match(self) -> pd.Timestamp | None:
        """The day of the first fitted match."""
        return self.info.first_match and pd.Timestamp(self.info.first_match)

    @property
    def last_match(self) -> pd.Timestamp | None:
        """The day of the last fitted match."""
        return self.info.last_match and pd.Timestamp(self.info.last_match)

    @property
    def until(self) -> pd.Timestamp | None:
        """The day before which the fit stopped, if one was given."""
        return self.info.until and pd.Timestamp(self.info.until)

    @property
    def signals(self) -> tuple[Signal, ...]:
        """What the strengths were learnt from beside the goals, such as `xg` or `odds`."""
        return ()

    @property
    def moving_strengths(self) -> MovingStrengths | None:
        """What gives every run of a simulation strengths of its own, if the model's strengths move."""
        return None

    @property
    def log_likelihood(self) -> float:
        """Weighted, and without any penalty."""
        return np.nan

    @property
    def degrees_of_freedom(self) -> float:
        """The effective number of parameters, which a penalty lowers."""
        return np.nan

    @property
    def mean_fading(self) -> float:
        """The weighted mean of the time weights. Divided by it, they sum to their effective sample size."""
        return 1.0

    @property
    def effective_matches(self) -> float:
        """How many matches of equal weight would say as much as the fitted ones."""
        return self.info.weight / self.mean_fading

    @property
    def effective_log_likelihood(self) -> float:
        """On the scale of `effective_matches`, as criteria and tests need it."""
        return self.log_likelihood / self.mean_fading

    @property
    def aic(self) -> float:
        """Akaike's information criterion, from the effective log-likelihood and degrees of freedom."""
        return 2 * self.degrees_of_freedom - 2 * self.effective_log_likelihood

    @property
    def bic(self) -> float:
        """Schwarz's Bayesian information criterion, with `effective_matches` for the sample size."""
        price = float(np.log(self.effective_matches or np.nan))
        return price * self.degrees_of_freedom - 2 * self.effective_log_likelihood

    @property
    def on_boundary(self) -> bool:
        """Whether the best fit lies at the end of some parameter's range."""
        return False

    @property
    def penalties(self) -> dict[str, float]:
        """The weight of each penalty, and the number of boosting steps."""
        return {}

    @property
    def settings(self) -> dict[str, float]:
        """How fast strengths move, in a model where they do."""
        return {}

    @cached_property
    def kendall_tau(self) -> float:
        """The mean over the fitted matches."""
        return float(self.family.kendall_tau(self.typical).mean()) if self.typical.size else np.nan

    @property
    def kendall_tau_interval(self) -> tuple[float, float]:
        """At 95%. It is NaN where the dependence has no standard error."""
        return np.nan, np.nan

    @property
    def measures(self) -> pd.Series:
        """The measures of fit that this kind of model has, and its penalties and settings, by name."""
        values = {"Log-likelihood": self.log_likelihood}
        if self.mean_fading != 1:
            values["Effective matches"] = self.effective_matches
            values["Effective log-likelihood"] = self.effective_log_likelihood
        values |= {"Effective degrees of freedom": self.degrees_of_freedom, "AIC": self.aic, "BIC": self.bic}
        values["Kendall's tau"] = self.kendall_tau
        values["Tau's 95% interval, low"], values["Tau's 95% interval, high"] = self.kendall_tau_interval
        for name, value in self.penalties.items():
            values[name.capitalize() if name.startswith("steps") else f"Penalty: {name}"] = value
        values |= {SETTING_NAMES[name]: value for name, value in self.settings.items()}
        return pd.Series(values, name="value", dtype=float).rename_axis("measure").dropna()

    @property
    def coefficients(self) -> pd.DataFrame:
        """`predictor`, `term`, `estimate` and `std_error` of all but team effects and smooths."""
        return pd.DataFrame(columns=["predictor", "term", "estimate", "std_error"])

    @property
    def ranking(self) -> pd.DataFrame:
        """Teams by their log scoring rates for and against an average team on neutral ground."""
        return pd.DataFrame()

    @property
    def ratings_over_time(self) -> pd.DataFrame:
        """Each team's rating after each of its matches, with a 95% interval, if strengths move."""
        return pd.DataFrame()

    @property
    def smooths(self) -> pd.DataFrame:
        """Each smooth term on a grid over its fitted range."""
        return pd.DataFrame()

    @property
    def path(self) -> pd.DataFrame:
        """The coefficients at each LASSO penalty or boosting step."""
        return pd.DataFrame()

    def predict(
        self, fixtures: Source | Sequence[Source], *, uncertain: bool = False, seed: int = 1
    ) -> pd.DataFrame:
        """Forecast fixtures.

        Parameters
        ----------
        fixtures : DataFrame, or the paths of match files
        uncertain : bool
            Adds 95% intervals, such as `win1_low` and `win1_high`.
        seed : int
            For the draws behind those intervals.

        Returns
        -------
        DataFrame
            `win1`, `draw`, `win2`, `mean1`, `mean2`, more markets and `at_home`, under the fixtures' index.
        """
        return predict(self, fixtures, uncertain=uncertain, seed=seed)

    def sample(
        self, fixtures: Source | Sequence[Source], size: int = 1, seed: int | None = None
    ) -> pd.DataFrame:
        """Draw scores after 90 minutes, each independently and at the estimates.

        Parameters
        ----------
        fixtures : DataFrame, or the paths of match files
        size : int
            How many times the fixtures are played.
        seed : int, optional

        Returns
        -------
        DataFrame
            `date`, `team1`, `team2`, `goals1`, `goals2` and the number of the `sample`, under the fixtures'
            index, which repeats.
        """
        return sample(self, fixtures, size, seed)

    def score_grids(self, fixtures: pd.DataFrame, scale: float = 1.0, draws: Floats | None = None) -> Floats:
        """The chance of each score.

        Parameters
        ----------
        fixtures : DataFrame
        scale : float
            Multiplies both scoring rates, as 1/3 does for extra time.
        draws : array, optional
            Coefficients from `draw_coefficients`, in place of the estimates.

        Returns
        -------
        array
            (fixtures, size, size) with team 1's goals on the rows, or (draws, fixtures, size, size).
        """
        return self._forecast(
            fixtures,
            draws,
            lambda eta: self.family.score_grids(eta, scale),
            lambda grids: grids.swapaxes(2, 3),
        )

    def outcome_chances(
        self, fixtures: pd.DataFrame, scale: float = 1.0, draws: Floats | None = None
    ) -> Floats:
        """Team 1's chances to win, draw and lose.

        Parameters
        ----------
        fixtures, scale, draws
            As for `score_grids`.

        Returns
        -------
        array
            (fixtures, 3), or (draws, fixtures, 3).
        """
        return self._forecast(
            fixtures, draws, lambda eta: self.family.outcome_chances(eta, scale).T, _reversed
        )

    def means(self, fixtures: pd.DataFrame, draws: Floats | None = None) -> Floats:
        """Each side's expected goals.

        Parameters
        ----------
        fixtures, draws
            As for `score_grids`.

        Returns
        -------
        array
            (2, fixtures), or (draws, 2, fixtures).
        """
        means = self._forecast(fixtures, draws, lambda eta: self.family.means(eta).T, _reversed)
        return means.swapaxes(-2, -1)

    def assess(self, matches: pd.DataFrame) -> Floats:
        """What a backtest scores.

        Parameters
        ----------
        matches : DataFrame
            Fixtures with `goals1` and `goals2`.

        Returns
        -------
        array
            (matches, 6): the three outcomes' chances, the two means, and the chance of the actual score.
        """
        return assess_scores(self.family, *self.linear_predictors(matches), goals_of(matches))

    def draw_coefficients(self, count: int, rng: np.random.Generator) -> Floats:
        """Draw from the estimate's distribution: a normal one, or else its refits on resamples.

        Parameters
        ----------
        count : int
        rng : numpy.random.Generator

        Returns
        -------
        array
            (count, coefficients). Normal draws come in mirrored pairs.
        """
        raise InputError(
            f"The model {self.name!r} ({self.description}) has no distribution for its coefficients. "
            "Fit one with `method: ml`, or by the LASSO or boosting with `resamples` above 0."
        )

    def _forecast(
        self,
        fixtures: pd.DataFrame,
        draws: Floats | None,
        of_predictors: Callable[[Floats], Floats],
        mirrored: Callable[[Floats], Floats],
    ) -> Floats:
        eta, orders = self.linear_predictors(fixtures, draws)
        flat = of_predictors(eta if draws is None else np.concatenate(eta, axis=1))
        values = flat.reshape(1 if draws is None else len(draws), len(orders.rows), *flat.shape[1:])
        values = orders.averaged(values, mirrored)
        return values[0] if draws is None else values

    def reading(self, files: FileOptions) -> Self:
        """The same model, with aliases, columns and an encoding for the files that it is given."""
        return replace(self, spec=self.spec.reading(files)) if files else self

    def with_covariates(self, covariates: Source) -> Self:
        """The same model, looking teams' values up in another table.

        Parameters
        ----------
        covariates : DataFrame or path

        Returns
        -------
        Model
        """
        table = read_covariates(covariates, self.spec.data)
        return replace(self, lookups=replace(self.lookups, covariates=table))

    def with_given_features(self) -> Self:
        """For matches that already have the features of their own days, as those that are fitted do."""
        return replace(self, lookups=replace(self.lookups, features=None))

    def with_newcomers(self, teams: Iterable[str]) -> Self:
        """The same model, able to forecast teams that it has never seen.

        Parameters
        ----------
        teams : list of str
            An unknown one is taken to be average or, if strengths move, new to its division.

        Returns
        -------
        Model
        """
        return replace(self, lookups=self.lookups.with_newcomers(teams, self.aliases))

    def restricted_to(self, teams: Iterable[str]) -> Self:
        """The same forecasts among a few teams, from a smaller file.

        Parameters
        ----------
        teams : list of str

        Returns
        -------
        Model
        """
        return self

    def entering(self, teams: Iterable[str], day: pd.Timestamp | None) -> Self:
        """The model once it knows a league's whole field, and so who is new to it.

        Parameters
        ----------
        teams : list of str
        day : Timestamp or None
            The season's first.

        Returns
        -------
        Model
        """
        return self

    def updated(self, played: Source | Sequence[Source], until: str | date | None = None) -> Self:
        """The model after it has learnt from later results, without its own matches.

        Parameters
        ----------
        played : DataFrame, or the paths of match files
            Any that are no later than `last_match` are left out, with a note.
        until : date, optional
            Time weights count back from this day.

        Returns
        -------
        Model
        """
        return self._updated(read_played(played, self.spec), None if until is None else parse_date(until))

    def _updated(self, played: pd.DataFrame, until: pd.Timestamp | None) -> Self:
        raise InputError(
            f"The saved model {self.name!r} cannot learn from new matches by itself. "
            "Give its spec as the model, with its matches, so that it is fitted again."
        )

    def to_json(self) -> str:
        """What `save` writes."""
        return document_text(self.spec, self.info, self.lookups, self.typical, self.stored())

    def save(self, path: str | Path) -> None:
        """Write the model to a JSON file, which holds all that a forecast needs. `load_model` reads it.

        Parameters
        ----------
        path : str or Path
        """
        write_atomically(path, self.to_json())


def _reversed(values: Floats) -> Floats:
    return values[..., ::-1]
