"""All of the game's art and sound, as text. `make resources` builds resources.pyxres from it."""
