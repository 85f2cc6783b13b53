"""Every sound, arranged for each family of voices, as Pyxel's `Sound.set` takes it.

A part is notes, tones (triangle, square, pulse, noise), volumes, effects, and ticks a note.
"""

Part = tuple[str, str, str, str, int]

# The title tune, in the yo scale: D E G A B.
_TUNE = (
    "a2 a2 b2 d3 e3 e3 e3 r  d3 e3 g3 e3 d3 d3 b2 r "
    "a2 a2 b2 d3 e3 g3 a3 a3 g3 e3 d3 b2 d3 d3 d3 r "
    "e3 e3 g3 a3 b3 b3 a3 r  g3 a3 g3 e3 d3 d3 e3 r "
    "b2 d3 e3 d3 b2 a2 g2 a2 b2 a2 e2 e2 d2 d2 d2 d2"
)
_BASS = "d1 a1 e1 b1 g1 d1 a1 d1 e1 b1 g1 e1 g1 d1 a1 d1"
_HARP = (
    "d2 a2 e2 b2 g2 d2 e2 b1 d2 a2 e2 a2 g2 e2 d2 a1 "
    "e2 b2 g2 e2 g2 d2 b1 e2 g2 d2 e2 a1 b1 a1 d2 a1"
)
_RUN = "d2 e2 g2 a2 b2 d3 e3 g3 a3 b3 d4 d4 d4 d4"
_FANFARE = "d3 r d3 e3 g3 g3 e3 g3 a3 a3 b3 a3 d4 d4 d4 d4"
_CLOSE = "b2 a2 g2 e2 g2 e2 d2 d2 d2"
_FADE = "7766554433221111"


def _speaker(notes: str, speed: int) -> list[Part]:
    return [(notes, "s", "3", "n", speed)]


def _ensemble(
    lead: str, second: str, bass: str, knock: list[Part], gong: list[Part]
) -> dict[str, list[Part]]:
    return {
        "clack": knock,
        "refusal": [("e1 r c#1 c#1", lead, "4", "nnnf", 7)],
        "gong": gong,
        "four-way": [
            (_RUN, lead, "44444444445432", "f" * 10 + "nnnf", 7),
            ("r r " + _RUN, second, "2", "f", 7),
            ("d1 a1", bass, "6", "f", 56),
        ],
        "end": [(_CLOSE, lead, "444444432", "ffffffnnf", 20), ("g1 a1 d1", bass, "6", "f", 60)],
        "high-score": [
            (_FANFARE, lead, "4", "n" * 15 + "f", 13),
            ("a2 b2 d3 b2 d3 e3 a3 a3", second, "3", "f", 26),
            ("d1 g1 a1 d2", bass, "6", "f", 52),
        ],
        "title": [
            (_TUNE, lead, "3", "nf", 28),
            (_HARP, second, "2", "f", 56),
            (_BASS, bass, "5", "f", 112),
        ],
    }


def _struck(note: str, tone: str, volumes: str = _FADE) -> Part:
    return (f"{note} " * len(volumes), tone, volumes, "v", 14)


SOUNDS: dict[str, dict[str, list[Part]]] = {
    "speaker": {
        "clack": _speaker("g3 c2 g1", 1),
        "refusal": _speaker("e1 r c#1 c#1", 7),
        "gong": _speaker("d1 a1 d2 " * 8 + "d1 r a1 r " * 4 + "d1 r r r " * 3, 2),
        "four-way": _speaker(_RUN, 6),
        "end": _speaker(_CLOSE, 18),
        "high-score": _speaker(_FANFARE, 12),
        "title": _speaker(_TUNE, 26),
    },
    "gameboy": _ensemble(
        "p", "s", "t",
        [("a4 d3", "n", "63", "f", 2), ("g2", "p", "4", "f", 3)],
        [_struck("d1", "t"), _struck("a1", "p", "43322111"), ("d2", "n", "4", "f", 30)],
    ),
    "sid": _ensemble(
        "s", "p", "t",
        [("e4 g2", "n", "52", "f", 2), ("d2 g1", "t", "7", "sf", 3)],
        [_struck("d1", "t"), _struck("g#1", "p", "3322211111"), _struck("d2", "s", "221111")],
    ),
    "mac": _ensemble(
        "t", "t", "t",
        [("a3 d3", "t", "74", "f", 2), ("d2", "t", "6", "f", 5)],
        [_struck("d1", "t"), _struck("a1", "t", "554433221111"), _struck("f2", "t", "33222111"),
         _struck("c#3", "t", "2211")],
    ),
}  # fmt: skip
