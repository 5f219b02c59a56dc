"""From a user's YAML or JSON data to a pydantic model, or to a message that names the place and the cause."""

from difflib import get_close_matches
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError, model_validator

from whyplan.errors import InputError, did_you_mean

T = TypeVar("T")

_CAUSES = {"model_type": "expected keys with values", "dict_type": "expected keys with values"}


class FileModel(BaseModel):
    """Keys are read in any letter case, and an empty value counts as left out.

    An unknown key is taken for the author's own note, unless it looks like a slip or the model forbids extras.
    """

    model_config = ConfigDict(frozen=True, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        given = {str(key).strip().lower().replace("-", "_"): value for key, value in data.items()}
        if len(given) < len(data):
            raise ValueError("a key is given twice, in two spellings")
        unused = cls.model_fields.keys() - given.keys()
        for key in (key for key in given if key not in cls.model_fields):
            if cls.model_config.get("extra") == "forbid" or get_close_matches(key, unused, cutoff=0.75):
                hint = " Inside { }, quote text that holds a comma." if given[key] is None else ""
                raise ValueError(f"'{key[:60]}' is not a known key.{hint or did_you_mean(key, cls.model_fields)}")
        return {key: value for key, value in given.items() if value is not None}


def validated(kind: type[T], data: Any, name: str) -> T:
    """`kind` is a model, or a type such as `list[Model]`."""
    try:
        return TypeAdapter(kind).validate_python(data)
    except ValidationError as error:
        raise first_fault(error, name) from None


def first_fault(error: ValidationError, name: str) -> InputError:
    fault = error.errors()[0]
    place = ", ".join(f"item {part + 1}" if isinstance(part, int) else part for part in fault["loc"])
    cause = _CAUSES.get(fault["type"]) or fault["msg"].removeprefix("Value error, ")
    return InputError(f"{place}: {cause}" if place else cause, name)
