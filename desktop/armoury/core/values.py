"""The types of a record's fields. Each refuses a malformed value by saying what is allowed.

Forms are built from the same annotations, so a limit is stated once.
"""

import binascii
import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import cached_property, lru_cache
from string import ascii_letters, digits
from typing import Annotated, Any, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator
from pydantic_core import CoreSchema, core_schema

from armoury.core.references import NameOf, Unlisted
from armoury.core.wording import fold, listed, quoted

T = TypeVar("T")
LONGEST_NAME = 200
LONGEST_NOTES = 1_000_000
"""For typing, importing and exporting. Loading does not check it, so a campaign with more still opens."""
LONGEST_OTHER_TEXT = 20_000
LARGEST_PICTURE = 5 * 2**20
"""In bytes."""
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f]")
_BROKEN_CHARACTERS = re.compile(r"[\ud800-\udfff]")
_PLAIN_ID = re.compile(r"[-0-9a-z]{1,64}")
"""As Armoury makes them. Matching this is much quicker than checking a name."""
_PICTURE = re.compile(r"data:image/(?:png|jpeg);base64,")
_BASE_64 = f"{ascii_letters}{digits}+/".encode()
_PICTURE_SIGNATURES = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff")


def refusal(allowed: str, value: object) -> ValueError:
    return ValueError(f"must be {allowed}, not {quoted(value)}")


def _remembering(read: Callable[[object], T]) -> Callable[[object], T]:
    """A large campaign holds the same few words many thousands of times, and each need be read only once."""
    remembered = lru_cache(maxsize=1024)(read)
    return lambda value: remembered(value) if type(value) is str else read(value)


def whole_number(value: object) -> int | None:
    """The integer that 2, 2.0, "+2" or "−2" stands for."""
    if isinstance(value, bool):
        return None
    if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
        return int(value)
    if isinstance(value, str) and re.fullmatch(r"[-+−]?[0-9]{1,9}", value.strip()):
        return int(value.replace("−", "-"))
    return None


@dataclass(frozen=True)
class Whole:
    """Annotates a whole number within limits."""

    low: int
    high: int

    def read(self, value: object) -> int:
        number = value if type(value) is int else whole_number(value)
        if number is None or not self.low <= number <= self.high:
            raise refusal(f"a whole number from {self.low} to {self.high}", value)
        return number

    def __get_pydantic_core_schema__(self, *_: Any) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self.read)


@dataclass(frozen=True)
class OneOf:
    """Annotates a whole number that has only a few allowed values."""

    numbers: tuple[int, ...]

    def read(self, value: object) -> int:
        number = whole_number(value)
        if number is None or number not in self.numbers:
            raise refusal(listed([str(each) for each in self.numbers], "or"), value)
        return number

    def __get_pydantic_core_schema__(self, *_: Any) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self.read)


@dataclass(frozen=True)
class NumberForEach:
    """Annotates a list that has a whole number for each of some words."""

    words: "type[Word]"
    limits: Whole
    rising: bool = False

    def read(self, value: object) -> tuple[int, ...]:
        if not isinstance(value, list | tuple) or len(value) != len(self.words):
            raise refusal(f"a list of {len(self.words)} numbers, for {listed(self.words.labels())}", value)
        numbers = tuple(map(self.limits.read, value))
        if self.rising and list(numbers) != sorted(set(numbers)):
            raise ValueError(f"must each be higher than the last, not {', '.join(map(str, numbers))}")
        return numbers

    def __get_pydantic_core_schema__(self, *_: Any) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self.read)


@dataclass(frozen=True)
class Choices:
    """Annotates a field with the values that a form offers for it."""

    values: tuple[str, ...]


class Notation(ABC):
    """A value that users write in a short form, such as "d8", and that is stored in its tidiest one."""

    @classmethod
    @abstractmethod
    def read(cls, value: object) -> Self: ...

    def written(self) -> object:
        return str(self)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            _remembering(lambda value: value if isinstance(value, cls) else cls.read(value)),
            serialization=core_schema.plain_serializer_function_ser_schema(cls.written),
        )


class Word(StrEnum):
    """One of a few words, in the order that the game lists them. Read in any case, hyphens or not."""

    @cached_property
    def step(self) -> int:
        """The position in the list. Compare these: the words themselves compare alphabetically."""
        return list(type(self)).index(self)

    @property
    def label(self) -> str:
        return self.capitalize()

    @classmethod
    def labels(cls) -> list[str]:
        return [word.label for word in cls]

    @classmethod
    def read(cls, value: object) -> Self:
        def loosely(text: str) -> str:
            return fold(text.replace("-", " ").replace("_", " "))

        wanted = loosely(value) if isinstance(value, str) else ""
        if not (found := next((word for word in cls if loosely(word) == wanted), None)):
            raise refusal(listed(list(cls), "or"), value)
        return found

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            _remembering(cls.read), serialization=core_schema.plain_serializer_function_ser_schema(str)
        )


