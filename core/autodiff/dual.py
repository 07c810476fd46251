"""Dual numbers of second order: arrays that carry their first and second derivatives through arithmetic."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import numpy as np

from ..arrays import Bools, Floats, Ints

Key = TypeVar("Key")
Constant = Floats | Ints | Bools | float


class Dual:
    """`first[i]` and `second[i, j]`, i <= j, are derivatives with respect to the numbered variables.

    An absent one is zero and costs nothing. Each broadcasts to the shape of `value`. Second derivatives are
    kept only if `order` is 2. Arrays are shared between duals, so none is ever changed in place.
    """

    __slots__ = ("first", "order", "second", "value")
    __array_ufunc__ = None  # makes `array * dual` call __rmul__

    def __init__(
        self,
        value: Any,
        first: dict[int, Any] | None = None,
        second: dict[tuple[int, int], Any] | None = None,
        order: int = 0,
    ) -> None:
        self.value: Floats = value
        self.first = first or {}
        self.second = second or {}
        self.order = order

    def __add__(self, other: "Dual | Constant") -> "Dual":
        if not isinstance(other, Dual):
            return self.with_value(self.value + other)
        first, second = _sum(self.first, other.first), _sum(self.second, other.second)
        return Dual(self.value + other.value, first, second, max(self.order, other.order))

    def __mul__(self, other: "Dual | Constant") -> "Dual":
        if not isinstance(other, Dual):
            return Dual(self.value * other, _times(self.first, other), _times(self.second, other), self.order)
        first = _sum(_times(self.first, other.value), _times(other.first, self.value))
        second = _sum(_times(self.second, other.value), _times(other.second, self.value))
        order = max(self.order, other.order)
        if order == 2:
            for i, left in self.first.items():
                for j, right in other.first.items():
                    _include(second, (i, j) if i < j else (j, i), left * (2 * right if i == j else right))
        return Dual(self.value * other.value, first, second, order)

    __radd__ = __add__
    __rmul__ = __mul__

    def __neg__(self) -> "Dual":
        return self * -1.0

    def __sub__(self, other: "Dual | Floats | float") -> "Dual":
        if not isinstance(other, Dual):
            return self.with_value(self.value - other)
        first, second = _difference(self.first, other.first), _difference(self.second, other.second)
        return Dual(self.value - other.value, first, second, max(self.order, other.order))

    def __rsub__(self, other: Constant) -> "Dual":
        return -self + other

    def __truediv__(self, other: "Dual | Floats | float") -> "Dual":
        return self * (1 / other)

    def __rtruediv__(self, other: float) -> "Dual":
        value = other / self.value
        return self.chain(value, lambda: (slope := -value / self.value, -2 * slope / self.value))

    def __getitem__(self, index: Any) -> "Dual":
        shape = self.value.shape

        def of(part: Any) -> Any:
            if isinstance(part, float):
                return part
            return (part if part.shape == shape else np.broadcast_to(part, shape))[index]

        first = {key: of(part) for key, part in self.first.items()}
        second = {key: of(part) for key, part in self.second.items()}
        return Dual(self.value[index], first, second, self.order)

    def with_value(self, value: Floats) -> "Dual":
        return Dual(value, self.first, self.second, self.order)

    def first_order(self) -> "Dual":
        return Dual(self.value, self.first, order=1) if self.order == 2 else Dual(self.value)

    def linear(self, operation: Callable[[Floats], Floats]) -> "Dual":
        """The result of a linear operation on the array, such as a sum or a selection."""
        shape = self.value.shape

        def on(part: Any) -> Floats:
            return operation(part if getattr(part, "shape", ()) == shape else np.full(shape, part))

        first = {key: on(part) for key, part in self.first.items()}
        second = {key: on(part) for key, part in self.second.items()}
        return Dual(operation(self.value), first, second, self.order)

    def chain(self, value: Floats, derivatives: Callable[[], tuple[Any, Any]]) -> "Dual":
        """f(self), from its value and a function that gives f' and f'' if they are needed."""
        if not self.first:
            return Dual(value)
        slope, bend = derivatives()
        second = _times(self.second, slope)
        if self.order == 2:
            for i, left in _times(self.first, bend).items():
                for j, right in self.first.items():
                    if i <= j:
                        _include(second, (i, j), _product(right, left))
        return Dual(value, _times(self.first, slope), second, self.order)


