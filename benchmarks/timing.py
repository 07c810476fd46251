"""Clocks and memory gauges, and the row that a comparison with a target makes."""

import os
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable
from typing import NamedTuple

Job = Callable[[], object]
Clock = Callable[[], float]

MEGABYTE = 1e6
UNUSUAL_SETTINGS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "PYTHONDONTWRITEBYTECODE")


class Ratio(NamedTuple):
    work: str
    value: float
    unit: str
    required: float | None  # None for a figure that is only reported
    goal: float | None = None
    seconds: float | None = None
    higher_is_better: bool = False

    def meets(self, target: float | None) -> bool:
        if target is None:
            return True
        return self.value >= target if self.higher_is_better else self.value <= target


def once(job: Job, clock: Clock = time.process_time) -> float:
    start = clock()
    job()
    return clock() - start


def race(*jobs: Job, clock: Clock = time.process_time, budget: float = 0.6, rounds: int = 2) -> list[float]:
    """Each job's least time. They take turns, so that a busy moment slows them all alike."""
    times: list[list[float]] = []
    while len(times) < rounds or (sum(map(sum, times)) < budget and len(times) < 200):
        times.append([once(job, clock) for job in jobs])
    return [min(column) for column in zip(*times, strict=True)]


def peak_megabytes(job: Job) -> float:
    """The most that Python and NumPy held at once, beyond what they held before."""
    tracemalloc.start()
    try:
        job()
        return tracemalloc.get_traced_memory()[1] / MEGABYTE
    finally:
        tracemalloc.stop()


class Process(NamedTuple):
    wall: float
    megabytes: float  # the peak resident size


# A child inherits its parent's peak size, so a small process starts the one that is measured.
_MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
code = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
sys.exit(code)
"""


def python(*arguments: object) -> Process:
    """A new interpreter, with the threads and the compiled modules that a user has by default."""
    environment = {name: value for name, value in os.environ.items() if name not in UNUSUAL_SETTINGS}
    line = [sys.executable, "-S", "-c", _MEASURE, sys.executable, *map(str, arguments)]
    done = subprocess.run(line, env=environment, capture_output=True, text=True, check=False)
    if done.returncode:
        raise RuntimeError(done.stderr.strip())
    wall, size = map(float, done.stdout.split())
    return Process(wall, size * (1 if sys.platform == "darwin" else 1024) / MEGABYTE)


def cupcast(*arguments: object, rounds: int = 1) -> Process:
    return min(python("-m", "cupcast.cli", *arguments) for _ in range(rounds))
