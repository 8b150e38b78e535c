"""Every error in a config, where loading it stops at the first.

Each wrong key is set aside and the rest are read again, so a reader need only raise one.
"""

from typing import Final

from msgspec.structs import replace

from controller.errors import StudtableError
from controller.settings.layers import STANDARD, read_layers
from controller.settings.load import read_config, settings_of
from controller.settings.model import Settings
from controller.settings.node import DocumentError, Node
from controller.settings.words import fold

MAX_ERRORS: Final = 50


def load_or_list_errors(config: str | None) -> Settings:
    layers = read_layers(read_config(config))
    errors: list[DocumentError] = []
    set_aside: list[str] = []
    while len(set_aside) < MAX_ERRORS:
        try:
            settings = settings_of(layers)
        except DocumentError as error:
            if not any(_overlap(key, other) for key in error.rests_on for other in set_aside):
                errors.append(error)  # any other comes of the default that stood in for a key
            if (wrong := error.node) is None or wrong.source.file == STANDARD:
                break
            before, layers = layers, [_without(layer, wrong) for layer in layers]
            if layers == before:  # it is in another file, such as the deck map
                break
            set_aside.append(wrong.path)
        else:
            if not errors:
                return settings
            break
    raise _listed(errors, is_whole=len(set_aside) < MAX_ERRORS)


def _overlap(key: str, other: str) -> bool:
    """Whether they are the same key, or one is under the other."""
    return all(a == b for a, b in zip(fold(key).split("."), fold(other).split("."), strict=False))


def _without(node: Node, wrong: Node) -> Node:
    def stays(child: Node) -> bool:
        """A mapping is made anew as files are merged, and `1,000` from two items of a list."""
        is_made = isinstance(wrong.value, dict) or "," in wrong.value
        return child.place != wrong.place if is_made else child != wrong

    if isinstance(node.value, str):
        return node
    if isinstance(node.value, list):
        return replace(node, value=[_without(item, wrong) for item in node.value if stays(item)])
    entries = {key: _without(child, wrong) for key, child in node.value.items() if stays(child)}
    return replace(node, value=entries)


def _listed(errors: list[DocumentError], *, is_whole: bool) -> StudtableError:
    if len(errors) == 1 and is_whole:
        return errors[0]
    lines = [str(error) for error in sorted(errors, key=lambda error: error.place)]
    count = f"{len(errors)} errors" + ("" if is_whole else ", and may have more")
    return StudtableError("\n".join([f"The config has {count}:", *lines]))
