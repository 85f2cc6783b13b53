"""The editor's menu, which puts all of it within reach of a pad with two buttons."""

from collections.abc import Sequence
from functools import partial
from importlib.util import find_spec

from ishido_retro.graphics.png import NO_PILLOW
from ishido_retro.play.rules.board_view import STONE_KINDS
from ishido_retro.play.text.names import slug
from ishido_retro.play.text.notation import STONE_NAMES
from ishido_retro.ui.editor.colour_rows import colour_name, colour_rows
from ishido_retro.ui.editor.editing import TOOLS, Editing
from ishido_retro.ui.editor.paint_box import PAINT_NAMES
from ishido_retro.ui.editor.workbench import LAYERS
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.render.bars import draw_heading
from ishido_retro.ui.render.canvas import Canvas, canvas_for
from ishido_retro.ui.render.look import Look
from ishido_retro.ui.render.showcase import draw_all_stones
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.rows import Row, button, choice, title_of, titled
from ishido_retro.ui.widgets.screen import Screen


class _EditorDialog(Dialog):
    prompts = "◄► Change  A Choose  B Back"
    floats = True  # over the stone that it changes

    def __init__(self, editing: Editing) -> None:
        super().__init__(editing.app)
        self.editing, self.bench = editing, editing.bench

    def tick(self, elapsed_ms: int) -> None:
        self.editing.tick(elapsed_ms)

    def act(self, action: Action) -> None:
        super().act(Action.BACK if action is Action.MENU else action)

    def width(self, canvas: Canvas, rows: Sequence[Row]) -> int:
        usual = max(canvas.look.text.width("m" * 32), 5 * canvas.finger[0])
        return min(canvas.metrics.dialog, usual)


class EditorMenu(_EditorDialog):
    title = "Editor"

    def rows(self) -> Sequence[Row]:
        app, editing, bench = self.app, self.editing, self.bench
        layer, stone = bench.target

        closing, names = self.closing, STONE_NAMES.__getitem__
        return [
            choice("layer", "Layer", layer, LAYERS, lambda to: editing.aim_at(to, stone), titled),
            choice(
                "stone", "Stone", stone, range(STONE_KINDS), partial(editing.aim_at, layer), names
            ),
            choice("tool", "Tool", editing.tool, TOOLS, editing.set_tool, title_of),
            choice(
                "paint", "Paint", editing.paint, bench.paints, editing.set_paint, self._paint_name
            ),
            Row("undo", "Undo", closing(bench.undo) if bench.can_undo else None, key="u"),
            Row("copy", "Copy", closing(bench.copy), key="c"),
            Row("paste", "Paste", closing(bench.paste) if bench.clipboard else None, key="v"),
            Row("flip-shift", "Flip, shift…", lambda: app.open(_Moves(editing))),
            Row("colours", "Colours…", lambda: app.open(_Colours(editing))),
            Row(
                "see-it-on-the-board",
                "See it on the board",
                closing(lambda: app.open(_Preview(editing))),
                key="b",
            ),
            Row("sheets", "Sheets…", closing(self._sheets)),
            Row("save", "Save…", closing(editing.save), key="s"),
            Row("leave", "Leave", closing(editing.leave)),
        ]

    def _paint_name(self, paint: int) -> str:
        if paint in PAINT_NAMES:
            return PAINT_NAMES[paint].title()
        return colour_name(self.editing.easel.look.palette[paint])

    def _sheets(self) -> None:
        from ishido_retro.graphics.sheets import export_sheet  # rarely needed, so not at start-up

        name = f"ishido-{self.bench.machine.name}-{slug(self.editing.name or 'stones')}.png"
        given = self.app.platform.hand_over(name, export_sheet(self.bench.machine, self.bench.art))
        way_back = "Drop a sheet on this window to import it." if find_spec("PIL") else NO_PILLOW
        self.app.tell(f"{given}\n\n{way_back}", "Sheets")


class _Moves(_EditorDialog):
    title = "Flip, shift"

    def rows(self) -> Sequence[Row]:
        bench = self.bench
        return [
            Row("flip-across", "Flip across", partial(bench.flip, True)),
            Row("flip-down", "Flip down", partial(bench.flip, False)),
            Row("shift", "Shift", value="across", step=lambda by: bench.shift(by, 0)),
            Row("shift", "Shift", value="down", step=lambda by: bench.shift(0, by)),
            button("done", "Done", self.close),
        ]


class _Colours(_EditorDialog):
    title = "Colours"

    def rows(self) -> Sequence[Row]:
        return [*colour_rows(self.bench, self.editing.paint), button("done", "Done", self.close)]


class _Preview(Screen):
    opaque = True
    prompts = "B Back"

    def __init__(self, editing: Editing) -> None:
        super().__init__(editing.app)
        self._own = canvas_for(editing.easel.look)
        draw_all_stones(self._own)
        draw_heading(self._own, "Your stones on the board")

    def palette(self, look: Look) -> tuple[int, ...]:
        return self._own.look.palette

    def act(self, action: Action) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        canvas.cover_with(self._own)
        canvas.hot(canvas.machine.area, self.close, id="close")
