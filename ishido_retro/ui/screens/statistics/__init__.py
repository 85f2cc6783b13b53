"""The player's record: totals, rank and progress."""
