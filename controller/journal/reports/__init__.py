"""Recalls, reports and exports, made from the records."""
