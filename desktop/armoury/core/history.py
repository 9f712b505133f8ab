"""What a campaign remembers about a character that it has sent or received."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field

from armoury.core.records import Record
from armoury.core.values import Text, refusal

_VERSIONS = re.compile(r"\w{8}(?:[-+][0-9]{1,12})?(?: \w{8}(?:[-+][0-9]{1,12})?)*", re.ASCII)


def _versions(value: object) -> str:
    if not isinstance(value, str) or not _VERSIONS.fullmatch(value):
        raise refusal("as Armoury wrote it, or left out with the whole history", value)
    return value


class History(Record):
    """Its id is the character's. Each object's keys are parts of the sheet, such as one skill or weapon."""

    kind = "histories"
    noun = "history"

    versions: dict[Text, Annotated[str, BeforeValidator(_versions)]] = Field(default_factory=dict)
    """The versions that this copy has seen, spaced, the current one last. Only these are exported."""
    digests: dict[Text, Text] = Field(default_factory=dict)
    """Of the current version's value. If the sheet no longer matches, it has been edited here since."""
    last_plain_file: dict[Text, Text] = Field(default_factory=dict)
    """The digests of the last file that came with no history."""
