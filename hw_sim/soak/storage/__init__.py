"""Storage faults, which take a table back in time."""
