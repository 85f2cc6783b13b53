"""Choosing a machine and its stones, the settings, and backups."""
