"""Speed and memory targets, measured outside the tests."""
