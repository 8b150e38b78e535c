"""The bench: scenarios played on a simulated table, and reports of how they went."""
