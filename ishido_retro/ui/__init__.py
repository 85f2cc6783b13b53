"""Screens that ask the flow and draw its answers, and the input and drawing beneath them."""
