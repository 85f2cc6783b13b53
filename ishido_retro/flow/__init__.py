"""The life of a game, and the settings. It knows no screen: screens ask it, and draw."""
