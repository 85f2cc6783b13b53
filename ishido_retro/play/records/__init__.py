"""A game as one JSON object, and back."""
