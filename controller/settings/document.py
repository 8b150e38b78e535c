"""YAML files as located nodes.

Every scalar stays text, for its field to convert: YAML's own types would read `100:1` as 6001,
`010` as 8 and `0.10` as a float. Nodes are built from the parser's events, so that a file is
refused the moment it passes a limit.
"""

import re
from pathlib import Path
from typing import Any, Final

import yaml
from msgspec.structs import replace

from controller.settings.node import DocumentError, Node, Source
from controller.settings.words import echo

MAX_BYTES: Final = 256 * 1024
MAX_DEPTH: Final = 16
MAX_ALIASED: Final = 100_000
"""How many values a file's aliases may stand for, all told."""

_CHARS_PER_VALUE: Final = 64
"""A long text counts as several values, and a value cut by commas is never longer."""

_TOO_DEEP: Final = f"is nested past the limit of {MAX_DEPTH} levels; flatten it"
_PLAIN_TAGS: Final = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool")}

# Inside braces YAML takes `?` for syntax, so an unread card crosses the parser in disguise.
_UNREAD: Final = "??"
_UNREAD_DISGUISE: Final = "\U0010fffd\U0010fffd"

_OTHER_ENCODING: Final = "is not UTF-8, or UTF-16 with a byte-order mark; save the file as UTF-8"
_STRAYS: Final = {
    r"\0": _OTHER_ENCODING,
    r"^[ -]*\t": "is indented with a tab; use spaces",
    r"^```": "is a Markdown fence; take out the ``` lines",
    r"[\x01-\x08\v\f\x0e-\x1f\x7f-\x9f]|\ufffe|\uffff": (
        "holds the control character {!a}; save it as plain UTF-8 text"
    ),
}


def read_document(file: Path, *, rank: int = 0, max_bytes: int = MAX_BYTES) -> Node:
    """Read a file's one document. A file of nothing but comments gives a node that `is_none`."""
    text = _tidy(_decode(file, _read(file, max_bytes)))
    if not text.strip():  # what a failed copy leaves, which must not pass for the defaults
        raise DocumentError(file, 1, "", "is empty; restore it, or write its `key: value` lines")
    _check_characters(file, text)
    builder = _Builder(Source(file, rank), text)
    try:
        return builder.document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(file, text, error) from None


def _read(file: Path, max_bytes: int) -> bytes:
    try:
        with file.open("rb") as stream:
            data = stream.read(max_bytes + 1)
    except OSError as error:
        problem = f"cannot be read ({error.strerror}); check the path and its permissions"
        raise DocumentError(file, 0, "", problem) from None
    if len(data) > max_bytes:
        problem = f"is too large: the limit is {max_bytes // 1024} KiB; is it the right file?"
        raise DocumentError(file, 0, "", problem)
    return data


class _YamlDecoder(yaml.reader.Reader):
    def check_printable(self, data: str) -> None:
        """`_check_characters` does this, and can name the line."""


def _decode(file: Path, data: bytes) -> str:
    try:
        return str(_YamlDecoder(data).buffer.removesuffix("\0"))
    except yaml.reader.ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        raise DocumentError(file, line, "", _OTHER_ENCODING) from None


