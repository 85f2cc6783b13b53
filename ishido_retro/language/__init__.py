"""The languages that the game speaks: finding a message, and the readings of Japanese text."""
