"""Cubic P-splines and their tensor products (Eilers and Marx), centred on the fitted rows."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from ...data import InputError
from ..arrays import Floats
from ..spec.terms import Smooth, term_name
from .inputs import Inputs, Vocabulary
from .matrix import Roughness

DEGREE = 3


class Curve(NamedTuple):
    """A smooth, or its share for one level of a factor."""

    smooth: Smooth
    level: str | None

    @property
    def axes(self) -> list[str]:
        return [term_name(view, covariate) for view, covariate in self.smooth.viewed()]

    @property
    def term(self) -> str:
        return f"smooth({', '.join(self.axes)})"

    @property
    def name(self) -> str:
        return self.term if self.level is None else f"{self.term}[{self.level}]"

    @property
    def key(self) -> str:
        return f"{self.name} {self.smooth.by or ''} {self.smooth.basis_size}"


def curves_of(smooths: Sequence[Smooth], vocabulary: Vocabulary) -> Iterator[Curve]:
    for smooth in smooths:
        if smooth.by and smooth.by not in vocabulary.levels:
            raise InputError(f"A smooth's `by` needs levels, but {smooth.by!r} is a number. Use factor(...).")
        for _, covariate in smooth.viewed():
            if covariate in vocabulary.levels:
                raise InputError(f"A smooth needs numbers, but {covariate!r} is text. Use it as `by`.")
        for level in vocabulary.levels[smooth.by] if smooth.by else [None]:
            yield Curve(smooth, level)


def learn_curve(curve: Curve, inputs: Inputs, weights: Floats, vocabulary: Vocabulary) -> None:
    values = _values(curve, inputs, vocabulary)
    for axis, x in zip(curve.axes, values, strict=True):
        if x.min() == x.max():
            raise InputError(f"{axis} is constant, so it cannot be smoothed. Remove it from `smooth`.")
        vocabulary.ranges[axis] = (float(x.min()), float(x.max()))
    weights = weights * _rows(curve, inputs, vocabulary)
    means = _basis(curve, values, vocabulary).mean(axis=0) @ weights / weights.sum()
    vocabulary.centres[curve.key] = means.tolist()


def curve_columns(curve: Curve, inputs: Inputs, vocabulary: Vocabulary) -> Floats:
    """(2, columns, n), as each side sees them."""
    columns = centred_basis(curve, _values(curve, inputs, vocabulary), vocabulary)
    return columns * _rows(curve, inputs, vocabulary)


def centred_basis(curve: Curve, values: Floats, vocabulary: Vocabulary) -> Floats:
    """(sides, columns, n) from (axes, sides, n)."""
    return _sum_to_zero(curve, vocabulary).T @ _basis(curve, values, vocabulary)


def curve_roughness(curve: Curve, vocabulary: Vocabulary) -> tuple[Roughness, ...]:
    """Squared second differences of the coefficients along each axis."""
    identity = np.eye(curve.smooth.basis_size)
    differences = np.diff(identity, n=2, axis=0)
    centring = _sum_to_zero(curve, vocabulary)
    penalties = []
    for axis in curve.axes:
        root = (
            reduce(np.kron, [differences if other == axis else identity for other in curve.axes]) @ centring
        )
        name = curve.name if len(curve.axes) == 1 else f"{curve.name} along {axis}"
        penalties.append(Roughness(name, root.T @ root, curve.smooth.smoothing))
    return tuple(penalties)


def _values(curve: Curve, inputs: Inputs, vocabulary: Vocabulary) -> Floats:
    return np.array([inputs.columns(*viewed, vocabulary)[:, 0] for viewed in curve.smooth.viewed()])


def _rows(curve: Curve, inputs: Inputs, vocabulary: Vocabulary) -> Floats:
    if curve.smooth.by is None or curve.level is None:
        return np.ones(len(inputs))
    return 1.0 * (inputs.match[curve.smooth.by] == vocabulary.levels[curve.smooth.by].index(curve.level))


def _basis(curve: Curve, values: Floats, vocabulary: Vocabulary) -> Floats:
    from scipy.interpolate import BSpline

    size = curve.smooth.basis_size
    splines = BSpline(np.arange(-DEGREE, size + 1.0), np.eye(size), DEGREE)
    _, sides, rows = values.shape
    basis = np.ones((sides, 1, rows))
    for axis, x in zip(curve.axes, values, strict=True):
        low, high = vocabulary.ranges[axis]
        # Beyond the fitted range a curve stays level: a cubic's own tail would soon give absurd rates.
        along = splines(np.clip((x - low) / (high - low), 0, 1) * (size - DEGREE)).transpose(0, 2, 1)
        basis = (basis[:, :, None] * along[:, None]).reshape(sides, basis.shape[1] * size, rows)
    return basis


def _sum_to_zero(curve: Curve, vocabulary: Vocabulary) -> Floats:
    """The coefficient vectors whose curve has mean zero, by a Householder reflection."""
    mirror = np.array(vocabulary.centres[curve.key])
    mirror[0] += np.linalg.norm(mirror)
    return (np.eye(len(mirror)) - 2 * np.outer(mirror, mirror) / (mirror @ mirror))[:, 1:]