def _tidy(text: str) -> str:
    """Undo what editors and pasting from a web page add unseen."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    text = text.replace("\ufeff", "").replace("\u200b", "").replace("\xa0", " ")
    if "\t" in text:
        text = re.sub(r"(?m)^[ \t]+(?=#|$)", "", text)
    return text.replace(_UNREAD, _UNREAD_DISGUISE)


def _check_characters(file: Path, text: str) -> None:
    for pattern, problem in _STRAYS.items():
        if stray := re.search(pattern, text, re.MULTILINE):
            line = text.count("\n", 0, stray.start()) + 1
            raise DocumentError(file, line, _key_on(text, line), problem.format(stray[0]))


def _key_on(text: str, line: int) -> str:
    """The key that starts a line. The rest of the line may be a secret, and is never shown."""
    written = "".join(text.splitlines()[line - 1 : line])
    key = re.match(r"[\s-]*(\w+):(\s|$)", written)
    return echo(key[1]) if key else ""


def _syntax_error(file: Path, text: str, error: yaml.MarkedYAMLError) -> DocumentError:
    context, problem = error.context or "", error.problem or ""
    mark = error.problem_mark
    if "flow level" in context:  # libyaml reads ahead, and meets its own limit before ours
        mark, fix = error.context_mark, f"it {_TOO_DEEP}"
    elif "flow" in context:
        mark, fix = error.context_mark, "close each { and [, and put commas between the items"
    elif "quoted scalar" in context:
        mark, fix = error.context_mark, "close the quotes, and use single ones round a backslash"
    elif "simple key" in context:
        mark, fix = error.context_mark, "write `key: value`, with a colon and then a space"
    elif "mapping values" in problem:
        fix = "check the colons and indentation here and on the line above, or quote the value"
    elif "block" in context:
        fix = "line this up with its neighbours, or quote a value that starts with a symbol"
    else:
        fix = "put a value that starts with a symbol in quotes"
    line = mark.line + 1 if mark else 0
    return DocumentError(file, line, _key_on(text, line), f"is not valid YAML; {fix}")


class _Builder:
    def __init__(self, source: Source, text: str) -> None:
        self._source = source
        self._lines = text.splitlines()
        self._parser: Any = yaml.CBaseLoader(text)
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._built = 0
        self._aliased = 0

    def document(self) -> Node:
        root = Node(self._source, 1, "", "", "")
        while not isinstance(event := self._parser.get_event(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, self._place(event, "", ""), 1)
                if root.value and node.value:
                    raise node.error("starts a second document; take out the `---` above it")
                root = node if node.value else root
        return root

    def _place(self, event: Any, path: str, key: str) -> Node:
        return Node(self._source, event.start_mark.line + 1, path, key, "")

    def _node(self, event: Any, place: Node, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, place, depth)
        if event.tag and event.tag not in _PLAIN_TAGS:
            raise place.error("has a YAML tag; take it out, or quote a value that starts with !")
        _check_depth(place, depth)
        before = self._built
        self._built += 1
        if isinstance(event, yaml.ScalarEvent):
            self._built += len(event.value) // _CHARS_PER_VALUE
            node = replace(place, value=_scalar(event, place))
        elif isinstance(event, yaml.SequenceStartEvent):
            node = replace(place, value=self._sequence(place, depth))
        else:
            node = replace(place, value=self._mapping(place, depth))
        if event.anchor:
            self._anchors[event.anchor] = node, self._built - before
        return node

    def _alias(self, event: Any, place: Node, depth: int) -> Node:
        if event.anchor not in self._anchors:
            raise place.error("is an alias with no anchor above it; quote text that starts with *")
        node, size = self._anchors[event.anchor]
        self._built += size
        self._aliased += size
        if self._aliased > MAX_ALIASED:
            raise place.error(f"aliases expand past the limit of {MAX_ALIASED} values; use fewer")
        _check_depth(place, depth + _levels_below(node))
        return replace(place, value=node.value)

    def _sequence(self, parent: Node, depth: int) -> list[Node]:
        items: list[Node] = []
        while not isinstance(event := self._parser.get_event(), yaml.SequenceEndEvent):
            item = self._node(event, self._place(event, parent.path, ""), depth + 1)
            row, start = "".join(self._lines[item.line - 1 : item.line]), event.start_mark.column
            is_cut = items and re.fullmatch(r"\d,\d", row[max(start - 2, 0) : start + 1])
            items.append(replace(item, may_be_cut=True) if is_cut else item)
        return items

    def _mapping(self, parent: Node, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        while not isinstance(event := self._parser.get_event(), yaml.MappingEndEvent):
            place = self._place(event, parent.path, "")
            if not isinstance(event, yaml.ScalarEvent):
                raise place.error("a key must be plain text; write `key: value`")
            key = _scalar(event, place)
            place = self._place(event, f"{parent.path}.{echo(key)}".removeprefix("."), key)
            child = self._node(self._parser.get_event(), place, depth + 1)
            if not child.value and self._rejoin(entries, event, key):
                continue
            if key == "<<" and not event.style:
                merged = _merged(child) | merged
            elif entries.setdefault(key, child) is not child:
                raise child.repeats(entries[key])
        return merged | entries

    def _rejoin(self, entries: dict[str, Node], event: Any, piece: str) -> bool:
        """Inside braces a comma cuts `10,000.00` or `As, Kd` in two. Put the value together."""
        last = entries[next(reversed(entries))] if entries else None
        if last is None or not isinstance(last.value, str) or len(last.value) > _CHARS_PER_VALUE:
            return False
        row = "".join(self._lines[event.end_mark.line : event.end_mark.line + 1])
        start, end = event.start_mark.column, event.end_mark.column
        has_colon = row[end : end + 8].lstrip().startswith(":")
        if has_colon or not re.fullmatch(r"(?i)\d[^:]*(:1)?|[AKQJT][CDHS♣♦♥♠]|\?\?", piece):
            return False
        comma = "," if row[start - 1 : start] == "," else ", "
        entries[last.key] = replace(last, value=last.value + comma + piece)
        return True


def _check_depth(place: Node, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise place.error(_TOO_DEEP)


def _levels_below(node: Node) -> int:
    if isinstance(node.value, str):
        return 0
    children = node.value.values() if isinstance(node.value, dict) else node.value
    return 1 + max(map(_levels_below, children), default=-1)


def _merged(node: Node) -> dict[str, Node]:
    """What a YAML merge key, `<<`, brings in. Of several mappings, the first wins."""
    mappings = reversed(node.value) if isinstance(node.value, list) else [node]
    return {key: child for mapping in mappings for key, child in mapping.entries().items()}


def _scalar(event: Any, place: Node) -> str:
    text: str = event.value.replace(_UNREAD_DISGUISE, _UNREAD)
    if not event.style and text[:1] + text[-1:] in ("“”", "‘’"):  # noqa: RUF001
        return text[1:-1]
    return text
