"""Plays the exported page in Chromium, on the real runtime."""
