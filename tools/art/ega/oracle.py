"""EGA's Oracle: a scroll between candles in a mountain temple, and a cat at the round window."""

import numpy as np

from ishido_retro.graphics.choreography import Actor, Choreography
from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.ega import COLOURS, EGA
from tools.art.kit.cels import Cel, flames, phases, smoke
from tools.art.kit.cutting import named_palette
from tools.art.kit.motion import numbered, standing
from tools.art.kit.paint import Array, Bank, bevel, box, edge, grown, moved, shades

PALETTE = "000 fff 500 a50 fa5 ffa ff5 005 05a 5af aff 55a a00 f00 055 faa"
(
    BLACK, WHITE, MAROON, BROWN, PEACH, CREAM, GOLD, NAVY,
    BLUE, SKY, ICE, SLATE, CRIMSON, RED, TEAL, PINK,
) = range(16)  # fmt: skip
PLACE = Rect(80, 76, 96, 108)
FLOOR, CANDLES = 276, (24, 232)
_BRONZE = (MAROON, BROWN, PEACH, CREAM, BROWN, BROWN, MAROON, BLACK)


def _room(cel: Cel) -> None:
    glow = np.max([1 - cel.reach(x, 160, 120) for x in CANDLES], axis=0)
    cel.paint(True, shades(np.round(glow * 12) / 12 + 0.1, (BLACK, MAROON, MAROON, BROWN), 1.5))
    cel.paint(cel.x > 290, shades(np.round(12 - 7 * cel.reach(466, 138, 146)) / 5, (BLACK, NAVY)))
    floor = cel.y > FLOOR
    cel.paint(floor, shades(np.round(9 - 6 * cel.reach(128, 290, 190, 50)) / 6, (BLACK, MAROON)))
    pool = np.round(10 - 8 * cel.reach(490, 312, 140, 28)) / 9
    cel.paint(floor & (pool > 0), shades(pool, (BLACK, NAVY, BLUE)))
    boards = np.floor((cel.x - 320) / np.maximum(cel.y - 170, 1) * 3.2)
    cel.paint(floor & (boards != np.roll(boards, 2, 1)), BLACK)
    for y, height in ((FLOOR - 8, 8), (0, 11)):
        cel.rimmed(box(cel.shape, 0, y, 640, height), (MAROON, BLACK), BLACK)
    lacquer = shades((cel.x - 264) / 32, (CRIMSON, RED, CRIMSON, MAROON, MAROON, BLACK), 2)
    cel.rimmed(box(cel.shape, 264, 0, 32, 284), lacquer, BLACK)
    for y in (12, 272):
        cel.rimmed(box(cel.shape, 262, y, 36, 13), shades((cel.x - 260) / 40, _BRONZE, 3), BLACK)


