"""The card shoe: a parser for each protocol, and the reader that keeps its port open."""
