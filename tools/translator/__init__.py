"""Turns the subset of Python that the engine is written in into C. docs/cartridge.md has it."""
