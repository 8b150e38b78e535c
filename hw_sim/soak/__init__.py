"""Random play on the virtual table, held against a referee's own account of what happened."""
