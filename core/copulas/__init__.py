"""The copulas, by name."""

from .amh import AMH
from .base import Copula
from .clayton import CLAYTON
from .fgm import FGM
from .frank import FRANK
from .galambos import GALAMBOS
from .gaussian import GAUSSIAN
from .gumbel import GUMBEL, HOUGAARD
from .joe import JOE
from .plackett import PLACKETT
from .student_t import t_copula

COPULAS: dict[str, Copula] = {
    "gaussian": GAUSSIAN,
    "student_t": t_copula(),
    "frank": FRANK,
    "fgm": FGM,
    "amh": AMH,
    "plackett": PLACKETT,
    "clayton": CLAYTON,
    "gumbel": GUMBEL,
    "joe": JOE,
    "galambos": GALAMBOS,
    "hougaard": HOUGAARD,
}
ROTATABLE = tuple(name for name, copula in COPULAS.items() if copula.rotatable)

__all__ = ["COPULAS", "ROTATABLE", "Copula"]
