"""The puzzles, and a try at one."""
