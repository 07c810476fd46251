"""A model at a glance, for a console or a notebook."""

from dataclasses import dataclass
from html import escape

import pandas as pd

TEAMS_SHOWN = 10


@dataclass(frozen=True, eq=False, repr=False)
class Summary:
    """What `cupcast fit` shows.

    Attributes
    ----------
    title : str
    coefficients, ranking : DataFrame
        As on the model. Only the leading teams are printed.
    measures : Series
        The log-likelihood, information criteria, dependence, penalties and settings, by name.
    remarks : list of str
        Which matches were fitted, who was taken to be at home, and the fit's notes.
    """

    title: str
    coefficients: pd.DataFrame
    ranking: pd.DataFrame
    measures: pd.Series
    remarks: list[str]

    def __repr__(self) -> str:
        tables = [table.to_string(index=False, float_format=_rounded) for table in self._tables()]
        return "\n\n".join([self.title, *tables, "\n".join(self.remarks)])

    def _repr_html_(self) -> str:
        tables = [table.to_html(index=False, float_format=_rounded) for table in self._tables()]
        remarks = [f"<p>{escape(remark)}</p>" for remark in self.remarks]
        return "\n".join([f"<p><b>{escape(self.title)}</b></p>", *tables, *remarks])

    def _tables(self) -> list[pd.DataFrame]:
        tables = [self.coefficients, self.ranking.head(TEAMS_SHOWN), self.measures.reset_index()]
        return [table.dropna(axis="columns", how="all") for table in tables if not table.empty]


def _rounded(value: float) -> str:
    return f"{value:z,.3f}"
