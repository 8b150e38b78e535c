"""The game itself: events in, records and a public view out. No I/O, clock or threads."""
