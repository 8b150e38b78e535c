"""One progressive jackpot shared by many tables, in PostgreSQL."""
