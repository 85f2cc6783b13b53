"""The game's three homes, the desktop, the browser and the kiosk, and how it starts in each."""
