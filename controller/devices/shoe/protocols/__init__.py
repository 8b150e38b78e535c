"""The parsers of the shipped protocols."""
