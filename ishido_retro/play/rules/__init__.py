"""One board and one pouch: deals, legal moves and scores."""
