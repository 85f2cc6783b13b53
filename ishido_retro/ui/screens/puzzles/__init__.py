"""The puzzles' lists and their board."""
