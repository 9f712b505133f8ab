"""Keeping Python's garbage collector away from objects that are going to stay."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_collection() -> Iterator[None]:
    """For making many objects that nearly all stay in use, so that searching them only wastes time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def for_the_whole_run() -> Iterator[None]:
    """What exists after the block is never searched again. With a large campaign, a search is a stutter."""
    with without_collection():
        yield
        gc.freeze()
