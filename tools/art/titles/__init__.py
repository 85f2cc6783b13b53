"""Each machine's title picture. A module's `title()` answers with a bank of "scene" and "logo"."""
