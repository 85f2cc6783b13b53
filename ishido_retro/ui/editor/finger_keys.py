"""The editor's controls under a finger: a block of large keys beside the grid."""

from functools import partial

from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr, tr_context
from ishido_retro.ui.editor.editing import TOOLS, Editing
from ishido_retro.ui.editor.menu import EditorMenu
from ishido_retro.ui.editor.paint_box import PAINT_NAMES, draw_paint
from ishido_retro.ui.editor.trays import PaintTray, StoneTray
from ishido_retro.ui.editor.workbench import LAYERS, Target
from ishido_retro.ui.render.canvas import CENTRE, Canvas
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.windows import grey_out, make_clickable

_Pair = tuple[Row, Row]


def _lines(editing: Editing) -> list[_Pair]:
    app, bench = editing.app, editing.bench
    pencil, fill, line, pick = (
        Row(f"tool-{tool.key}", tool.title, partial(editing.set_tool, tool)) for tool in TOOLS
    )
    return [
        (
            Row("menu", tr("Menu"), lambda: app.open(EditorMenu(editing))),
            Row("close", tr("Close"), editing.leave),
        ),
        (
            Row("layer", bench.target.title, lambda: app.open(StoneTray(editing))),
            Row("paint", "", lambda: app.open(PaintTray(editing))),
        ),
        (pencil, fill),
        (line, pick),
        (
            Row("undo", tr_context("editor", "Undo"), bench.undo if bench.can_undo else None),
            Row("redo", tr("Redo"), bench.redo if bench.can_redo else None),
        ),
    ]


def _widths(canvas: Canvas, pair: _Pair) -> list[int]:
    """Return what each key needs for any words that it may come to have, so that it keeps still."""
    changing = {
        "layer": [Target(layer, stone).title for layer in LAYERS for stone in range(0, 36, 7)],
        "paint": list(map(tr, PAINT_NAMES.values())),
    }
    font, edge = canvas.look.text, max(6, canvas.grid[0])
    words = (max(map(font.width, changing.get(key.id, [key.label]))) for key in pair)
    return [max(width + edge, canvas.finger[0]) for width in words]


def keys_width(canvas: Canvas, editing: Editing) -> int:
    return max(sum(_widths(canvas, pair)) for pair in _lines(editing))


def draw_keys(canvas: Canvas, area: Rect, editing: Editing) -> None:
    """Draw the keys, under the stones that a stroke changes if there is room for those."""
    lines, stone_height = _lines(editing), canvas.layout.cell[1]
    for_stones = max(stone_height + 4, 2 * canvas.stone_grid[1])
    has_stones = area.h - for_stones >= len(lines) * canvas.finger[1]
    pitch = canvas.snap(0, (area.h - for_stones * has_stones) // len(lines))[1]
    above = area.band(0, area.h - len(lines) * pitch)
    if has_stones:
        _draw_stones(canvas, above, editing)
    for at, pair in enumerate(lines):
        band, (left, right) = area.band(above.h + at * pitch, pitch), _widths(canvas, pair)
        split = min(max(left, band.w // 2), band.w - right)
        split = canvas.snap(split + canvas.grid[0] - 1, 0)[0]
        for key, place in zip(pair, (band._replace(w=split), band.after(split)), strict=True):
            _draw_key(canvas, place, key, editing)


def _draw_stones(canvas: Canvas, area: Rect, editing: Editing) -> None:
    (width, height), look = canvas.layout.cell, editing.easel.look
    stones = editing.bench.target.stones[: area.w // width]
    place = canvas.centred_stones(len(stones) * width, height, area)
    canvas.tile(look.board["within"], place)
    for at, stone in enumerate(stones):
        canvas.paste(look.stones[stone], place.x + at * width, place.y)


def _draw_key(canvas: Canvas, area: Rect, key: Row, editing: Editing) -> None:
    theme, cap = canvas.theme, area.inset(1, 1)
    make_clickable(canvas, area, key)
    if key.id == f"tool-{editing.tool.key}":
        canvas.fill(cap, theme.chosen_paper)
        canvas.label(area, key.label, theme.chosen_ink, CENTRE)
        return
    canvas.outline(cap, theme.mount)
    if key.id == "paint":
        draw_paint(canvas, area, editing.paint)
    elif key.run:
        canvas.label(area, key.label, theme.ink, CENTRE)
    else:
        grey_out(canvas, canvas.label(area, key.label, theme.faint, CENTRE))
