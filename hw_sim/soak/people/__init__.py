"""Players, a dealer and a supervisor who make every mistake, and put each right by the book."""
