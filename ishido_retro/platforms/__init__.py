"""The desktop, the kiosk and the browser: how the game starts and runs on each."""
