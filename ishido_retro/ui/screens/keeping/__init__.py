"""What a player has played: their games, high scores, statistics and daily deals."""
