"""Why a table cannot use the pool: an outage, a halt, or a wrong set-up."""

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


class NoStandbyError(LinkError):
    def __init__(self) -> None:
        super().__init__(
            "standby missing",
            "The jackpot server can commit nothing, because its synchronous standby does not "
            "answer. Start the standby, or empty synchronous_standby_names and reload the server.",
        )


class HaltedError(LinkError):
    """The server has lost history, and nothing is posted until its owner has repaired it."""

    def __init__(self, halt: str) -> None:
        super().__init__(
            "pool lost history",
            "Jackpot play is halted, because the server has lost postings, as when it is restored "
            "from an old dump. Leave every table on, and run `studtable link repair` as the "
            "pool's owner.",
        )
        self.halt = halt


class MisconfiguredError(LinkError):
    """Something is set up wrongly, and a person has to mend it."""
