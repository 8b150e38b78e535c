"""How a step is declared: its tag is its key in a file, and each field is annotated with a format.

Reading, writing and the pytest fixture all work from the declaration.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, Self, get_args

from msgspec import Struct
from msgspec.structs import FieldInfo, fields

from controller.money import Currency
from controller.settings.model import Settings
from controller.settings.node import Node


class Format(NamedTuple):
    """How a value is read from a scenario, and how it is written back."""

    read: Callable[[Node, Settings], Any]
    write: Callable[[Any, Currency], object] = lambda value, _: value


class Located(Struct, frozen=True, kw_only=True):
    line: int = 0
    """Where it stands in its file, or 0 if it came from none."""


class Declared(Located, frozen=True):
    """One field is written as a bare value, and several as a mapping that leaves defaults out."""

    @classmethod
    def names(cls) -> list[str]:
        """Its keys in a file, in the order of its fields."""
        return [field.encode_name for field, _ in _formats(cls)]

    @classmethod
    def read(cls, node: Node, settings: Settings, **known: Any) -> Self:
        formats = _formats(cls)
        if len(formats) == 1:
            keys = {cls.names()[0]: node}
        else:
            required = [field.encode_name for field, _ in formats if field.required]
            keys = node.fields(required, [name for name in cls.names() if name not in required])
        values = {
            field.name: format_.read(keys[field.encode_name], settings)
            for field, format_ in formats
            if field.encode_name in keys
        }
        declared = cls(**values, **known)
        declared.check(keys, settings)
        return declared

    def check(self, keys: dict[str, Node], settings: Settings) -> None:
        """Refuse values that are each well formed, but cannot be played together."""

    def written(self, currency: Currency) -> Any:
        formats = _formats(type(self))
        values = {
            field.encode_name: format_.write(value, currency)
            for field, format_ in formats
            if (value := getattr(self, field.name)) != field.default
        }
        return values if len(formats) > 1 else values[self.names()[0]]


class Step(Declared, frozen=True):
    """A rig takes it with the method of the same name as its tag, given its fields in order."""

    @classmethod
    def tag(cls) -> str:
        return str(cls.__struct_config__.tag)

    def arguments(self) -> list[Any]:
        return [getattr(self, field.name) for field, _ in _formats(type(self))]

    def entry(self, currency: Currency) -> tuple[str, Any]:
        """Its key and value in a file."""
        return self.tag(), self.written(currency)


@cache
def _formats(kind: type[Declared]) -> list[tuple[FieldInfo, Format]]:
    return [
        (field, note)
        for field in fields(kind)
        for note in get_args(field.type)
        if isinstance(note, Format)
    ]
