"""What follows the end of a game."""