def _flag(value: object) -> bool:
    if isinstance(value, bool):
        return value
    word = value.strip().lower() if isinstance(value, str) else ""
    if word not in ("true", "false", "yes", "no"):
        raise refusal("true or false", value)
    return word in ("true", "yes")


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise refusal("text in quotes", value)
    if not value.isascii() and _BROKEN_CHARACTERS.search(value):
        raise refusal("text without broken characters", value)
    return value


def read_name(value: object) -> str:
    name = " ".join(_text(value).split())
    if not name:
        raise ValueError("must not be empty")
    if len(name) > LONGEST_NAME or _CONTROL_CHARACTERS.search(name):
        raise refusal(f"up to {LONGEST_NAME} printable characters", value)
    return name


def read_id(value: object) -> str:
    if not (type(value) is str and _PLAIN_ID.fullmatch(value)):
        read_name(value)
    return str(value)


def picture_bytes(picture: str) -> bytes:
    """The PNG or JPEG file inside a `Picture`."""
    return binascii.a2b_base64(picture.partition(",")[2])


@lru_cache(maxsize=32)
def _picture(picture: str) -> str:
    """Only its start is decoded, since decoding every portrait would slow the opening of a campaign.

    NPCs made from one template have the same portrait, and the cache leaves them sharing one copy.
    """
    found = _PICTURE.match(picture)
    code = picture[found.end() :].encode() if found else b""
    padding = code.translate(None, _BASE_64)
    is_base_64 = len(code) % 4 == 0 and padding in (b"", b"=", b"==") and code.endswith(padding)
    if not (is_base_64 and binascii.a2b_base64(code[:12]).startswith(_PICTURE_SIGNATURES)):
        raise refusal('a PNG or JPEG written as "data:image/png;base64,..."', picture)
    if len(code) // 4 * 3 - len(padding) > LARGEST_PICTURE:
        raise ValueError(f"is larger than the limit of {LARGEST_PICTURE // 2**20} MB")
    return picture


def _clipped(value: object) -> str:
    text = _text(value)
    return text if len(text) <= LONGEST_OTHER_TEXT else f"{text[: LONGEST_OTHER_TEXT - 1]}…"


Flag = Annotated[bool, BeforeValidator(_flag)]
Text = Annotated[str, BeforeValidator(_text)]
Sentence = Annotated[str, BeforeValidator(_clipped)]
"""Text that Armoury writes itself. Too long a one is cut short, since a refusal would stop the game."""
Name = Annotated[str, BeforeValidator(_remembering(read_name))]
Id = Annotated[str, BeforeValidator(read_id)]
Picture = Annotated[Text, AfterValidator(_picture)]


def _names(value: object) -> object:
    return [name for name in value.split(",") if name.strip()] if isinstance(value, str) else value


def among(names: tuple[str, ...]) -> AfterValidator:
    """Annotates a name that must be one of `names`, in any letter case."""
    spellings = {fold(name): name for name in names}

    @lru_cache
    def check(name: str) -> str:
        if fold(name) not in spellings:
            raise refusal(listed(names, "or"), name)
        return spellings[fold(name)]

    return AfterValidator(check)


def at_most(most: int) -> BeforeValidator:
    """Annotates a list with a limit to its length."""

    def check(values: object) -> object:
        if isinstance(values, list | tuple) and len(values) > most:
            raise ValueError(f"must be a list of up to {most:,}, not {len(values):,}")
        return values

    return BeforeValidator(check)


def _date(value: object) -> str:
    try:
        return date.fromisoformat(_text(value).strip()).isoformat()
    except ValueError:
        raise refusal('a date such as "2026-03-31"', value) from None


Amount = Annotated[int, Whole(0, 999)]
Adjustment = Annotated[int, Whole(-999, 999)]
NameList = Annotated[tuple[Name, ...], BeforeValidator(_names)]
"""Also read from text with commas between, as `--set` gives it."""
SKILL = NameOf("skills", Unlisted.ADDED)
SkillName = Annotated[Name, SKILL]
Date = Annotated[str, BeforeValidator(_remembering(_date))]
