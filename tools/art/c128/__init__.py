"""The art and sound of the Commodore 128."""
