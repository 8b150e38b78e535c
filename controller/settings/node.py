"""A value from a YAML file that knows where it was written, so a refusal can point at it."""

import re
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from msgspec import Struct

from controller.errors import StudtableError
from controller.settings.values import TableValueError, parse_choice
from controller.settings.words import fold, means_none, quoted, suggest, visible

_P = ParamSpec("_P")
_T = TypeVar("_T")
_Word = TypeVar("_Word", bound=str)


class DocumentError(StudtableError):
    """A config, scenario or deck map that cannot be used."""

    def __init__(self, file: Path, line: int, key: str, problem: str, *rests_on: str) -> None:
        self.place = file, line, key
        self.node: Node | None = None
        self.rests_on = rests_on
        """The other keys whose values make this one wrong."""
        where = f"{file}:{line}" if line else str(file)
        super().__init__(visible(": ".join(part for part in (where, key, problem) if part)))


class Source(Struct, frozen=True):
    file: Path
    rank: int = 0
    """0 for the file that the user named, 1 for the file it extends, and so on."""


class Node(Struct, frozen=True):
    source: Source
    line: int
    path: str
    """The keys that lead here: `rules.paytable.flush`."""
    key: str
    """The last of them, as it was written."""
    value: "str | list[Node] | dict[str, Node]"
    may_be_cut: bool = False
    """In brackets, a comma with a digit on each side parts it from the item before."""

    def error(self, problem: str, *rests_on: str) -> DocumentError:
        error = DocumentError(*self.place, problem, *rests_on)
        error.node = self
        return error

    @property
    def place(self) -> tuple[Path, int, str]:
        return self.source.file, self.line, self.path

    @property
    def is_blank(self) -> bool:
        return self.value == ""

    @property
    def is_none(self) -> bool:
        return isinstance(self.value, str) and means_none(self.value)

    @property
    def is_off(self) -> bool:
        """Whether this turns an optional thing off."""
        return self.is_none or (
            isinstance(self.value, str) and fold(self.value) in ("off", "no", "false")
        )

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error("takes a single value; put text that holds [, { or : in quotes")
        return self.value

    def read(
        self, parse: Callable[Concatenate[str, _P], _T], *args: _P.args, **kwargs: _P.kwargs
    ) -> _T:
        """Convert the text with a parser whose ValueError names the problem and the fix."""
        text = self.text().strip()
        if not text:
            raise self.error("has no value; write one after the colon")
        return self.convert(text, parse, *args, **kwargs)

    def convert(
        self,
        text: str,
        parse: Callable[Concatenate[str, _P], _T],
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> _T:
        """Parse text exactly as it is given, and blame this node for a ValueError."""
        try:
            return parse(text, *args, **kwargs)
        except TableValueError as error:
            raise self.error(str(error), "table.currency", "table.language") from None
        except ValueError as error:
            raise self.error(str(error)) from None

    def optional(
        self, parse: Callable[Concatenate[str, _P], _T], *args: _P.args, **kwargs: _P.kwargs
    ) -> _T | None:
        return None if self.is_off else self.read(parse, *args, **kwargs)

    def choice(self, choices: Collection[_Word]) -> _Word:
        return self.read(lambda text: parse_choice(text, choices))

    def file(self) -> Path:
        """A path, taken from the folder of the file that names it."""
        if "\0" in self.read(str):
            raise self.error("is not a file's name; take out the NUL character")
        return (self.source.file.parent / self.read(str)).absolute()

    def items(self) -> "list[Node]":
        """A list's items. A lone value is a list of one, and `none` is an empty one."""
        if isinstance(self.value, dict):
            raise self.error("takes a list; start each item with a dash and a space")
        if isinstance(self.value, list):
            return self.value
        return [] if self.is_none else [self]

    def entries(self) -> "dict[str, Node]":
        """A mapping's values, by their keys as written."""
        if self.is_none:
            return {}
        if not isinstance(self.value, dict):
            raise self.error("takes `key: value` pairs, with a space after each colon")
        return self.value

    def folded(self) -> "dict[str, Node]":
        """A mapping's values, by their keys in lower case with underscores."""
        found: dict[str, Node] = {}
        for key, child in self.entries().items():
            first = found.setdefault(fold(key), child)
            if first is not child:
                raise child.repeats(first)
        return found

    def fields(
        self, required: Collection[str] = (), optional: Collection[str] = ()
    ) -> "dict[str, Node]":
        """A mapping that has every required key, and none but those and the optional ones."""
        found = self.folded()
        known = dict.fromkeys((*required, *optional))
        for key, child in found.items():
            if key not in known:
                raise child.error(f"unknown key; {_key_advice(key, known)}")
        if required and self.value and self.is_none:
            raise self.error("cannot be turned off; write its `key: value` pairs")
        for key in required:
            if key not in found:
                raise self.error(f"{quoted(key)} is missing; add it", f"{self.path}.{key}")
        return found

    def find(self, path: str) -> "Node | None":
        """What is written under dotted keys, in which a number picks an item of a list."""
        key, _, rest = path.partition(".")
        child = self.items()[int(key)] if key.isdecimal() else self.folded().get(key)
        return child.find(rest) if child and rest else child

    def repeats(self, first: "Node") -> DocumentError:
        return self.error(f"repeats the key on line {first.line}; keep only one of them")


def _key_advice(key: str, known: Collection[str]) -> str:
    if re.split(r"_?[:=]", key)[0] in known:
        return "write `key: value`, with a colon and then a space"
    heading, dot, rest = key.partition(".")
    if dot and heading in known:
        return f"write `{heading}:`, and {quoted(rest)} indented on the line below"
    return suggest(key, known)


def last_written(*nodes: Node) -> Node:
    """Of values that conflict, the one that the user most likely just changed."""
    return min(nodes, key=lambda node: (node.source.rank, -node.line))
