"""The cartridge's own program. Its functions are translated; what runs at import is not."""
