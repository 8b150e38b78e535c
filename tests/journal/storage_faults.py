"""Checks that limit, demote or kill their own process, so each is run as a program."""

import itertools
import os
import resource
import shutil
import signal
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from controller.journal.backup import back_up
from controller.journal.store import writer as store
from controller.journal.store.errors import DamagedError
from controller.journal.store.reader import Reader
from tests.journal.plain import notes, open_journal, published, state, write

NOBODY = 65534


def commits(journal, texts):
    try:
        journal.commit(notes(*texts), state(), publish=True)
    except DamagedError:
        raise
    except store.StorageError:
        return False
    return True


def full_disk(folder):
    """The kernel itself refuses to let any file grow."""
    _, unlimited = resource.getrlimit(resource.RLIMIT_FSIZE)
    texts, waiting, failures = [], [], 0
    with closing(open_journal(folder, sync=True)) as journal:
        resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, unlimited))
        for number in range(30):
            texts.append(f"{number:20000}")
            waiting.append(texts[-1])
            if commits(journal, waiting):
                waiting = []
            else:
                failures += 1
        assert failures > 10
        resource.setrlimit(resource.RLIMIT_FSIZE, (unlimited, unlimited))
        assert commits(journal, waiting)
    assert published(folder) == texts


def read_only_disk(folder):
    if os.getuid() == 0:  # permissions mean nothing to root
        folder.as_uri()  # loads a module on Python 3.13, from where the next user may not read
        os.chown(folder, NOBODY, NOBODY)
        os.setuid(NOBODY)
    data = folder / "data"
    write(data, "a", turn=5)
    paths = [*data.iterdir(), data]
    for path in paths:
        path.chmod(0o500)
    assert published(data) == ["a"]
    with closing(open_journal(data)) as journal:
        assert journal.state.turn == 5
        assert not commits(journal, ["b"])
        for path in paths:
            path.chmod(0o700)
        assert commits(journal, ["b"])
    assert published(data) == ["a", "b"]


def killed_at(line, folder):
    """Start and commit in a child that is killed at its nth line. False if it got to the end."""
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, -signal.SIGKILL)
        return bool(status)
    lines = itertools.count()

    def trace(frame, event, _):
        if Path(frame.f_code.co_filename).name not in ("writer.py", "folder.py", "schema.py"):
            return None
        if event == "line" and next(lines) == line:
            os.kill(os.getpid(), signal.SIGKILL)
        return trace

    sys.settrace(trace)
    open_journal(folder).commit(notes("first"), state(1), publish=True)
    os._exit(0)


def killed_new(folder):
    line = 0
    while killed_at(line, data := folder / str(line)):
        with closing(open_journal(data)) as journal:
            assert published(data) == (["first"] if journal.state else [])
            assert not journal.restored
            assert commits(journal, ["next"])
        line += 1
    assert line > 100


def killed_restored(folder):
    old = folder / "old"
    write(old, "kept")
    with Reader(old) as reader:
        backup = back_up(reader, folder / "backup.db")
    journal = open_journal(old)
    assert commits(journal, ["stale"])
    journal.abandon()
    shutil.copyfile(backup, old / "journal.db")

    line = 0
    while killed_at(line, data := shutil.copytree(old, folder / str(line))):
        with closing(open_journal(data)) as journal:
            assert published(data) == (["kept", "first"] if journal.state.turn else ["kept"])
            assert journal.restored or journal.state.turn
            assert commits(journal, ["next"])
        line += 1
    assert line > 100


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        globals()[sys.argv[1]](Path(scratch))
