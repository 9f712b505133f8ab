"""`python -m tests.benchmarks [NAME]...` prints each speed beside its target.

Each `bench_NAME.py` here has a `measure(folder, yardstick)` that yields `Result`s.
"""

import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from tests.benchmarks.measuring import yardstick_seconds

if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    names = sys.argv[1:] or sorted(
        path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py")
    )
    yardstick = yardstick_seconds()
    print(f"One yardstick is {yardstick:.2f} s.")
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            for work, ratio, target, unit in import_module(f"tests.benchmarks.bench_{name}").measure(
                Path(folder), yardstick
            ):
                verdict = "met" if ratio <= target else "MISSED"
                print(f"{work}: {ratio:.1f} {unit} (target {target:g}, {verdict})")
