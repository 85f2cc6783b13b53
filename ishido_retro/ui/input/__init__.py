"""Keys, clicks and buttons, turned into actions."""
