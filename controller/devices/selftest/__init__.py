"""The guided check of a table's wiring."""
