"""Tables and a spec become a model; a model gives score grids."""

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
