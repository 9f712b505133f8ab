"""House rules for a game in which each campaign names its own attributes."""

from typing import Annotated, Any

from pydantic import AfterValidator, ConfigDict, Field, ValidationInfo, field_validator

from armoury.core.model import Model
from armoury.core.records import ROLLS
from armoury.core.values import Name, NameList, at_most, refusal
from armoury.core.wording import fold, listed, quoted

MOST_ATTRIBUTES = 20
THE_LIST, ONE_OF_THE_LIST = object(), object()
"""They mark the house rule that lists the attributes, and any that names one of them."""


def _each_once(names: tuple[str, ...]) -> tuple[str, ...]:
    folded = list(map(fold, names))
    if repeated := [name for name in names if folded.count(fold(name)) > 1]:
        raise ValueError(f"must differ, and {quoted(repeated[0])} is there twice")
    if taken := [name for name in names if name in ROLLS]:
        raise ValueError(f"cannot include {quoted(taken[0])}, which effects use for a roll. Capitalise it")
    return names


AttributeNames = Annotated[
    NameList,
    at_most(MOST_ATTRIBUTES),
    AfterValidator(_each_once),
    THE_LIST,
    Field(
        title="Attributes",
        description="A renamed one keeps everyone's level. A removed one stays on their sheets.",
    ),
]
AnAttribute = Annotated[Name | None, ONE_OF_THE_LIST]


class OwnAttributes(Model):
    """A subclass gives the `attributes` their default, and may add fields that are `AnAttribute`."""

    model_config = ConfigDict(validate_default=True)

    attributes: AttributeNames = ()

    @field_validator("*")
    @classmethod
    def _among_them(cls, value: Any, context: ValidationInfo) -> Any:
        """A default that the list has dropped becomes none."""
        field, names = cls.model_fields[context.field_name or ""], context.data.get("attributes")
        if ONE_OF_THE_LIST not in field.metadata or value is None or names is None:
            return value
        found = next((each for each in names if fold(each) == fold(value)), None)
        if found or value == field.default:
            return found
        raise refusal(listed([*names, "null"], "or"), value)
