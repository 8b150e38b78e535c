"""Cards, hand values and settlement."""
