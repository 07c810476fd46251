import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cupcast.core.components import components
from cupcast.core.design.matrix import Block, Design, Part

ROWS, PREDICTORS = 9, 3
LOADINGS = [(1, 1, 0), (1, -1, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)]


def random_design(rng):
    blocks = []
    for number in range(rng.integers(1, 6)):
        width, sparse = int(rng.integers(1, 4)), number > 0 and rng.random() < 0.5
        parts = tuple(
            Part(LOADINGS[i], rng.integers(width, size=ROWS) if sparse else rng.normal(size=(width, ROWS)))
            for i in rng.choice(len(LOADINGS), rng.integers(1, 3), replace=False)
        )
        blocks.append(Block("goals", f"term {number}", "linear", tuple("abc"[:width]), parts))
    return Design(blocks)


def written_out(design):
    """(predictors, rows, coefficients), one cell at a time."""
    whole = np.zeros((PREDICTORS, ROWS, design.size))
    for block, span in design.placed():
        for loadings, columns in block.parts:
            for row in range(ROWS):
                values = np.eye(len(block.names))[columns[row]] if columns.ndim == 1 else columns[:, row]
                whole[:, row, span] += np.outer(loadings, values)
    return whole


@given(st.integers(0, 10**6))
def test_the_algebra_is_that_of_the_written_out_matrix(seed):
    rng = np.random.default_rng(seed)
    design = random_design(rng)
    whole, draws = written_out(design), rng.normal(size=(4, design.size))
    first, second = rng.normal(size=(PREDICTORS, ROWS)), rng.normal(size=(PREDICTORS, PREDICTORS, ROWS))
    second, weights = second + second.transpose(1, 0, 2), rng.random(ROWS)
    assert design.predictors(draws[0]) == pytest.approx(whole @ draws[0])
    assert design.predictors(draws) == pytest.approx(np.einsum("knp,dp->dkn", whole, draws))
    assert design.gradient(first) == pytest.approx(np.einsum("knp,kn->p", whole, first))
    assert design.cross_product(second) == pytest.approx(np.einsum("knp,kln,lnq->pq", whole, second, whole))
    assert design.gram(weights) == pytest.approx(np.einsum("knp,n,knq->pq", whole, weights, whole))
    rows = np.array([7, 2, 2])
    assert design.take(rows).predictors(draws[0]) == pytest.approx(whole[:, rows] @ draws[0])


@given(st.lists(st.tuples(st.integers(0, 11), st.integers(0, 11)), min_size=1, max_size=14))
def test_components_are_those_of_the_transitive_closure(links):
    reached = np.eye(12)
    for one, other in links:
        reached[one, other] = reached[other, one] = 1
    lowest = (np.linalg.matrix_power(reached, 12) > 0).argmax(axis=1)
    assert components(np.array(links).T, 12).tolist() == lowest.tolist()
