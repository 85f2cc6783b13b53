"""The deal of the day: its calendar, its goal and its table of friends."""
