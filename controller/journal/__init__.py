"""The table's records, in SQLite."""
