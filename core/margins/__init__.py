"""The distributions of one side's count, by name."""

from .base import Margin
from .com_poisson import COM_POISSON
from .mixed_poisson import NB1, NB2, PIG
from .poisson import POISSON, ZIP
from .weibull import WEIBULL

MARGINS: dict[str, Margin] = {
    "poisson": POISSON,
    "nb1": NB1,
    "nb2": NB2,
    "pig": PIG,
    "zip": ZIP,
    "com_poisson": COM_POISSON,
    "weibull": WEIBULL,
}

__all__ = ["MARGINS", "Margin"]
