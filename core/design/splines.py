"""Cubic P-splines and their tensor products (Eilers and Marx), centred on the fitted rows."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from ...data import InputError
from ..arrays import Floats
from ..spec.terms import Component, Smooth, term_name
from .inputs import DesignInfo, Inputs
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


def curves_of(smooths: Sequence[Smooth], design_info: DesignInfo) -> Iterator[Curve]:
    for smooth in smooths:
        if smooth.by and smooth.by not in design_info.levels:
            raise InputError(f"A smooth's `by` needs levels, but {smooth.by!r} is a number. Use factor(...).")
        for _, covariate in smooth.viewed():
            if covariate in design_info.levels:
                raise InputError(f"A smooth needs numbers, but {covariate!r} is text. Use it as `by`.")
        for level in design_info.levels[smooth.by] if smooth.by else [None]:
            yield Curve(smooth, level)


def learn_curve(curve: Curve, inputs: Inputs, weights: Floats, design_info: DesignInfo) -> None:
    values = _values(curve, inputs, design_info)
    for axis, x in zip(curve.axes, values, strict=True):
        if x.min() == x.max():
            raise InputError(f"{axis} is constant, so it cannot be smoothed. Remove it from `smooth`.")
        design_info.ranges[axis] = (float(x.min()), float(x.max()))
    weights = weights * _rows(curve, inputs, design_info)
    means = _basis(curve, values, design_info).mean(axis=0) @ weights / weights.sum()
    design_info.centres[curve.key] = means.tolist()


def curve_columns(curve: Curve, inputs: Inputs, design_info: DesignInfo) -> Floats:
    """(2, columns, n), as each side sees them."""
    columns = centred_basis(curve, _values(curve, inputs, design_info), design_info)
    return columns * _rows(curve, inputs, design_info)


def centred_basis(curve: Curve, values: Floats, design_info: DesignInfo) -> Floats:
    """(sides, columns, n) from (axes, sides, n)."""
    return _sum_to_zero(curve, design_info).T @ _basis(curve, values, design_info)


def curve_roughness(curve: Curve, design_info: DesignInfo) -> tuple[Roughness, ...]:
    """Squared second differences of the coefficients along each axis."""
    identity = np.eye(curve.smooth.basis_size)
    differences = np.diff(identity, n=2, axis=0)
    centring = _sum_to_zero(curve, design_info)
    penalties = []
    for axis in curve.axes:
        root = (
            reduce(np.kron, [differences if other == axis else identity for other in curve.axes]) @ centring
        )
        name = curve.name if len(curve.axes) == 1 else f"{curve.name} along {axis}"
        penalties.append(Roughness(name, root.T @ root, curve.smooth.smoothing))
    return tuple(penalties)


def _values(curve: Curve, inputs: Inputs, design_info: DesignInfo) -> Floats:
    axes = [
        inputs.columns(view, [Component.alone(view, name)], design_info)
        for view, name in curve.smooth.viewed()
    ]
    return np.array(axes)[:, :, 0]


def _rows(curve: Curve, inputs: Inputs, design_info: DesignInfo) -> Floats:
    if curve.smooth.by is None or curve.level is None:
        return np.ones(len(inputs))
    return 1.0 * (inputs.match[curve.smooth.by] == design_info.levels[curve.smooth.by].index(curve.level))


def _basis(curve: Curve, values: Floats, design_info: DesignInfo) -> Floats:
    from scipy.interpolate import BSpline

    size = curve.smooth.basis_size
    splines = BSpline(np.arange(-DEGREE, size + 1.0), np.eye(size), DEGREE)
    _, sides, rows = values.shape
    basis = np.ones((sides, 1, rows))
    for axis, x in zip(curve.axes, values, strict=True):
        low, high = design_info.ranges[axis]
        # Beyond the fitted range a curve stays level: a cubic's own tail would soon give absurd rates.
        along = splines(np.clip((x - low) / (high - low), 0, 1) * (size - DEGREE)).transpose(0, 2, 1)
        basis = (basis[:, :, None] * along[:, None]).reshape(sides, basis.shape[1] * size, rows)
    return basis


def _sum_to_zero(curve: Curve, design_info: DesignInfo) -> Floats:
    """The coefficient vectors whose curve has mean zero, by a Householder reflection."""
    mirror = np.array(design_info.centres[curve.key])
    mirror[0] += np.linalg.norm(mirror)
    return (np.eye(len(mirror)) - 2 * np.outer(mirror, mirror) / (mirror @ mirror))[:, 1:]
