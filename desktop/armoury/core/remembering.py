"""Keeping what has been worked out, on an object that never changes. Fights and matchups lean on these."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Generic, TypeVar, cast

K = TypeVar("K")
T = TypeVar("T")
Method = TypeVar("Method", bound=Callable[..., Any])


class lazy(Generic[T]):
    """`functools.cached_property`, without the lock that makes that slow in Python 3.11."""

    def __init__(self, work_out: Callable[[Any], T]) -> None:
        self._work_out, self._name = work_out, work_out.__name__

    def __get__(self, instance: object, owner: object = None) -> T:
        if instance is None:
            return cast(T, self)
        setattr(instance, self._name, value := self._work_out(instance))
        return value


def remembered(method: Method) -> Method:
    """For a method that takes its arguments by position, on an object with a dictionary called `memory`."""

    @wraps(method)
    def recall(instance: Any, *arguments: object) -> object:
        key = method, arguments
        if (found := instance.memory.get(key)) is None:
            found = instance.memory[key] = method(instance, *arguments)
        return found

    return cast(Method, recall)


class Lookup(dict[K, T]):
    """Each value is worked out when it is first looked up. That is far quicker than a call after that."""

    def __init__(self, work_out: Callable[[K], T]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> T:
        found = self[key] = self._work_out(key)
        return found
