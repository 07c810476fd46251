"""SciPy's special functions, loaded on first use: they take longer to import than a forecast takes to run.

`special.pyi` gives a type checker their names. `lazy_loader.load` is not safe among threads on Python 3.11.
"""

from importlib import import_module
from typing import Any


def __getattr__(name: str) -> Any:
    if name.startswith("_"):
        raise AttributeError(name)
    function = globals()[name] = getattr(import_module("scipy.special"), name)
    return function
