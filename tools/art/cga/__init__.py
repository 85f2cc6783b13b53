"""The art and sound of CGA."""
