"""The `printer` section."""

from typing import Annotated, Final

from controller.money import Currency
from controller.settings.keys import ConfigSection, ConflictError, FilePath, whole_number
from controller.settings.web_and_link import Host

RAW_PORT: Final = 9100


class PrinterSettings(ConfigSection, frozen=True):
    device: FilePath | None = None
    host: Host | None = None
    port: Annotated[int, whole_number(1, 65535)] = RAW_PORT
    columns: Annotated[int, whole_number(32, 64)] = 48

    @property
    def fitted(self) -> bool:
        return bool(self.device or self.host)

    @property
    def address(self) -> str:
        return self.device or f"{self.host} port {self.port}"

    def check(self, currency: Currency) -> None:
        if self.device and self.host:
            problem = "a printer has a device or a host, not both; give one of them"
            raise ConflictError(problem, "device", "host")
        if self.device and ":/" in self.device:
            raise ConflictError("is a URL; give a network printer's host and port", "device")
        if self.port != RAW_PORT and not self.host:
            raise ConflictError("a port is for a network printer; give its host", "port", "host")
