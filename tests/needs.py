"""Tests that need a program which not every machine has."""

import os

import pytest


def require(found, why):
    """Skip with the reason, except in CI, where a skipped test would hide a broken set-up."""
    if found:
        return
    if os.environ.get("CI"):
        pytest.fail(why)
    pytest.skip(why)
