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
    """The server has lost history, or may have, and nothing is posted until that is settled."""

    def __init__(self, halt: str, *, has_loss: bool) -> None:
        if has_loss:
            super().__init__(
                "pool lost history",
                "Jackpot play is halted, because the server has lost postings, as when it is "
                "restored from an old dump. Leave every table on, and run `studtable link repair` "
                "as the pool's owner.",
            )
        else:
            super().__init__(
                "pool was restored",
                "Jackpot play is halted, because the server has been restored or replaced. It "
                "resumes once every table has connected and found nothing lost. `studtable link "
                "status` names those that it waits for.",
            )
        self.halt = halt


class EarlierRulesError(LinkError):
    """The config is right, but the table was restarted with bets staked under its last one."""

    def __init__(self) -> None:
        super().__init__(
            "round under earlier settings",
            "The jackpot opens under its new settings once the bets now in play are settled.",
        )


class MisconfiguredError(LinkError):
    """Something is set up wrongly, and a person has to mend it."""
