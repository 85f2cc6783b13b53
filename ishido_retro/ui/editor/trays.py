"""Where a finger chooses the editor's stone and paint, which are too many to keep in view."""

import math
from collections.abc import Sequence
from functools import partial

from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.play.text.notation import STONE_NAMES
from ishido_retro.ui.editor.editing import Editing
from ishido_retro.ui.editor.menu import EditorDialog
from ishido_retro.ui.editor.paint_box import PAINT_NAMES, draw_paint, split_to_fit
from ishido_retro.ui.editor.workbench import LAYERS, Target
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.render.canvas import Canvas, Hotspot
from ishido_retro.ui.render.spacing import room, window_margin
from ishido_retro.ui.widgets.dialog_layout import Figure
from ishido_retro.ui.widgets.rows import Row, button
from ishido_retro.ui.widgets.screen import Screen
from ishido_retro.ui.widgets.windows import draw_window


def _cell(canvas: Canvas) -> tuple[int, int]:
    """Return a size that holds a finger and a stone with a margin, on the stones' grid."""
    across, down = (
        math.ceil(max(finger, stone + 4) / grid) * grid
        for finger, stone, grid in zip(
            canvas.finger, canvas.layout.cell, canvas.stone_grid, strict=True
        )
    )
    return across, down


class StoneTray(EditorDialog):
    """A row of colours and a row of symbols choose a stone. A button then chooses its layer."""

    prompts = tr_noop("A Choose  B Back")
    closes_on_choice = True

    def __init__(self, editing: Editing) -> None:
        super().__init__(editing, tr("Stone"))
        self.move_to(LAYERS.index(self.bench.target.layer))

    def width(self, canvas: Canvas, rows: Sequence[Row]) -> int:
        return canvas.machine.size[0]

    def rows(self) -> Sequence[Row]:
        targets = (self.bench.target._replace(layer=layer) for layer in LAYERS)
        return [button(it.layer, it.title, partial(self.editing.aim_at, *it)) for it in targets]

    def figure(self, canvas: Canvas, width: int, spare: int) -> Figure:
        return Figure(2 * _cell(canvas)[1], partial(self._draw_stones, canvas))

    def _draw_stones(self, canvas: Canvas, area: Rect) -> None:
        (layer, chosen), look = self.bench.target, self.editing.easel.look
        (width, height), left = _cell(canvas), canvas.centred(6 * _cell(canvas)[0], 0, area).x
        colours, symbols = (sorted(Target(each, chosen).stones) for each in ("glyph", "face"))
        for row, stones in enumerate((colours, symbols)):
            for column, stone in enumerate(stones):
                cell = Rect(left + column * width, area.y + row * height, width, height)
                place = canvas.centred_stones(*canvas.layout.cell, cell)
                canvas.tile(look.board["within"], place)
                canvas.paste(look.stones[stone], place.x, place.y)
                if stone == chosen:
                    canvas.outline(cell, canvas.theme.ink)
                aim = partial(self.editing.aim_at, layer, stone)
                canvas.hot(cell, aim, id=f"stone-{STONE_NAMES[stone][row]}")


class PaintTray(Screen):
    """All the paints. Taking one closes it."""

    prompts = tr_noop("B Close")
    floats = True

    def __init__(self, editing: Editing) -> None:
        super().__init__(editing.app)
        self._editing = editing
        self._top: int | None = None  # the first line in view, once it has been scrolled

    def act(self, action: Action) -> None:
        super().act(Action.BACK if action is Action.CONFIRM else action)

    def clicked_outside(self) -> None:
        self.close()

    def tick(self, elapsed_ms: int) -> None:
        self._editing.tick(elapsed_ms)

    def _take(self, paint: int) -> None:
        self._editing.set_paint(paint)
        self.close()

    def scrolled(self, by: int) -> None:
        lines, shown = self._lines(self.app.canvas)
        self._top = max(0, min(shown.start + by, len(lines) - len(shown)))

    def _widths(self, canvas: Canvas) -> dict[int, int]:
        """Give each paint a cell, or as many as its name needs. The named ones come first."""
        paints = sorted(self._editing.bench.paints, key=lambda paint: paint not in PAINT_NAMES)
        cell, font = _cell(canvas)[0], canvas.look.text
        named = {paint: font.width(f"{tr(name)}  ") for paint, name in PAINT_NAMES.items()}
        return {paint: math.ceil(named.get(paint, 1) / cell) * cell for paint in paints}

    def _lines(self, canvas: Canvas) -> tuple[list[list[int]], range]:
        """Return the paints in lines, and which of those are in view."""
        lines = split_to_fit(self._widths(canvas), _line_width(canvas))
        count = min(
            len(lines), (room(canvas).h - window_margin(canvas)[1]) // canvas.metrics.button
        )
        in_hand = next((at for at, line in enumerate(lines) if self._editing.paint in line), 0)
        top = min(in_hand // count * count if self._top is None else self._top, len(lines) - count)
        return lines, range(top, top + count)

    def draw(self, canvas: Canvas) -> None:
        (lines, shown), widths = self._lines(canvas), self._widths(canvas)
        (margin_x, margin_y), height = window_margin(canvas), canvas.metrics.button
        back, onward = (partial(self.scrolled, way * len(shown)) for way in (-1, 1))
        arrows = (
            Row("scroll-up", "▲", back if shown.start else None),
            Row("scroll-down", "▼", onward if shown.stop < len(lines) else None),
        )
        width = _line_width(canvas) + canvas.stone_slack[0] + margin_x
        area = self.window_area(canvas, width, len(shown) * height + margin_y)
        inside = draw_window(canvas, area, tr("Paint"), self.close, arrows)
        inside = inside.after(-inside.x % canvas.stone_grid[0])  # one colour to a block
        for row, at in enumerate(shown):
            rest = inside.band(row * height, height)
            for paint in lines[at]:
                cell, rest = rest._replace(w=widths[paint]), rest.after(widths[paint])
                if paint == self._editing.paint:
                    canvas.outline(cell, canvas.theme.ink)
                draw_paint(canvas, cell, paint)
                take = partial(self._take, paint)
                canvas.hotspots.append(Hotspot(cell, take, id=f"paint {paint}", is_row=True))


def _line_width(canvas: Canvas) -> int:
    most = room(canvas).w - window_margin(canvas)[0] - canvas.stone_slack[0]
    return most - most % _cell(canvas)[0]
