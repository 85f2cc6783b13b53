"""Draws on a frame of the machine's own size."""
