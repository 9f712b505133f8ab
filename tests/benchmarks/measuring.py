"""What every benchmark shares."""

import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple


class Result(NamedTuple):
    work: str
    ratio: float
    target: float
    """The most that the ratio may be."""
    unit: str = "yardsticks"


def seconds(*arguments, runs=3):
    """The median wall time of a whole Python process."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def yardstick_seconds():
    return seconds(Path(__file__).with_name("yardstick.py"), runs=5)
