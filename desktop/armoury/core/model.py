"""Frozen, validated data, and the messages that say why some was refused."""

from collections.abc import Mapping
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from armoury.core.errors import InputError
from armoury.core.wording import listed, quoted, suggestion

_SHAPES = {
    "tuple_type": "a list in square brackets",
    "dict_type": "an object in curly brackets",
    "model_type": "an object in curly brackets",
}


class Model(BaseModel):
    """Data that was checked on its way in. `read` and `edited` are the ways to make one from input."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def json_keys(cls) -> list[str]:
        """The fields, as campaign JSON spells them."""
        return [field.alias or name for name, field in cls.model_fields.items()]

    @classmethod
    def read(cls, data: object, where: str) -> Self:
        """Validate `data`. A refusal starts with `where`, and names each field and what it allows."""
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            raise InputError("\n".join(cls._complaint(each, where) for each in error.errors())) from None

    def data(self) -> dict[str, Any]:
        return self.model_dump(mode="json", by_alias=True)

    def edited(self, fields: Mapping[str, object], where: str) -> Self:
        return self.read({**self.data(), **fields}, where)

    @classmethod
    def _complaint(cls, error: ErrorDetails, where: str) -> str:
        path = [
            f"item {part + 1}" if isinstance(part, int) else part for part in error["loc"] if part != "[key]"
        ]
        problem = error["msg"].removeprefix("Value error, ") + "."
        if error["type"] == "missing":
            problem = "is missing."
        elif error["type"] == "extra_forbidden":
            problem = "is not a known key."
            if len(path) == 1:
                problem += f"{suggestion(path[0], cls.json_keys())} The keys are {listed(cls.json_keys())}."
        elif error["type"] in _SHAPES:
            problem = f"must be {_SHAPES[error['type']]}, not {quoted(error['input'])}."
        return f"{', '.join([where, *path])}: {problem}"
