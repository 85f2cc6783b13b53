"""The tutorial and the pages of help."""
