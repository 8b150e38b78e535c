"""Network and server faults, for several tables on one pool in a real PostgreSQL server."""
