"""A soak of its own for storage faults, since they take the table back in time."""
