"""Which of two copies of a character has the newer value of each part, from their histories.

A part gets a new version when the character is sent or received after it has changed. The copy that has seen
the other's current version is the newer. No clock is involved, and any number of copies can take part.

A version of a running total also holds how much it added, so two copies can add up what each has missed.
"""

import json
import secrets
from collections.abc import Mapping
from hashlib import sha256
from typing import Any, NamedTuple

from armoury.core.history import History
from armoury.core.values import whole_number
from armoury.exchange.decisions import Whose

TOTALS = ("experience", "money")
MOST_VERSIONS = 500
"""Of one part. A copy that is further behind than this is asked about."""
_LENGTH = 8

Values = Mapping[str, Any]
"""A character's parts, under the keys that a history has."""


class VersionVerdict(NamedTuple):
    newer: Whose | None
    """None for a conflict."""
    both: int | str | None = None
    """A value with both sides' changes, if there is one."""


def brought_up_to_date(history: History, values: Values) -> History:
    """With a new version of each part that has changed."""
    versions, digests = dict(history.versions), dict(history.digests)
    for key in {**versions, **values}:
        old, new = digests.get(key, ""), _digest(key, values.get(key))
        if key not in versions:
            # Named after its value, so that copies which started alike are related without having met.
            versions[key] = _hash(new)
        elif old != new:
            added = f"{values[key] - _amount(old):+}" if key in TOTALS else ""
            versions[key] = _written([*versions[key].split(), secrets.token_hex(_LENGTH // 2) + added])
        digests[key] = new
    return history.model_copy(update={"versions": versions, "digests": digests})


def compared(
    known: History, mine: Values, sent: History | None, theirs: Values
) -> tuple[dict[str, VersionVerdict], History]:
    """A verdict on each part, and my history once it has taken in theirs.

    The history is the same whatever the user then chooses: going against it is an edit like any other.
    """
    history = brought_up_to_date(known, mine)
    versions, digests, verdicts = dict(history.versions), dict(history.digests), {}
    their_versions, ancestor = sent.versions if sent else {}, history.last_plain_file
    for key in {**versions, **their_versions, **theirs}:
        ours, others = versions.get(key, "").split(), their_versions.get(key, "").split()
        my_digest, their_digest = _digest(key, mine.get(key)), _digest(key, theirs.get(key))
        if key in TOTALS and others and ours[0] == others[0]:
            verdicts[key], total = _added_up(mine[key], ours, theirs[key], others)
            versions[key], digests[key] = _written([*ours, *others]), str(total)
            continue
        if key not in TOTALS and not set(ours).isdisjoint(others):
            newer = _by_versions(ours, others)
        elif ancestor:
            newer = {my_digest: Whose.THEIRS, their_digest: Whose.MINE}.get(ancestor.get(key, ""))
        elif sent and known.versions and not ours:
            newer = Whose.THEIRS
        elif sent and known.versions and not others and key not in theirs:
            newer = Whose.MINE
        else:
            newer = None
        verdicts[key] = VersionVerdict(newer)
        if key in TOTALS and others:  # Unrelated totals cannot be added up, so theirs is carried on.
            versions[key], digests[key] = _written(others), their_digest
        elif others and (newer is Whose.MINE or ours[-1:] == others[-1:]) and ours:
            versions[key] = _written([*others, *ours], last=ours[-1])
        elif others:
            versions[key], digests[key] = _written([*ours, *others], last=others[-1]), their_digest
    if not sent:
        ancestor = {key: _digest(key, value) for key, value in theirs.items()}
    update = {"versions": versions, "digests": digests, "last_plain_file": ancestor}
    return verdicts, history.model_copy(update=update)


def adopted(blank: History, sent: History | None, values: Values) -> History:
    """The history of a character who is new to this campaign."""
    digests = {key: _digest(key, value) for key, value in values.items()}
    update = {"versions": sent.versions, "digests": digests} if sent else {"last_plain_file": digests}
    return blank.model_copy(update=update)


def _by_versions(ours: list[str], others: list[str]) -> Whose | None:
    if ours[-1] == others[-1]:
        return Whose.THEIRS  # They can differ only if the file was edited by hand, or the armouries differ.
    they_have_seen_mine, i_have_seen_theirs = ours[-1] in others, others[-1] in ours
    if they_have_seen_mine == i_have_seen_theirs:
        return None
    return Whose.THEIRS if they_have_seen_mine else Whose.MINE


def _added_up(mine: int, ours: list[str], theirs: int, others: list[str]) -> tuple[VersionVerdict, int]:
    missed_here, missed_there = set(others) - set(ours), set(ours) - set(others)
    total = mine + sum(_amount(each[_LENGTH:]) for each in missed_here)
    if not missed_there:
        return VersionVerdict(Whose.THEIRS), total
    if total == mine:
        return VersionVerdict(Whose.MINE), total
    if total == theirs:
        return VersionVerdict(Whose.THEIRS), total
    if total < 0:
        return VersionVerdict(None), total
    # The same change on both sides may be one award that was written down twice.
    return VersionVerdict(None if mine == theirs else Whose.BOTH, total), total


def _amount(text: str) -> int:
    return whole_number(text) or 0


def _written(versions: list[str], last: str = "") -> str:
    ordered = [each for each in dict.fromkeys(versions) if each != last]
    return " ".join([*ordered, last][-MOST_VERSIONS:]).strip()


def _digest(key: str, value: object) -> str:
    if value is None:
        return ""
    return str(value) if key in TOTALS else _hash(json.dumps(value, sort_keys=True))


def _hash(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:_LENGTH]
