"""Sending a game or a tournament to a friend."""
