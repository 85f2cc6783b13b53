"""Measures what the docs claim. Each module has a `run` that prints its figures."""
