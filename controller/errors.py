"""The error that users see."""


class StudtableError(Exception):
    """Bad input or an unusable environment. The message names the cause and the remedy."""
