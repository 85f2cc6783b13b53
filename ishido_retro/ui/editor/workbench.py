"""A stoneset being edited: the tools, the clipboard and undo. It knows nothing of screens."""

from typing import NamedTuple, TypeVar

from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.graphics.pictures import (
    CLEAR,
    CUT,
    INK,
    LIGHT,
    SHADE,
    Picture,
    StoneArt,
    touch_up,
)
from ishido_retro.language.messages import tr
from ishido_retro.machines.machine import Machine
from ishido_retro.play.text.notation import STONE_NAMES

LAYERS = ("face", "glyph", "stone")
UNDO_LIMIT = 100
T = TypeVar("T")


class Target(NamedTuple):
    layer: str = "face"
    stone: int = 0  # its colour picks the face, and its symbol the glyph

    @property
    def title(self) -> str:
        name = STONE_NAMES[self.stone]
        if self.layer == "face":
            # Translators: the blank stone of one colour, from A to F.
            return tr("Face {letter}", letter=name[0])
        if self.layer == "glyph":
            return tr("Symbol {number}", number=name[1])
        return tr("Stone {name}", name=name)

    @property
    def stones(self) -> list[int]:
        """List the stones that a change shows on, with this one first."""
        colour, symbol = divmod(self.stone, 6)
        if self.layer == "face":
            return [colour * 6 + (symbol + on) % 6 for on in range(6)]
        if self.layer == "glyph":
            return [(colour + on) % 6 * 6 + symbol for on in range(6)]
        return [self.stone]


class Workbench:
    def __init__(self, machine: Machine, art: StoneArt) -> None:
        self.machine = machine
        self.art = art
        self.target = Target()
        self.clipboard: Picture | None = None
        self._earlier: list[StoneArt] = []
        self._undone: list[StoneArt] = []

    @property
    def paints(self) -> list[int]:
        """List what the layer in hand may be painted with."""
        instructions = [INK, SHADE, LIGHT, CUT] if self.target.layer == "glyph" else []
        return [*instructions, *self.machine.colours.stone_slots, CLEAR]

    @property
    def picture(self) -> Picture:
        layer, stone = self.target
        if layer == "stone":
            return self.machine.colours.without_clashes(self.art.stone(stone))
        return self.art.faces[stone // 6] if layer == "face" else self.art.glyphs[stone % 6]

    def alter(self, art: StoneArt, continuing: bool = False) -> None:
        """Change the set. A stroke that is `continuing` is undone together with its start."""
        if art != self.art:
            if not (continuing and self._earlier):
                self._earlier = [*self._earlier[1 - UNDO_LIMIT :], self.art]
            self.art, self._undone = art, []

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        if self._earlier:
            self._undone.append(self.art)
            self.art = self._earlier.pop()

    def redo(self) -> None:
        if self._undone:
            self._earlier.append(self.art)
            self.art = self._undone.pop()

    def _put(self, picture: Picture, continuing: bool = False) -> None:
        (layer, stone), art = self.target, self.art
        if layer == "face":
            art = art._replace(faces=_with(art.faces, stone // 6, picture))
        elif layer == "glyph":
            art = art._replace(glyphs=_with(art.glyphs, stone % 6, picture))
        else:
            plain = art._replace(touch_ups=(None,) * 36).stone(stone)
            art = art._replace(touch_ups=_with(art.touch_ups, stone, touch_up(plain, picture)))
        self.alter(art, continuing)

    def holds(self, point: Point) -> bool:
        return Rect(0, 0, *self.machine.layout.cell).holds(point)

    def pick(self, point: Point) -> int:
        picture = self.picture
        return picture.pixels[point[1] * picture.width + point[0]]

    def _paint(self, points: set[Point], paint: int, continuing: bool = False) -> None:
        self._put(self.machine.colours.painted(self.picture, points, paint), continuing)

    def line(self, start: Point, stop: Point, paint: int, continuing: bool = False) -> None:
        across, down = stop[0] - start[0], stop[1] - start[1]
        steps = max(abs(across), abs(down), 1)
        points = {
            (start[0] + round(across * step / steps), start[1] + round(down * step / steps))
            for step in range(steps + 1)
        }
        if on_picture := set(filter(self.holds, points)):
            self._paint(on_picture, paint, continuing)

    def fill(self, start: Point, paint: int) -> None:
        (width, height, pixels), replaced = self.picture, self.pick(start)
        region, edge = {start}, [start]
        while edge:
            x, y = edge.pop()
            for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                inside = 0 <= near[0] < width and 0 <= near[1] < height
                if inside and near not in region and pixels[near[1] * width + near[0]] == replaced:
                    region.add(near)
                    edge.append(near)
        self._paint(region, paint)

    def flip(self, across: bool) -> None:
        rows = self.picture.rows()
        self._put(Picture.of_rows([row[::-1] for row in rows] if across else rows[::-1]))

    def shift(self, across: int, down: int) -> None:
        """Move the picture. What leaves by one side comes back by the other."""
        rows = [row[-across:] + row[:-across] for row in self.picture.rows()]
        self._put(Picture.of_rows(rows[-down:] + rows[:-down]))

    def copy(self) -> None:
        self.clipboard = self.picture

    def paste(self) -> None:
        if self.clipboard is None:
            return
        if self.target.layer == "glyph":
            self._put(self.clipboard)
        else:
            self._put(self.art.in_inks(self.clipboard, self.target.stone // 6))

    def set_ink(self, colour: int) -> None:
        """Choose the colour of the symbols on the face in hand."""
        row = self.target.stone // 6
        inks = _with(self.art.inks[row], 0, colour)
        self.alter(self.art._replace(inks=_with(self.art.inks, row, inks)))

    def set_colour(self, slot: int, colour: int) -> None:
        self.alter(self.art._replace(palette=_with(self.art.palette, slot, colour)))


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
