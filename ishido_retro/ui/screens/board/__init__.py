"""A board with stones on it, as games, puzzles and the tutorial all have."""
