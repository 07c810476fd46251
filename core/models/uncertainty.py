"""The estimate's distribution: its refits on resamples, or else a normal one with its covariance."""

from contextlib import suppress

import numpy as np

from ...data import InputError
from ..arrays import Bools, Floats
from ..design.matrix import Design
from ..estimators.estimate import Estimate

# On the scale of its link, a dispersion or dependence with a larger standard error is far from normal.
VAGUE = 1.0


def covariance_root(covariance: Floats) -> Floats:
    """The lower Cholesky factor, with a row of zeros for each coefficient that has no variance."""
    errors = np.sqrt(covariance.diagonal())
    units = np.where(errors > 0, errors, 1)
    correlation = covariance / np.outer(units, units)
    np.fill_diagonal(correlation, 1 + 1e-12)
    with suppress(np.linalg.LinAlgError):
        return errors[:, None] * np.linalg.cholesky(correlation)
    # A very firm penalty leaves correlations that round past 1.
    values, vectors = np.linalg.eigh(correlation)
    return errors[:, None] * np.linalg.cholesky((vectors * np.maximum(values, 1e-8)) @ vectors.T)


def draw_coefficients(estimate: Estimate, layout: Design, count: int, rng: np.random.Generator) -> Floats:
    """(count, coefficients). Normal draws come in mirrored pairs.

    Vague parameters stay at their estimates, since a log sigma of -9 with an error of 100 would be drawn as
    an absurd one. The other coefficients are drawn given them.
    """
    if estimate.bootstrap:
        refits = estimate.bootstrap.coefficients
        if not len(refits):
            raise InputError(
                "Too few of the model's refits on resamples converged to show its uncertainty. "
                "Use fewer terms, more matches or a simpler family."
            )
        return refits[np.resize(rng.permutation(len(refits)), count)]
    vague = _vague(estimate, layout)
    noise = rng.standard_normal(((count + 1) // 2, layout.size))
    if estimate.covariance is not None:
        order = np.argsort(~vague, kind="stable")
        root = covariance_root(estimate.covariance_of(order))
        half = ((noise * ~vague[order]) @ root.T)[:, np.argsort(order)]
    else:
        from ..estimators.sparse_cholesky import factorise_precision

        factor = factorise_precision(estimate.precision, ~vague) if vague.any() else estimate.precision_factor
        half = factor.correlated(noise.T).T
    return estimate.coefficients + np.stack([half, -half], axis=1).reshape(-1, layout.size)[:count]


def _vague(estimate: Estimate, layout: Design) -> Bools:
    vague = np.zeros(layout.size, dtype=bool)
    others = [(block, span) for block, span in layout.placed() if block.role != "goals"]
    positions = np.array([at for _, span in others for at in range(span.start, span.stop)], dtype=np.intp)
    vague[positions] = estimate.covariance_of(positions).diagonal() > VAGUE**2
    unsure = {block.predictor for block, span in others if vague[span].any()}
    for block, span in others:
        vague[span] = block.predictor in unsure
    return vague
