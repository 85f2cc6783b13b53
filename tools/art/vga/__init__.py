"""The art and sound of VGA."""
