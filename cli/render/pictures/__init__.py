"""Pictures. Each is a function from plain tables or arrays to a matplotlib Figure.

They are listed in `__init__.pyi` and load on first use, so that a table does not wait for SciPy.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
