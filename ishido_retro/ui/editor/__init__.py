"""The stone editor."""
