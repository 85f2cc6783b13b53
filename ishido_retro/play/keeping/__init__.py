"""Games as the library keeps them, and the rankings that follow from them."""
