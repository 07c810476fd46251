"""Draws done the obvious way, one at a time. A ball is (pot, the limits it counts toward, its groups)."""

from itertools import permutations, product


def is_legal(balls, groups, least, most):
    """Whether a whole draw keeps every rule."""
    seats = [(pot, group) for (pot, _, _), group in zip(balls, groups, strict=True)]
    if len(set(seats)) < len(seats):
        return False
    if any(group not in allowed for (_, _, allowed), group in zip(balls, groups, strict=True)):
        return False
    for limit, (lows, highs) in enumerate(zip(least, most, strict=True)):
        chosen = [group for (_, limits, _), group in zip(balls, groups, strict=True) if limit in limits]
        if any(
            not low <= chosen.count(g) <= high for g, (low, high) in enumerate(zip(lows, highs, strict=True))
        ):
            return False
    return True


def legal_draws(balls, seats, least, most):
    """Every legal draw, as the group of each ball. `seats` lists each pot's groups."""
    whole = (sum(parts, ()) for parts in product(*map(permutations, seats)))
    return [groups for groups in whole if is_legal(balls, groups, least, most)]


def ceremony(draws, order):
    """Each ball in turn goes to the first group that some legal draw still gives it."""
    for ball in order:
        first = min(groups[ball] for groups in draws)
        draws = [groups for groups in draws if groups[ball] == first]
    return draws[0]
