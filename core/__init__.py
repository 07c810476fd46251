"""Tables and a spec become a model; a model gives score grids."""

import numpy as np

from .design.penalties import CustomPenalty
from .diagnostics.diagnosis import Diagnosis, diagnose
from .evaluation.backtesting import Backtest, backtest
from .evaluation.comparing import Comparison, compare
from .evaluation.folds import Holdout
from .evaluation.odds import remove_margin
from .fitting.choosing import choose_model
from .fitting.fit import fit
from .forecaster import Forecaster
from .models.markets import handicaps, score_table, totals
from .models.model import Model
from .models.prediction import predict
from .models.storage import load_model
from .spec import Spec, load_spec

__all__ = [
    "Backtest",
    "Comparison",
    "CustomPenalty",
    "Diagnosis",
    "Forecaster",
    "Holdout",
    "Model",
    "Spec",
    "backtest",
    "choose_model",
    "compare",
    "diagnose",
    "fit",
    "handicaps",
    "load_model",
    "load_spec",
    "predict",
    "remove_margin",
    "score_table",
    "totals",
]

# Fits and simulations make many short-lived arrays. glibc hands their memory back to the system each time,
# and fetching it again can double the work, until it has once seen a large block freed (see mallopt(3)).
np.empty(30_000_000, np.uint8)
