"""Installs the game on a Windows Python under Wine, and plays and tests it there."""
