"""Searches, reports and slips, from a table's journal or from the server's copies."""
