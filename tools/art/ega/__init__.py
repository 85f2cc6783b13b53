"""The art and sound of EGA."""
