"""The computer's moves, and all that it can tell a player about theirs."""
