"""Programs that build, measure and check the game. None of them ships with it."""
