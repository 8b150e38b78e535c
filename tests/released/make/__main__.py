"""Freeze what a release stores, by running the release itself.

From the project's root, with the release's dependencies installed:

    git worktree add ../release 1fdbbae
    .venv/bin/python -m tests.released.make folders ../release
    .venv/bin/python -m tests.released.make pool ../release

`folders` takes any release, and writes the same bytes every time. A pool's ids and times differ
from run to run. Run either only to add a case: if today's code disagrees with a fixture, the
fixture is right.
"""

import subprocess
import sys
from importlib import import_module
from pathlib import Path

RELEASES = {"36b9af0": "0_1_0", "1fdbbae": "0_2_0"}


def import_release(checkout):
    """Its own `tests` would hide today's, so it leaves the path once its packages are found."""
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(checkout))
    packages = [import_module(name) for name in ("controller", "hw_sim")]
    sys.path.pop(0)
    assert all(checkout in Path(package.__file__).parents for package in packages)


def main(what, path):
    checkout = Path(path).resolve()
    describe = [
        "git",
        "-C",
        checkout,
        "describe",
        "--always",
        "--dirty",
        "--abbrev=7",
        "--exclude=*",
    ]
    commit = subprocess.check_output(describe, text=True).strip()
    if commit not in RELEASES:
        sys.exit(f"{checkout} is at {commit}. Give a clean checkout of {' or '.join(RELEASES)}.")
    import_release(checkout)
    release = import_module(f"tests.released.make.release_{RELEASES[commit]}")
    import_module(f"tests.released.make.{what}").make(release)


main(*sys.argv[1:])
