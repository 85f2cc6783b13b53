"""All that differs between the versions of Pyxel on desktops, handhelds and the web."""

import pyxel


def can_resize() -> bool:
    """An older Pyxel keeps the size that it was opened with."""
    return hasattr(pyxel, "resize")


def resize(width: int, height: int) -> None:
    if can_resize() and (width, height) != (pyxel.width, pyxel.height):
        pyxel.resize(width, height)


def set_palette(colours: list[int]) -> None:
    # An older list takes no slices, and a newer one prints a warning at `from_list`.
    if can_resize():
        pyxel.colors[:] = colours
    else:
        pyxel.colors.from_list(colours)  # type: ignore[attr-defined]


def set_whole_scaling(on: bool) -> None:
    if hasattr(pyxel, "integer_scale"):
        pyxel.integer_scale(on)


def hide_performance_monitor() -> None:
    if hasattr(pyxel, "perf_monitor"):
        pyxel.perf_monitor(False)


def release_button(key: int) -> None:
    """Make Pyxel take a key as not held."""
    if hasattr(pyxel, "set_btn"):
        pyxel.set_btn(key, False)
