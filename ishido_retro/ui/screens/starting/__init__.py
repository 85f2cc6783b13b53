"""The ways into a game, and what each asks first."""
