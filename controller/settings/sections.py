"""Reading a section of a config by the declarations of its keys."""

from collections.abc import Collection
from typing import Any, TypeVar

from controller.settings.keys import (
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
    if kind.base is tuple:
        return tuple(_read(kind.parts[0], item, context) for item in node.items())
    if kind.base is dict:
        return _read_mapping(kind, node, context)
    return read_section(kind.base, node, context)


def _read_mapping(kind: KeyType, node: Node, context: Context) -> dict[str, Any]:
    keys, entries = kind.parts
    if EVERY_KEY in kind.marks:
        found = node.fields(keys.choices)
        return {key: _read(entries, found[key], context) for key in keys.choices}
    if node.is_off:
        return {}
    if keys.choices:
        found = node.fields(optional=keys.choices)
        named = {key: found[key] for key in keys.choices if key in found and not found[key].is_off}
    else:
        assert keys.notation is not None
        named = {
            entry.convert(entry.key, keys.notation.parse, context): entry
            for entry in node.folded().values()
            if not entry.is_off
        }
    read = {key: _read(entries, entry, context) for key, entry in named.items()}
    return {key: value for key, value in read.items() if value}
