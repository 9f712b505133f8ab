"""Long work in a process of its own. In a thread, it would make every edit lag."""

import gc
import multiprocessing
import os
import pickle
import time
from collections.abc import Callable, Iterator, Mapping
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from armoury.campaign.forecast import Forecast, Portion, check_fights, forecast, forecasting
from armoury.campaign.simulation import Plan, Simulation
from armoury.core.campaign import Campaign
from armoury.core.encounter import Encounter
from armoury.core.errors import ArmouryError
from armoury.core.records import Character, FightStep, JournalEntry, LogLine, Record
from armoury.systems import rule_system

_SECONDS_BETWEEN_REPORTS = 0.15
_SECONDS_BETWEEN_LOOKS = 0.01
_MOST_PROCESSES = 8
_ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000
"""Tactics keep large stores, which the collector would otherwise keep looking through."""
_FEWEST_FIGHTS_EACH = 100
"""A process that has fewer would take longer to start than it saves."""


class Report(NamedTuple):
    result: Any = None
    done: bool = False
    problem: str = ""


class Job:
    """Runs `work(campaign, plan, *arguments)`, which yields ever better results."""

    def __init__(
        self,
        work: Callable[..., Iterator[Any]],
        campaign: Campaign,
        plan: Plan,
        *arguments: object,
        start: str | None = "spawn",
    ) -> None:
        """`start` is how the process starts. None is the quickest way, but unsafe beside Qt's threads."""
        context: Any = multiprocessing.get_context(start)
        self._inbox, outbox = context.Pipe(duplex=False)
        # Sent as bytes, since starting blocks until the new process has read its arguments, imports and all.
        task = pickle.dumps((work, campaign.system.id, _needed_for(campaign, plan), (plan, *arguments)))
        self._process = context.Process(target=_run, args=(task, outbox), daemon=True)
        self._process.start()
        outbox.close()

    def latest(self) -> Report | None:
        """The newest report not yet seen. It never waits."""
        report = None
        try:
            while not (report and report.done) and self._inbox.poll():
                report = self._inbox.recv()
        except (EOFError, OSError):
            return Report(done=True, problem="The calculation stopped unexpectedly.")
        return report

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._process.close()
        self._inbox.close()


class ForecastJob:
    """A forecast shared among several processes. Its result does not depend on how many."""

    def __init__(
        self, campaign: Campaign, plan: Plan, processes: int | None = None, start: str | None = "spawn"
    ) -> None:
        count = max(1, min(processes or _cores(), plan.fights // _FEWEST_FIGHTS_EACH))
        self._jobs = {
            Job(forecasting, campaign, plan, Portion(place, count), start=start): Report()
            for place in range(count)
        }

    def latest(self) -> Report | None:
        """As `Job.latest`."""
        news = {job: report for job, last in self._jobs.items() if not last.done and (report := job.latest())}
        self._jobs |= news
        if problem := next((each for each in news.values() if each.problem), None):
            return problem
        parts = [each.result for each in self._jobs.values() if each.result]
        return (
            Report(sum(parts[1:], parts[0]), all(each.done for each in self._jobs.values())) if news else None
        )

    def stop(self) -> None:
        for job in self._jobs:
            job.stop()


def forecast_on_all_cores(campaign: Campaign, plan: Plan, processes: int | None = None) -> Forecast:
    check_fights(plan)
    if min(processes or _cores(), plan.fights // _FEWEST_FIGHTS_EACH) < 2:
        return forecast(campaign, plan)
    Simulation(campaign, plan)  # Any refusal then comes at once.
    job = ForecastJob(campaign, plan, processes, start=None)
    try:
        while not ((report := job.latest()) and report.done):
            time.sleep(_SECONDS_BETWEEN_LOOKS)
    finally:
        job.stop()
    if report.problem:
        raise ArmouryError(report.problem)
    result: Forecast = report.result
    return result


def replaying(campaign: Campaign, plan: Plan, number: int) -> Iterator[list[LogLine]]:
    """Work for a `Job`: the log of one of a forecast's fights."""
    yield Simulation(campaign, plan).log(number)


def _cores() -> int:
    return min(os.cpu_count() or 1, _MOST_PROCESSES)


def _needed_for(campaign: Campaign, plan: Plan) -> dict[str, Mapping[str, Record]]:
    """Sending thousands of characters would hold the window up."""
    listed = {member.character for side in plan.encounter.sides for member in side.members}
    mounts = {campaign.characters[id_].mount for id_ in listed}
    names = {campaign.characters[id_].name for id_ in listed | mounts if id_}
    # Namesakes go too, so that everyone is numbered as in the window.
    needed = {id_: each for id_, each in campaign.characters.items() if each.name in names}
    unused: dict[str, Mapping[str, Record]] = {each.kind: {} for each in (Encounter, FightStep, JournalEntry)}
    return {**campaign.records, Character.kind: needed, **unused}


def _run(task: bytes, outbox: Connection) -> None:
    work, system_id, records, arguments = pickle.loads(task)
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    result, last_sent = None, 0.0
    try:
        for result in work(Campaign(rule_system(system_id), records), *arguments):
            if time.monotonic() - last_sent > _SECONDS_BETWEEN_REPORTS:
                outbox.send(Report(result))
                last_sent = time.monotonic()
        outbox.send(Report(result, done=True))
    except ArmouryError as error:
        outbox.send(Report(done=True, problem=str(error)))
    except (BrokenPipeError, KeyboardInterrupt):
        pass  # Whoever asked has gone.
