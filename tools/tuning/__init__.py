"""Finds the computer player's weights by playing the engine's own code, compiled by Numba."""
