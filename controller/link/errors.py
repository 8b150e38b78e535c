"""Why a table cannot use the pool: an outage, or a wrong set-up."""

from controller.errors import StudtableError


class LinkError(StudtableError):
    """`cause` is a few words for the table's records; the message adds detail and a remedy."""

    def __init__(self, cause: str, message: str) -> None:
        super().__init__(message)
        self.cause = cause


class OutageError(LinkError):
    """The server is out of reach, and may come back by itself."""

    def __init__(self, detail: str) -> None:
        super().__init__(
            "server unreachable",
            f"The jackpot server is out of reach ({detail}). "
            "Check link.url, the network and the server.",
        )


class MisconfiguredError(LinkError):
    """Something is set up wrongly, and a person has to mend it."""
