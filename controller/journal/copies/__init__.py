"""Copies of the records away from the table's own disk, and restoring from them."""
