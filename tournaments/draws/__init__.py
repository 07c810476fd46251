"""Puts balls from pots into groups under limits, with an independent draw for every run."""

from typing import Literal

import numpy as np

from ...core.arrays import Bools, Ints
from .ceremony import Ceremony, shuffled
from .rules import Balls, Rules
from .uniform import uniform_draws

Method = Literal["ball_by_ball", "uniform"]


class Drawer:
    """Holds one draw's seats and limits. Several threads may share it.

    Parameters
    ----------
    seats : (pots, groups)
        Whether the group takes a ball of the pot.
    least, most : (limits, groups)
        How many of a limit's members the group must and may have.
    method
        With `ball_by_ball`, the pots are emptied in turn in a random order, and each ball goes to the first
        group that leaves a legal draw. With `uniform`, every legal draw is equally likely.
    """

    def __init__(self, seats: Bools, least: Ints, most: Ints, method: Method) -> None:
        sizes = seats.sum(axis=0)
        self.method = method
        # At least one European is at most all but one from elsewhere, so every limit becomes an upper one.
        self._upper, self._lower = (most < sizes).any(axis=1), (least > 0).any(axis=1)
        caps = np.concatenate([np.minimum(most, sizes)[self._upper], (sizes - least)[self._lower]]).astype(
            int
        )
        self._possible = bool((caps >= 0).all())
        self._rules = Rules(seats[seats.any(axis=1)], caps.clip(0))
        self._ceremonies: dict[bytes, Ceremony] = {}

    def draw(self, members: Bools, allowed: Ints, runs: int, rng: np.random.Generator) -> tuple[Ints, Bools]:
        """Draws once for each run. Balls are listed pot by pot.

        Parameters
        ----------
        members : (limits, balls, runs or 1)
            Whether the ball counts toward the limit.
        allowed : (balls, runs or 1)
            A bit mask of the groups that the ball may go to.

        Returns
        -------
        groups : (balls, runs)
            Each ball's group, or 0 in a run that failed.
        failed : (runs,)
            Whether the run has no legal draw.
        """
        rules = self._rules
        members = np.concatenate([members[self._upper], ~members[self._lower]])
        allowed = (allowed & rules.mask(rules.seats)[rules.pot_of, None]).astype(rules.bits.dtype)
        ceremony = self._ceremony(Balls(_once_if_alike(members), _once_if_alike(allowed * self._possible)))
        if self.method == "ball_by_ball":
            held = ceremony.hold(shuffled(rules, runs, rng))
        else:
            held = uniform_draws(ceremony, runs, rng)
        failed = held[0] == 0
        held[:, failed] = 1
        return np.bitwise_count(held - 1), failed

    def _ceremony(self, balls: Balls) -> Ceremony:
        if balls.vary:
            return Ceremony(self._rules, balls)
        key = balls.members.tobytes() + balls.allowed.tobytes()
        return self._ceremonies.get(key) or self._ceremonies.setdefault(key, Ceremony(self._rules, balls))


def _once_if_alike(values: np.ndarray) -> np.ndarray:
    return values[..., :1] if (values == values[..., :1]).all() else values
