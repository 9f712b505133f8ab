"""`python -m tests.benchmarks [NAME]...` prints each speed beside its target.

Each `bench_NAME.py` here has a `measure(folder)` that yields `Result`s.
"""

import compileall
import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import armoury
from tests.benchmarks.measuring import HERE, YARDSTICK, in_turn

NAMES = sorted(path.stem.removeprefix("bench_") for path in HERE.glob("bench_*.py"))


def main(names):
    if not set(names) <= set(NAMES):
        sys.exit(f"The benchmarks are: {', '.join(NAMES)}.")
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ["QT_LOGGING_RULES"] = "default.warning=false"  # Offscreen, Qt warns of what it lacks.
    compileall.compile_dir(Path(armoury.__file__).parent, quiet=1)
    (yardstick,) = in_turn(YARDSTICK)
    print(f"One yardstick is about {yardstick.seconds:.2f} s.")
    missed = 0
    for name in names:
        print()
        with tempfile.TemporaryDirectory() as folder:
            for result in import_module(f"tests.benchmarks.bench_{name}").measure(Path(folder)):
                print(result, flush=True)
                missed += not result.is_met
    return f"\nTargets missed: {missed}." if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or NAMES))
