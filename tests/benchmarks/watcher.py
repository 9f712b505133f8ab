"""Runs a command, and prints its wall time and its peak memory.

It is a small process of its own because a child's peak memory counts its parent's at the fork.
"""

import os
import sys
import time

start = time.perf_counter()
without_output = (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)
_, status, usage = os.wait4(
    os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=[without_output]), 0
)
print(time.perf_counter() - start, usage.ru_maxrss)
sys.exit(os.waitstatus_to_exitcode(status))
