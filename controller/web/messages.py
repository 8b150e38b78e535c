"""What passes between the controller and its web server, as one line of JSON each."""

from typing import TYPE_CHECKING, Final, Literal

from msgspec import Raw, Struct, json

from controller.settings.model import Settings
from controller.table.events import Console, Receipt
from controller.table.view import View

if TYPE_CHECKING:
    from controller.runtime import Runtime

HEARTBEAT_S: Final = 1.0
"""Each side speaks at least this often, so that the other can tell when it has stopped."""


class Setup(Struct, frozen=True):
    """The controller's first line. It carries the token, which `ps` would show in an argument."""

    settings: Settings
    data: str
    token: str | None
    log_level: int


class PublicStatus(Struct, frozen=True):
    """All that the server is told about a running table.

    The 20x4 display is not in it, since that shows each digit of a PIN as it is dialled.
    """

    view: View
    health: dict[str, bool]
    last_round: int
    simulated: bool

    @classmethod
    def of(cls, runtime: "Runtime") -> "PublicStatus":
        health = runtime.rack.health()
        return cls(runtime.view, health, runtime.last_round, runtime.simulated)


class Frame(Struct, frozen=True, tag="frame"):
    status: PublicStatus | None
    """None while a simulated table has no power, and once a table has failed."""
    simulator: Raw = Raw(b"null")


class Reply(Struct, frozen=True, tag="reply"):
    number: int
    body: Raw


Outcome = Receipt | Literal["no_table", "no_answer"]
"""With `no_table` nothing was done. With `no_answer` that is not known."""


class CommandAnswer(Struct, frozen=True, tag="answer"):
    """What became of the `ConsoleCommand` of the same number."""

    number: int
    outcome: Outcome


class Alive(Struct, frozen=True, tag="alive"):
    pass


class ConsoleCommand(Struct, frozen=True, tag="command"):
    console: Console


class Reprint(Struct, frozen=True, tag="reprint"):
    round: int


class ServiceCall(Struct, frozen=True, tag="service"):
    """From the technician's page. The `Reply` holds `ServiceReadings`, or null with no table."""

    number: int
    lamp: str | None


class Call(Struct, frozen=True, tag="call"):
    """A request to the simulator, answered by a `Reply` of the same number."""

    number: int
    body: Raw


ToServer = Frame | Reply | CommandAnswer
ToController = Alive | ConsoleCommand | Reprint | ServiceCall | Call
FROM_CONTROLLER: Final[json.Decoder[ToServer]] = json.Decoder(ToServer)
FROM_SERVER: Final[json.Decoder[ToController]] = json.Decoder(ToController)


def line(message: Setup | ToServer | ToController) -> bytes:
    return json.encode(message) + b"\n"
