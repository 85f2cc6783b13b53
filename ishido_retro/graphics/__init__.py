"""Pictures, colours and stonesets, for any machine."""
