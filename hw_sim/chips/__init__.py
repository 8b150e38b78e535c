"""The table's chips and buses, as strict as the real ones."""
