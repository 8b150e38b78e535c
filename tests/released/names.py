"""A function's parameters, in a form that can be stored."""

import inspect


def parameters(function):
    """Each as `name` or `name=default`, after a `*` if it can be given only by keyword."""
    return [
        "*" * (each.kind is each.KEYWORD_ONLY)
        + each.name
        + ("" if each.default is each.empty else f"={each.default!r}")
        for each in inspect.signature(function).parameters.values()
    ]
