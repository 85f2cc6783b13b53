"""Finds the computer player's tables and styles by playing the engine's own code."""
