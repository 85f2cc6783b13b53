"""Playing a friend who is somewhere else: game codes going out, and coming in."""
