"""The art and sound of the Game Boy."""
