"""Checks that a journal is whole, and that what it says follows from the rules."""
