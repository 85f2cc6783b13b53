"""The Oracle: the offer of it, asking, the casting and the reading."""
