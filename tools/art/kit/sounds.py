"""The game's tunes, and two ways to arrange them, as Pyxel's `Sound.set` takes it.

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


def _beeps(notes: str, speed: int) -> list[Part]:
    return [(notes, "s", "3", "n", speed)]


def one_square_wave() -> dict[str, list[Part]]:
    """For a speaker that is either on or off."""
    return {
        "clack": _beeps("g3 c2 g1", 1),
        "refusal": _beeps("e1 r c#1 c#1", 7),
        "gong": _beeps("d1 a1 d2 " * 8 + "d1 r a1 r " * 4 + "d1 r r r " * 3, 2),
        "four-way": _beeps(_RUN, 6),
        "end": _beeps(_CLOSE, 18),
        "high-score": _beeps(_FANFARE, 12),
        "title": _beeps(_TUNE, 26),
    }


def ensemble(
    lead: str, second: str, bass: str, knock: list[Part], gong: list[Part]
) -> dict[str, list[Part]]:
    """For three voices, each given as its tone. The knock and the gong are the machine's own."""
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


def struck(note: str, tone: str, volumes: str = _FADE) -> Part:
    return (f"{note} " * len(volumes), tone, volumes, "v", 14)
