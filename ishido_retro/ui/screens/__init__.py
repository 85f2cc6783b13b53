"""One file for each screen. None of them knows which display it is on."""
