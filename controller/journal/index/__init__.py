"""What a table works out from its records as it copies them, for the server's index."""
