"""Hunting for a planted bug, in a way that does not rest on the luck of one seed."""

from dataclasses import replace

from hw_sim.soak.run import soak

SEEDS = range(1, 13)


def assert_caught(plan, words, invariant=None):
    """One bug may break several invariants, and a soak stops at whichever it meets first."""
    found = []
    for seed in SEEDS:
        violation = soak(replace(plan, seed=seed), 100).violation
        if violation and words in str(violation) and invariant in (None, violation.invariant):
            return
        found.append(violation)
    raise AssertionError(f"no seed says {words!r}: {found}")
