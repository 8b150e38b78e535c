"""Drivers: pins, registers and bytes on one side, events and panels on the other."""
