"""Input as actions, a stack of screens, and the drawing and sound beneath them."""