def variables(values: Floats | Sequence[Floats], order: int) -> list[Dual]:
    """One dual for each row, differentiated 0, 1 or 2 times."""
    return [Dual(row, {i: 1.0} if order else {}, order=order) for i, row in enumerate(values)]


def where(condition: Bools, chosen: Dual, otherwise: Dual) -> Dual:
    """As `numpy.where`, for two duals of one shape. A NaN in the branch not taken does no harm."""
    if condition.all():
        return chosen
    if not condition.any():
        return otherwise

    def pick(one: dict[Key, Any], other: dict[Key, Any]) -> dict[Key, Any]:
        return {key: np.where(condition, one.get(key, 0.0), other.get(key, 0.0)) for key in one | other}

    return Dual(
        np.where(condition, chosen.value, otherwise.value),
        pick(chosen.first, otherwise.first),
        pick(chosen.second, otherwise.second),
        max(chosen.order, otherwise.order),
    )


def clip(x: Dual, low: float, high: float) -> Dual:
    """Past either end the result is a constant, with no derivatives."""
    return where((x.value < low) | (x.value > high), Dual(np.clip(x.value, low, high)), x)


def chain_two(x: Dual, y: Dual, value: Floats, derivatives: Callable[[], Sequence[Floats]]) -> Dual:
    """f(x, y), from its value and a function that gives f_x, f_y, f_xx, f_xy and f_yy if they are needed."""
    if not x.first and not y.first:
        return Dual(value)
    by_x, by_y, by_xx, by_xy, by_yy = derivatives()

    def partial(slope: Floats, with_x: Floats, with_y: Floats) -> Dual:
        if max(x.order, y.order) < 2:
            return Dual(slope)
        return Dual(slope, _sum(_times(x.first, with_x), _times(y.first, with_y)), order=1)

    return from_partials(value, [(x, partial(by_x, by_xx, by_xy)), (y, partial(by_y, by_xy, by_yy))])


def assemble(count: int, pieces: Sequence[tuple[Ints | slice, Dual]]) -> Dual:
    """One dual of `count` rows from (rows, dual) pieces. Later pieces overwrite earlier ones."""

    def fill(parts: list[Any]) -> Floats:
        whole = np.zeros(count)
        for (rows, _), part in zip(pieces, parts, strict=True):
            whole[rows] = part
        return whole

    def fill_each(tables: list[dict[Key, Any]]) -> dict[Key, Any]:
        keys = dict.fromkeys(key for table in tables for key in table)
        return {key: fill([table.get(key, 0.0) for table in tables]) for key in keys}

    duals = [dual for _, dual in pieces]
    return Dual(
        fill([dual.value for dual in duals]),
        fill_each([dual.first for dual in duals]),
        fill_each([dual.second for dual in duals]),
        max((dual.order for dual in duals), default=0),
    )


def from_partials(value: Floats, partials: Sequence[tuple[Dual, Dual]]) -> Dual:
    """A function known by its value and (argument, partial derivative) pairs.

    The partial derivatives need only be of one order less than the arguments.
    """
    first: dict[int, Any] = {}
    second: dict[tuple[int, int], Any] = {}
    for argument, partial in partials:
        first = _sum(first, _times(argument.first, partial.value))
        second = _sum(second, _times(argument.second, partial.value))
        for i, left in argument.first.items():
            for j, right in partial.first.items():
                if i <= j:
                    _include(second, (i, j), _product(left, right))
    return Dual(value, first, second, max(argument.order for argument, _ in partials))


def _times(parts: dict[Key, Any], factor: Any) -> dict[Key, Any]:
    return {key: _product(part, factor) for key, part in parts.items()}


def _product(part: Any, factor: Any) -> Any:
    """A variable's own derivative is 1, by which nothing need be multiplied."""
    is_one = isinstance(part, float) and part == 1
    return factor if is_one and isinstance(factor, np.ndarray) and factor.dtype.kind == "f" else part * factor


def _sum(one: dict[Key, Any], other: dict[Key, Any]) -> dict[Key, Any]:
    total = dict(one)
    for key, part in other.items():
        _include(total, key, part)
    return total


def _difference(one: dict[Key, Any], other: dict[Key, Any]) -> dict[Key, Any]:
    return one | {key: one[key] - part if key in one else -part for key, part in other.items()}


def _include(parts: dict[Key, Any], key: Key, term: Any) -> None:
    parts[key] = parts[key] + term if key in parts else term
