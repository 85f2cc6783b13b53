"""What a player has played: their games, saves, high scores and journal."""
