"""The Oracle's scene."""

from ishido_retro.graphics.choreography import Choreography
from ishido_retro.graphics.geometry import Rect
from tools.art.kit.paint import Bank, blank
from tools.art.pc98.title import title


def oracle() -> Bank:
    bank = title()
    yang, yin, changing = blank(40, 8), blank(40, 8), blank(56, 8)
    yang[2:6], yin[2:6, :16], yin[2:6, 24:], changing[2:6, 48:52] = 1, 1, 1, 1
    scene = bank.pictures["scene"] * 0
    pictures = {"scene": scene, "yang": yang, "yin": yin, "changing": changing}
    return Bank(pictures, bank.palette, choreography=Choreography(place=Rect(32, 16, 40, 48)))
