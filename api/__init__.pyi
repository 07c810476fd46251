from .core import Backtest as Backtest
from .core import Comparison as Comparison
from .core import Diagnosis as Diagnosis
from .core import Forecaster as Forecaster
from .core import Model as Model
from .core import Spec as Spec
from .core import backtest as backtest
from .core import compare as compare
from .core import diagnose as diagnose
from .core import fit as fit
from .core import load_model as load_model
from .core import load_spec as load_spec
from .data import InputError as InputError
from .data import read_covariates as read_covariates
from .data import read_matches as read_matches
from .tournaments import Forecast as Forecast
from .tournaments import Tournament as Tournament
from .tournaments import forecast as forecast
from .tournaments import load_tournament as load_tournament
from .tournaments import predict as predict
from .tournaments import simulate as simulate
from .tournaments import standings as standings

__version__: str
