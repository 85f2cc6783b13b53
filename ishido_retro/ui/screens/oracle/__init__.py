"""Asking the Oracle, its reading, and the journal."""
