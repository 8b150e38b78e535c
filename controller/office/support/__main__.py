"""The bundle for the technician's page: the table's settings go in, and a zip archive comes out."""

import sys
from pathlib import Path

import msgspec

from controller.office.support.bundle import collect, write_zip
from controller.settings.model import Settings

settings = msgspec.json.decode(sys.stdin.buffer.read(), type=Settings)
write_zip(sys.stdout.buffer, collect(lambda: settings, Path(sys.argv[1])))
