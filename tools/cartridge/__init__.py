"""Builds the Game Boy cartridge. `game/` is its program, in the subset that is translated."""
