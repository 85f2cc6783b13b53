"""The Oracle: casting a hexagram, and the readings."""
