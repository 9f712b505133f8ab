"""What every benchmark shares."""

import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
YARDSTICK = (HERE / "yardstick.py",)


class Result(NamedTuple):
    work: str
    ratio: float
    target: float
    unit: str = "yardsticks"
    at_least: bool = False
    """The target is the least that the ratio may be, rather than the most."""

    @property
    def is_met(self):
        return self.ratio >= self.target if self.at_least else self.ratio <= self.target

    def __str__(self):
        target = f"at {'least' if self.at_least else 'most'} {self.target:g}"
        verdict = "met" if self.is_met else "MISSED"
        return f"{self.work:68}{self.ratio:7.3g} {self.unit:16}{target:14}{verdict}"


class Cost(NamedTuple):
    seconds: float
    memory: float

    def __truediv__(self, other):
        return Cost(self.seconds / other.seconds, self.memory / other.memory)


def cost(arguments):
    """Of one whole Python process."""
    command = [sys.executable, "-S", HERE / "watcher.py", sys.executable, *map(str, arguments)]
    ran = subprocess.run(command, capture_output=True, text=True)
    if ran.returncode:
        sys.exit(f"{arguments} failed:\n{ran.stderr}")
    return Cost(*map(float, ran.stdout.split()))


def median(costs):
    return Cost(*map(statistics.median, zip(*costs, strict=True)))


def in_turn(*commands, **how):
    """The median cost of each command."""
    return [median(each) for each in zip(*_rounds(commands, **how), strict=True)]


def in_yardsticks(command, **how):
    return median(ours / yardstick for ours, yardstick in _rounds((command, YARDSTICK), **how))


def _rounds(commands, runs=3, before=lambda: None):
    """The commands take turns, so that a slow spell falls on all alike."""
    for _ in range(runs):
        before()
        yield [cost(each) for each in commands]


def armoury(*arguments):
    return ("-m", "armoury", *arguments)


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start
