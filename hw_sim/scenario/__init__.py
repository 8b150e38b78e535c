"""Scenarios: what happens at a table, step by step, and what should come of it."""
