"""The controller of a live Caribbean Stud Poker table."""

__version__ = "0.3.0"
