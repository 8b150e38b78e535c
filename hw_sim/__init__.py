"""Simulated hardware and people, standing in below the real drivers."""
