"""Each machine's stonesets. A module's `stonesets()` answers with a bank for each name."""
