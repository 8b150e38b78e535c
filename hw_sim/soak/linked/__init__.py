"""The soak of several tables on one pool, with a real PostgreSQL server."""
