"""The errors that users see."""


class StudtableError(Exception):
    """Bad input or an unusable environment. The message names the cause and the remedy."""


class FailedCheckError(StudtableError):
    """The input could be read, and is not what it should be. A command exits 1 for it."""
