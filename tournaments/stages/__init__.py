"""The kinds of stage. A new one is a file here, and a line in this table."""

from .base import Stage
from .comparison import Comparison
from .draw import Draw
from .round import Round
from .table import Table

KINDS: dict[str, type[Stage]] = {
    "table": Table,
    "round": Round,
    "comparison": Comparison,
    "draw": Draw,
}
