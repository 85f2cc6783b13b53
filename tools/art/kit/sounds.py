"""The game's tunes, and two ways to arrange them."""

from ishido_retro.machines.art import CHIMES
from tools.art.kit.voices import Part, Voice
from tools.art.kit.waves import stepped

# All are in the yo scale: D E G A B.
TUNE = (
    "a4 -  b4 d5 e5 -  -  r  d5 e5 g5 e5 d5 -  b4 r "
    "a4 -  b4 d5 e5 g5 a5 -  g5 e5 d5 b4 d5 -  -  r "
    "e5 -  g5 a5 b5 -  a5 r  g5 a5 g5 e5 d5 -  e5 r "
    "b4 d5 e5 d5 b4 a4 g4 a4 b4 a4 e4 -  d4 -  -  -"
)
BASS = "d3 a3 e3 b3 g3 d3 a3 d3 e3 b3 g3 e3 g3 d3 a3 d3"
HARP = (
    "d4 a4 e4 b4 g4 d4 e4 b3 d4 a4 e4 a4 g4 e4 d4 a3 "
    "e4 b4 g4 e4 g4 d4 b3 e4 g4 d4 e4 a3 b3 a3 d4 a3"
)
RUN = "d4 e4 g4 a4 b4 d5 e5 g5 a5 b5 d6 - - -"
FANFARE = "d5 r d5 e5 g5 - e5 g5 a5 - b5 a5 d6 - - -"
CLOSE = "b4 a4 g4 e4 g4 e4 d4 - -"
REFUSAL = "e3 r c#3 -"

SPEAKER = Voice((stepped((1, 0), bits=1),), "square")


def chimes(voice: Voice) -> dict[str, list[Part]]:
    """Each is one note of the 4-way's run."""
    notes = zip(CHIMES, RUN.split()[1:], strict=False)
    return {name: [Part(voice, note, 21)] for name, note in notes}


def one_square_wave() -> dict[str, list[Part]]:
    """For a speaker that is either on or off."""
    scores = {
        "clack": ("g5 c4 g3", 1),
        "refusal": (REFUSAL, 7),
        "gong": ("d3 a3 d4 " * 8 + "d3 r a3 r " * 4 + "d3 r r r " * 3, 2),
        "four-way": (RUN, 6),
        "end": (CLOSE, 18),
        "high-score": (FANFARE, 12),
        "title": (TUNE, 26),
    }
    return {name: [Part(SPEAKER, *score)] for name, score in scores.items()}


def ensemble(
    lead: Voice, second: Voice, bass: Voice, clack: list[Part], gong: list[Part]
) -> dict[str, list[Part]]:
    """For three voices. The clack and the gong are the machine's own."""
    return {
        "clack": clack,
        "refusal": [Part(lead, REFUSAL, 7)],
        "gong": gong,
        "four-way": [
            Part(lead, RUN + " - - - -", 7),
            Part(second, f"r r {RUN} - -", 7),
            Part(bass, "d3 a3", 63),
        ],
        "end": [Part(lead, CLOSE + " -", 20), Part(bass, "g3 - - a3 - - d3 - - -", 20)],
        "high-score": [
            Part(lead, FANFARE + " - -", 13),
            Part(second, "a4 b4 d5 b4 d5 e5 a5 - -", 26),
            Part(bass, "d3 - g3 - a3 - d4 - -", 26),
        ],
        "title": [Part(lead, TUNE, 28), Part(second, HARP, 56), Part(bass, BASS, 112)],
    }
