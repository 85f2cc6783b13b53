"""Birds in flight, each as the frames of an actor."""

from ishido_retro.graphics.geometry import Point
from tools.art.kit.cutouts import inked
from tools.art.kit.paint import Array, grid, moved
from tools.art.kit.scenery import Scene

_WINGS = (  # a crane's near wing and its far one, as they fall and rise again
    ("20 21 18 14 22 7 33 1 31 5 35 4 32 9 35 9 32 13 33 14 30 21",
     "18 20 14 14 12 8 16 2 17 6 19 5 23 20"),
    ("19 21 20 15 27 11 43 9 39 12 41 13 36 15 37 17 30 21", "18 20 15 15 17 10 26 6 23 11 24 20"),
    ("20 21 18 28 21 35 30 42 29 38 33 39 31 34 34 34 31 29 31 22",
     "18 22 14 27 12 33 16 39 17 35 19 36 22 23"),
    ("19 21 19 27 26 32 40 35 37 32 39 31 34 28 31 22", "18 22 15 27 17 32 24 36 22 31 24 23"),
)  # fmt: skip
_DISTANT = {  # by their span: wings up, level and down
    9: (
        "##.....## ..#...#.. ...#.#... ....#....",
        "......... .##...##. #..#.#..# ....#....",
        "......... ......... .###.###. #...#...#",
    ),
    11: (
        "##.......## ..##...##.. ....#.#.... .....#..... ...........",
        "........... .###...###. #...#.#...# .....#..... ...........",
        "........... ........... ..###.###.. .#...#...#. #.........#",
    ),
    17: (
        """
        ###...........### #####.......##### ...####...####... .....###.###..... ......#####......
        .......###....... .......###....... ................. .................
        """,
        """
        ................. ................. ................. #######...####### ###..#######..###
        .......###....... .......###....... ................. .................
        """,
        """
        ................. ................. ................. ................. ....#########....
        ...###########... ..##...###...##.. .##...........##. .##...........##.
        """,
    ),
}


def cranes(size: Point, plumage: int, quills: int, rim: int | None) -> list[Array]:
    """Draw one beat of the wings of a crane that flies to the left."""
    frames = []
    for near, far in _WINGS:
        cel = Scene(*size, scale=(size[0] / 50, size[1] / 43))
        body = cel.plotted("Q 16 21 22 18.5 29 19 36 22 29 24.5 21 24.5; D 7 18.5 2.4 1.7")
        body |= cel.plotted("S 7 19 12 20.5 18 21.5", 1 + size[0] // 36)
        wing = cel.plotted(f"P {near}")
        cel.plot(f"P {far}", plumage, rim)
        cel.outlined(body | wing, plumage, rim)
        cel.paint(wing & ~body & ~moved(wing | body, -size[0] // 16, 0), quills)
        cel.plot("S 1 19.5 4 18.5; S 34 23 41 24 48 25", plumage, rim)
        frames.append(cel.picture)
    return frames


def distant_birds(span: int, colour: int) -> list[Array]:
    """Draw a bird that is too far off to have a shape, 9, 11 or 17 pixels across."""
    return [inked(grid(rows), colour) for rows in _DISTANT[span]]
