"""A model as `fit` shows it: titled tables, a record and a picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from ..core import Model
from ..core.models.regression import Regression
from ..core.spec.moving import SETTING_NAMES
from ..data.errors import InputError
from .render import Output, Table

if TYPE_CHECKING:
    from matplotlib.figure import Figure

NEEDS = {
    "coefficients": "coefficients, which trees do not have",
    "ranking": "team effects or covariates of the teams",
    "ratings": "moving strengths, as in the spec league",
    "smooths": "a `smooth` term",
    "path": "a fresh fit with `method: lasso` or `method: boosting`",
    "copula": "a fit with `family: copula`",
}
COEFFICIENT_COLUMNS = ["predictor", "term", "estimate", "std_error"]
RATING_STYLES = dict.fromkeys(["rating", "attack", "defence", "low", "high"], 2)
DIGITS = {  # other measures get four significant figures
    **dict.fromkeys(["Log-likelihood", "Effective log-likelihood"], 2),
    **dict.fromkeys(["Effective degrees of freedom", "AIC", "BIC"], 1),
    **dict.fromkeys(["Kendall's tau", "Tau's 95% interval, low", "Tau's 95% interval, high"], 3),
    **dict.fromkeys(SETTING_NAMES.values(), 3),
    "Effective matches": 0,
}
TEAMS_SHOWN = 20
DATES_SHOWN = 6
RECENT_DAYS = 120
POINTS_SHOWN = 11


@dataclass(frozen=True)
class ModelOutput:
    model: Model

    def output(self, names: Sequence[str]) -> Output:
        tables = [getattr(self, name)() for name in names] or [self.coefficients(), self.ranking(TEAMS_SHOWN)]
        for name, table in zip(names, tables, strict=False):
            if table.frame.empty:
                raise InputError(f"--show {name} needs {NEEDS[name]}.")
        tables = [table for table in tables if not table.frame.empty]
        first = names[0] if names else "coefficients"
        return Output([*tables, self.measures()], self.record(), lambda: self.picture(first))

    def coefficients(self) -> Table:
        frame = self.model.coefficients
        shown = frame.dropna(axis="columns", how="all")
        styles = dict.fromkeys(frame.columns.difference(COEFFICIENT_COLUMNS), 2)
        title = f"{self.model.name}: {self.model.description}"
        return Table("coefficients", frame, title, styles, for_people=shown, sections="predictor")

    def ranking(self, most: int | None = None) -> Table:
        frame = self.model.ranking
        caption = (
            "Attack and defence are log scoring rates against an average team, and the rating is their sum."
        )
        if "low" in frame:
            caption += " Low and high give its 95% interval."
        if most and len(frame) > most:
            caption += f" For all {len(frame):,} teams, use --show ranking."
        elif not frame.empty and frame["rank"].isna().any():
            caption += " A team that has left, or has too few matches, has no rank."
        return Table("ranking", frame, "Ranking", RATING_STYLES, caption, frame.iloc[:most])

    def ratings(self) -> Table:
        frame = self.model.ratings_over_time
        if frame.empty or frame["date"].isna().all():
            return Table("ratings", pd.DataFrame())
        days = (
            pd.date_range(frame["date"].min(), frame["date"].max(), DATES_SHOWN + 1)[1:].normalize().unique()
        )
        latest = frame.pivot_table("rating", "date", "team").resample("D").last().ffill(limit=RECENT_DAYS)
        shown = latest.loc[days].T.set_axis(days.strftime("%Y-%m-%d"), axis="columns")
        shown = shown.reindex(self.model.ranking["team"]).reset_index()
        caption = "Each is against the average club of its league. Files hold the rating after every match."
        styles = RATING_STYLES | dict.fromkeys(shown.columns[1:], 2)
        return Table("ratings", frame, "Ratings over time", styles, caption, shown)

    def smooths(self) -> Table:
        frame = self.model.smooths
        shown = frame.iloc[:: 10 if frame.empty or frame["y"].isna().all() else 26]
        shown = shown.mask(shown == "").dropna(axis="columns", how="all")
        return Table("smooths", frame, "Smooth terms", caption="Files hold a finer grid.", for_people=shown)

    def path(self) -> Table:
        frame = self.model.path
        if not isinstance(self.model, Regression) or (path := self.model.estimate.path) is None:
            return Table("path", frame)
        covariates = self.model.layout.positions("linear")
        points = np.union1d(np.linspace(0, len(path.positions) - 1, POINTS_SHOWN).astype(int), [path.chosen])
        shown = pd.DataFrame(
            {
                path.label: path.positions[points],
                "selected": np.count_nonzero(path.coefficients[points][:, covariates], axis=1),
                **({} if path.criterion is None else {"criterion": path.criterion[points]}),
                "chosen": np.where(points == path.chosen, "yes", ""),
            }
        )
        return Table(
            "path", frame, "Path", {"criterion": 1}, "Files hold every coefficient at each point.", shown
        )

    def copula(self) -> Table:
        model = self.model
        if model.spec.model.family != "copula" or not model.typical.size:
            return Table("copula", pd.DataFrame())
        taus = np.quantile(model.family.kendall_tau(model.typical), [0, 0.5, 1])
        frame = pd.DataFrame({"match": ["lowest", "median", "highest"], "kendall_tau": taus})
        return Table("copula", frame, "Dependence across the fitted matches")

    def measures(self) -> Table:
        measures = self.model.measures
        texts = [
            f"{value:z,.{DIGITS[name]}f}" if name in DIGITS else f"{value:.4g}"
            for name, value in zip(measures.index, measures, strict=True)
        ]
        frame = measures.reset_index()
        return Table(
            "measures", frame, "Fit", {"value": 3}, self.model.info.caption, frame.assign(value=texts)
        )

    def record(self) -> dict[str, object]:
        model = self.model
        return {
            "model": model.name,
            "description": model.description,
            "n": model.info.n,
            "first_match": model.first_match,
            "last_match": model.last_match,
            "venue": model.info.venue,
            "converged": True,  # a fit that does not converge is an error, and gives no model
            "log_likelihood": model.log_likelihood,
            "effective_matches": model.effective_matches,
            "effective_log_likelihood": model.effective_log_likelihood,
            "degrees_of_freedom": model.degrees_of_freedom,
            "aic": model.aic,
            "bic": model.bic,
            "kendall_tau": model.kendall_tau,
            "kendall_tau_interval": list(model.kendall_tau_interval),
            "penalties": model.penalties,
            "settings": model.settings,
            "notes": model.info.notes,
        }

    def picture(self, name: str) -> "Figure":
        from .render import pictures

        model = self.model
        words = {"title": model.name, "note": f"{model.description}; {model.info.n:,} matches."}
        if name == "path" and isinstance(model, Regression) and (path := model.estimate.path):
            words["note"] += " Coefficients are for one standard deviation."
            standardised = model.path.assign(estimate=model.path["standardised"])
            return pictures.paths(standardised, path.positions[path.chosen], path.label.capitalize(), **words)
        if name == "ratings":
            return pictures.ratings_over_time(
                model.ratings_over_time, model.ranking["team"].tolist(), **words
            )
        if name == "smooths":
            return pictures.smooths(model.smooths, **words)
        if name == "copula":
            return pictures.copula_contours(model.family, np.median(model.typical, axis=1), **words)
        if name == "ranking" or model.coefficients.empty:
            raise InputError("There is no picture of a ranking. With --show, choose another table.")
        return pictures.coefficients(model.coefficients, **words)
