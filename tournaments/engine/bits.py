"""Sets of runs as bits, 64 runs to a word, so that any two events are cheap to cross."""

import numpy as np

from ...core.arrays import Bools, Ints


def as_bits(events: Bools | Ints) -> Ints:
    """(..., words) from (..., runs)."""
    packed = np.packbits(events, axis=-1)
    words = np.zeros((*packed.shape[:-1], -(-packed.shape[-1] // 8) * 8), np.uint8)
    words[..., : packed.shape[-1]] = packed
    return words.view(np.uint64)


def as_events(words: Ints, runs: int) -> Bools:
    return np.unpackbits(words.view(np.uint8), axis=-1, count=runs).view(bool)


def count_bits(words: Ints) -> Ints:
    return np.bitwise_count(words).sum(axis=-1, dtype=np.uint16).astype(np.int64)


def runs_by_team(teams: Ints, count: int) -> Ints:
    """(count, words): the runs in which each team is in one of the (slots, runs).

    A slot holds a team where both halves of its number's binary digits agree with the team's.
    """
    places = (1 << np.arange(max(count.bit_length(), 2))).astype(teams.dtype)
    digits, half = as_bits(teams & places[:, None, None]), len(places) // 2
    low, high = runs_by_number(digits[:half]), runs_by_number(digits[half:])
    found = [np.bitwise_or.reduce(low & own, axis=1) for own in high[: -(-count // len(low))]]
    return np.concatenate(found)[:count]


def runs_by_number(digits: Ints) -> Ints:
    """(numbers, slots, words), from the runs in which each binary digit is 1, the lowest first."""
    runs = np.empty((1 << len(digits), *digits.shape[1:]), np.uint64)
    runs[0] = ~np.uint64(0)
    for place, ones in enumerate(digits):
        without, within = runs[: 1 << place], runs[1 << place : 2 << place]
        np.bitwise_and(without, ones, out=within)
        without ^= within
    return runs
