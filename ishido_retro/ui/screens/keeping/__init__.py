"""What a player has played: their games, high scores, record and daily deals."""
