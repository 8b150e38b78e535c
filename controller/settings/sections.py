"""Reading a section of a config by the declarations of its keys."""

from collections.abc import Collection
from itertools import pairwise
from typing import Any, TypeVar

from msgspec.structs import replace

from controller.settings.keys import (
    AMOUNTS,
    EVERY_KEY,
    FILE_PATH,
    READ_APART,
    ConfigSection,
    ConflictError,
    Context,
    KeyType,
    declared_keys,
)
from controller.settings.node import DocumentError, Node, last_written
from controller.settings.words import quoted

_Section = TypeVar("_Section", bound=ConfigSection)


def read_section(
    kind: type[_Section],
    node: Node,
    context: Context,
    other_keys: Collection[str] = (),
    **read_apart: object,
) -> _Section:
    """`other_keys` may be in the section too, and are left for the caller to read."""
    values = read_keys(kind, node, context, other_keys)
    node.fields(
        [name for name, key in declared_keys(kind).items() if key.required],
        optional=[*declared_keys(kind), *other_keys],
    )
    section = kind(**values, **read_apart)
    try:
        section.check(context.currency)
    except ConflictError as conflict:
        raise blame(conflict, node) from None
    return section


def blame(conflict: ConflictError, section: Node) -> DocumentError:
    found = [each for key in conflict.keys if (each := section.find(key))]
    keys = (f"{section.path}.{key}".removeprefix(".") for key in conflict.keys)
    return last_written(*found or [section]).error(str(conflict), *keys)


def read_keys(
    kind: type[ConfigSection], node: Node, context: Context, other_keys: Collection[str] = ()
) -> dict[str, Any]:
    """The value of each key that is written, by the name of its field."""
    declared = declared_keys(kind)
    found = node.fields(optional=[*declared, *other_keys])
    return {
        key.field: _read(key.type, found[name], context)
        for name, key in declared.items()
        if name in found and READ_APART not in key.type.marks
    }


def _read(kind: KeyType, node: Node, context: Context) -> Any:
    if kind.optional and node.is_off:
        return None
    if FILE_PATH in kind.marks:
        return str(node.file())
    if notation := kind.notation:
        if notation.when_off is not None and node.is_off:
            return notation.when_off
        if notation.verbatim:
            return node.convert(node.text(), notation.parse, context)
        return node.read(notation.parse, context)
    if AMOUNTS in kind.marks:
        return _read_amounts(kind.parts[0], node, context)
    if kind.base is tuple:
        return tuple(_read(kind.parts[0], item, context) for item in node.items())
    if kind.base is dict:
        return _read_mapping(kind, node, context)
    return read_section(kind.base, node, context)


def _read_amounts(kind: KeyType, node: Node, context: Context) -> tuple[int, ...]:
    """In brackets a comma cuts `1,000` in two. It may have cut `2,50`, or have been meant to."""
    items: list[Node] = []
    for item in node.items():
        if item.may_be_cut and item.text().startswith("0"):
            items[-1] = replace(items[-1], value=f"{items[-1].text()},{item.text()}")
        else:
            items.append(item)
    cuts = [f"{one.text()},{other.text()}" for one, other in pairwise(items) if other.may_be_cut]
    fix = "put an amount that holds a comma in quotes, and a space after every other comma"
    if 0 < len(cuts) < len(items) - 1:
        raise node.error(f"{quoted(cuts[0])} may be one item or two; {fix}")
    amounts = [_read(kind, item, context) for item in items]
    if cuts and sorted(set(amounts)) not in (amounts, amounts[::-1]):
        raise node.error(f"is out of order, so a comma may have cut an amount in two; {fix}")
    return tuple(amounts)


def _read_mapping(kind: KeyType, node: Node, context: Context) -> dict[str, Any]:
    keys, entries = kind.parts
    if EVERY_KEY in kind.marks:
        found = node.fields(keys.choices)
        return {key: _read(entries, found[key], context) for key in keys.choices}
    if node.is_off:
        return {}
    if keys.choices:
        found = node.fields(optional=keys.choices)
        given = ((key, found[key]) for key in keys.choices if key in found)
        named = {key: entry for key, entry in given if entry.is_blank or not entry.is_off}
    else:
        assert keys.notation is not None
        named = {
            entry.convert(entry.key, keys.notation.parse, context): entry
            for entry in node.folded().values()
            if not entry.is_off
        }
    read = {key: _read(entries, entry, context) for key, entry in named.items()}
    return {key: value for key, value in read.items() if value}
