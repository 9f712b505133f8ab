"""Playing fights in other processes. In a thread, they would make every edit lag."""

import gc
import multiprocessing
import os
import pickle
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing
from functools import lru_cache, partial
from itertools import accumulate, islice
from multiprocessing.connection import Connection, wait
from threading import Thread
from typing import Any, TypeVar

from armoury.campaign.forecast import Forecast, batches, forecast, tally
from armoury.campaign.simulation import Plan, Simulation
from armoury.core.campaign import Campaign
from armoury.core.encounter import Encounter
from armoury.core.errors import ArmouryError
from armoury.core.records import Character, FightStep, JournalEntry, LogLine
from armoury.systems import rule_system

_MOST_PROCESSES = 8
_FEWEST_FIGHTS_EACH = 100
"""A process that has fewer would take longer to start than it saves."""
_ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000
"""Tactics keep large stores, which the collector would otherwise keep looking through."""

T = TypeVar("T")


class Workers:
    """Processes that start when first needed, and stay until `close`. No result depends on how many."""

    def __init__(self, count: int | None = None, start: str | None = "spawn") -> None:
        """`start` is a `multiprocessing` start method. None may fork: quick, but unsafe beside Qt."""
        self._count = count or _cores()
        self._dismissal, self._dismiss = multiprocessing.Pipe(duplex=False)
        context = multiprocessing.get_context(start)
        self._pool = ProcessPoolExecutor(self._count, context, _begin_work, (self._dismissal,))

    def forecasting(self, campaign: Campaign, plan: Plan) -> Iterator[Forecast]:
        """The forecast after each batch of fights, with the batches shared among the processes."""
        return accumulate(self._map(partial(_tally, _packed(campaign, plan)), batches(plan)))

    def replaying(self, campaign: Campaign, plan: Plan, number: int) -> Iterator[list[LogLine]]:
        """The log of one of a forecast's fights."""
        return self._map(partial(_log, _packed(campaign, plan)), [number])

    def close(self) -> None:
        """At once, even in the middle of a fight."""
        self._dismiss.send(True)
        self._pool.shutdown(wait=False)

    def _map(self, work: Callable[[Any], T], arguments: Iterable[object]) -> Iterator[T]:
        """Few are sent ahead, so little is wasted if the rest are never asked for."""
        sent = (self._pool.submit(work, each) for each in arguments)
        try:
            ahead = deque(islice(sent, 2 * self._count))
            while ahead:
                yield ahead.popleft().result()
                ahead += islice(sent, 1)
        except BrokenExecutor:
            raise ArmouryError("The calculation stopped unexpectedly.") from None


def forecast_on_all_cores(campaign: Campaign, plan: Plan, processes: int | None = None) -> Forecast:
    count = min(processes or _cores(), plan.fights // _FEWEST_FIGHTS_EACH)
    if count < 2:
        return forecast(campaign, plan)
    Simulation(campaign, plan)  # Any refusal then comes at once.
    with closing(Workers(count, start=None)) as workers:
        return deque(workers.forecasting(campaign, plan), maxlen=1).pop()


def _cores() -> int:
    return min(os.cpu_count() or 1, _MOST_PROCESSES)


def _packed(campaign: Campaign, plan: Plan) -> bytes:
    """What a worker needs. It goes with every batch, so it has no bystanders and no picture of the map."""
    encounter = plan.encounter
    listed = {member.character for side in encounter.sides for member in side.members}
    mounts = {campaign.characters[id_].mount for id_ in listed}
    names = {campaign.characters[id_].name for id_ in listed | mounts if id_}
    # Namesakes go too, so that everyone is numbered as in the window.
    needed = {id_: each for id_, each in campaign.characters.items() if each.name in names}
    unused: dict[str, object] = {each.kind: {} for each in (Encounter, FightStep, JournalEntry)}
    bare = encounter.model_copy(update={"map": encounter.map and encounter.map.with_picture(None)})
    records = {**campaign.records, Character.kind: needed, **unused}
    return pickle.dumps((campaign.system.id, records, plan._replace(encounter=bare)))


# The rest runs in a worker.


def _begin_work(dismissal: Connection) -> None:
    def leave_when_dismissed() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        wait([dismissal, parent.sentinel])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    Thread(target=leave_when_dismissed, daemon=True).start()


@lru_cache(maxsize=2)
def _simulation(task: bytes) -> Simulation:
    system_id, records, plan = pickle.loads(task)
    return Simulation(Campaign(rule_system(system_id), records), plan)


def _tally(task: bytes, numbers: range) -> Forecast:
    return tally(_simulation(task), numbers)


def _log(task: bytes, number: int) -> list[LogLine]:
    return _simulation(task).log(number)
