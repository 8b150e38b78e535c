"""Tell a damaged journal from a disk that cannot read it. SQLite calls both "malformed".

This runs as a program of its own: closing a descriptor on the file would drop the locks of every
connection in the process that opened it.
"""

import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path


def disk_fault(path: Path) -> str:
    """What is wrong with the disk, or nothing if the fault lies in the file."""
    for file in (path, Path(f"{path}-wal")):
        try:
            with suppress(FileNotFoundError), file.open("rb") as stream:
                while stream.read(2**20):
                    pass
        except OSError as error:
            return error.strerror or str(error)
    with (
        suppress(sqlite3.Error, UnicodeDecodeError),
        closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as db,
    ):
        if db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]:
            return "a read failed, and then worked"
    return ""


if __name__ == "__main__":
    print(disk_fault(Path(sys.argv[1])))
