"""A game among its players: modes, set-ups, turns and clocks."""