def _window() -> Array:
    cel = Cel(320, 236, EGA.pixel_height)
    far, moon = cel.reach(160, 118, 146), cel.reach(196, 72, 40)
    halo = np.maximum(cel.y // 8 / 26, np.round(15 - 5 * moon) / 14)
    cel.paint(True, shades(halo, (NAVY, NAVY, BLUE, SKY), 1.5))
    cel.paint(moon < 1, np.where(cel.noise(20, 12, 5, 2) > 0.58, ICE, WHITE))
    for level, span, seed, ramp in ((142, 50, 3, (BLUE, SKY)), (182, 64, 12, (NAVY, BLUE))):
        hills = cel.ridge(level, 44, span, seed) > 0
        cel.paint(hills, shades((cel.y - level) // 4 / 11, ramp))
        cel.paint(hills & ~moved(hills, -1, 1), SKY)
    cel.part("B 10 96 50 74 78 78 112 52 160 50", BLACK, pen=6)
    cel.part("B 50 74 66 48 94 30; B 78 78 104 92 134 90; B 112 52 124 32; B 160 50 184 58", 0, pen=3)
    for x, y in ((66, 50), (80, 36), (95, 31), (104, 90), (132, 88), (120, 96), (123, 35),
                 (110, 58), (146, 47), (168, 55), (44, 82), (86, 68)):  # fmt: skip
        cel.part(f"D {x - 2} {y} 3 2; D {x + 3} {y} 3 2; D {x} {y} 2 3.6", PINK, MAROON)
        cel.paint(box(cel.shape, x, y, 2, 1), RED)
    frame = (far > 0.99) & (far < 1.07)
    cel.paint(far > 1, CLEAR)
    cel.rimmed(frame, MAROON, BLACK)
    cel.paint(frame & (far < 1.012), np.where(cel.y > 110, SLATE, BROWN))
    return cel.picture


def _cat(swing: float) -> Array:
    cel = Cel(70, 78, EGA.pixel_height)
    body = cel.mask("Q 25 20 40 20 46 32 52 46 46 54 20 54 14 46 20 32; D 34 15 13 8")
    body |= cel.mask("P 21 14 22 1 32 8; P 37 8 47 1 47 14")
    cel.paint(moved(body, 2, 0) | moved(body, 0, -1), ICE)
    cel.paint(body, BLACK)
    tip = 9 * np.sin(swing)
    tail = cel.mask(f"S 34 52 35 60 {36 + tip / 2} 68 {42 + tip} 73 {49 + tip} 69", 5)
    cel.paint(moved(tail, 1, 0) & ~body, SLATE)
    cel.paint(tail, BLACK)
    cel.part("S 25 22 33 24 42 22", RED, pen=2)
    return cel.picture


def _shrine() -> Array:
    cel = Cel(256, 330, EGA.pixel_height)
    cel.part("L 84 22 128 11 172 22", PEACH)
    cel.rimmed(box(cel.shape, 50, 24, 156, 204), TEAL, BLACK)
    weave = abs(cel.x % 12 - 6) + abs(cel.y % 8 - 4) * 1.5 < 2.6
    cel.paint(box(cel.shape, 50, 24, 156, 204) & weave, BROWN)
    paper = box(cel.shape, 61, 42, 134, 170)
    cel.paint(grown(paper, 2, corners=True), BROWN)
    cel.paint(paper, shades(np.round(cel.reach(128, 125, 74, 96) * 8) / 8 - 1, (CREAM, PEACH)))
    hills = cel.ridge(199, 14, 26, 2) > 0
    cel.paint(paper & hills, shades((cel.y - 190) // 2 / 12, (BROWN, PEACH, CREAM)))
    dark = (cel.x > 128) & (cel.reach(128, 54, 7.5) > 1) | (cel.reach(128, 65, 7.5) < 1)
    dark ^= (cel.reach(128, 54, 2.6) < 1) | (cel.reach(128, 65, 2.6) < 1)
    cel.rimmed(cel.reach(128, 59.5, 15) < 1, np.where(dark, CRIMSON, CREAM), CRIMSON)
    for y, x in ((22, 48), (226, 42)):
        rod = box(cel.shape, x, y, 256 - 2 * x, 5)
        cel.rimmed(rod, BROWN, BLACK)
        bevel(cel.picture, rod, PEACH, MAROON)
    for x in CANDLES:
        stand = f"P {x - 14} 190 {x + 14} 190 {x + 2} 196 {x + 2} 280 {x + 16} 292 {x - 16} 292"
        stand += f" {x - 2} 280 {x - 2} 196; D {x} 212 6 4; D {x} 262 6 4"
        cel.part(stand, shades((cel.x - x + 11) / 24, _BRONZE, 4), BLACK)
        cel.part(f"P {x - 6} 166 {x + 5} 166 {x + 4} 189 {x - 5} 189", CREAM, BROWN)
    table = "P 44 264 56 268 200 268 212 264 206 274 196 275 200 300 188 300 180 280 76 280"
    bevel(cel.picture, cel.part(f"{table} 68 300 56 300 60 275 50 274", CRIMSON, BLACK), RED, MAROON, 2)
    bronze = shades((cel.x - 102) / 54, _BRONZE, 2)
    cel.part("B 114 258 110 266; B 142 258 146 266; S 108 250 100 246 102 240", BROWN, BLACK, 4)
    cel.part("S 148 250 156 246 154 240", BROWN, BLACK, 4)
    pot = cel.part("Q 108 246 128 246 148 246 149 256 128 263 107 256", bronze, BLACK)
    cel.paint(pot & (abs(cel.y - 253) < 2) & (cel.x % 6 < 3), MAROON)
    cel.part("P 106 243 150 243 148 246 108 246", bronze, BLACK)
    cel.part(";".join(f"S {76 + at} 252 {76 + at * 3} {235 + at % 3}" for at in range(-5, 6, 2)), PEACH)
    cel.part("P 68 251 84 251 82 267 70 267", shades((cel.x - 66) / 20, (SKY, BLUE, NAVY), 3), BLACK)
    cel.part("D 170 265 6 2; D 186 265 6 2; D 178 262 6 2", GOLD, BROWN)
    return cel.picture


def _rays(turn: float, hidden: Array) -> Array:
    cel = Cel(256, 236, EGA.pixel_height)
    angle = np.arctan2((cel.y - 128) * cel.tall, cel.x - 128) * 10 / np.pi
    far = cel.reach(128, 128, 134, 128) / (1 - 0.14 * ((np.floor(angle) + turn) % 2))
    beam = abs(angle % 1 - 0.5) < 0.62 * (1 - far)
    cel.paint(grown(beam, 2), BROWN)
    cel.paint(beam, GOLD)
    cel.paint(hidden[:236], CLEAR)
    return cel.picture


def _stroke(cel: Cel, left: int, right: int) -> None:
    """One pull of the brush, which lands wet and leaves dry."""
    outline = f"P {left} 3 {left + 8} 4 {right - 9} 3.6 {right - 4} 2.4 {right} 8 {right - 2} 14"
    ink = cel.mask(f"{outline} {right - 12} 13 {left + 14} 13.4 {left + 4} 14.4 {left} 9")
    cel.paint(ink & ((cel.noise(30, 1, 3, 1) < 0.7) | (cel.x < right - 14)), BLACK)


def _lines() -> dict[str, Array]:
    yang, yin, seal = Cel(96, 18), Cel(96, 18), Cel(114, 18, EGA.pixel_height)
    _stroke(yang, 0, 95)
    _stroke(yin, 0, 39)
    _stroke(yin, 56, 95)
    seal.paint(edge(seal.reach(105, 9, 7.5) < 1, 2), RED)
    return {"yang": yang.picture, "yin": yin.picture, "changing": seal.picture}


def oracle() -> Bank:
    scene, shrine = Cel(*EGA.size, EGA.pixel_height), _shrine()
    _room(scene)
    scene.lay(_window(), 306, 20)
    scene.lay(shrine, 0, 0)
    rays = numbered("rays", (_rays(turn, np.isin(shrine, (CREAM, PEACH, CRIMSON)) | box(shrine.shape, 59, 40, 138, 174)) for turn in (0, 1)))
    fire = numbered("fire", flames((14, 22), (PEACH, GOLD, WHITE)))
    fumes = numbered("smoke", smoke((36, 56), (WHITE, SLATE)))
    cat = numbered("cat", map(_cat, phases(6)))
    actors = [
        Actor(list(rays), [(0, 0, 0)], 600, is_on_cue=True),
        *(standing(fire, (x - 7, 144), from_ms=-200 * at) for at, x in enumerate(CANDLES)),
        standing(fumes, (110, 187)),
        standing(cat, (440, 190), 400),
    ]
    pictures = {"scene": scene.picture, **rays, **cat, **fumes, **fire, **_lines()}
    dance = Choreography(actors, place=PLACE)
    return Bank(pictures, named_palette(PALETTE, COLOURS), choreography=dance)
