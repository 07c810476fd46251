"""Names for the array types that cross boundaries."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]
# A square array, or for many teams a `scipy.sparse.csr_array`, which has no types to check against.
Matrix = Any
