"""The editor's menu, which puts all of it within reach of a pad with two buttons."""

from collections.abc import Sequence
from functools import partial
from importlib.util import find_spec

from ishido_retro.language.messages import tr, tr_context, tr_noop
from ishido_retro.play.rules.board_view import STONE_KINDS
from ishido_retro.play.text.names import slug
from ishido_retro.play.text.notation import STONE_NAMES
from ishido_retro.play.wrong_files import WrongFile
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
from ishido_retro.ui.widgets.parcels import give_file
from ishido_retro.ui.widgets.rows import Row, button, choice, title_of
from ishido_retro.ui.widgets.screen import Screen


class EditorDialog(Dialog):
    prompts = tr_noop("◄► Change  A Choose  B Back")
    floats = True  # over the stone that it changes

    def __init__(self, editing: Editing, title: str) -> None:
        super().__init__(editing.app)
        self.editing, self.bench, self.title = editing, editing.bench, title

    def tick(self, elapsed_ms: int) -> None:
        self.editing.tick(elapsed_ms)

    def act(self, action: Action) -> None:
        super().act(Action.BACK if action is Action.MENU else action)

    def width(self, canvas: Canvas, rows: Sequence[Row]) -> int:
        usual = max(canvas.look.text.width("m" * 32), 5 * canvas.finger[0])
        return min(canvas.metrics.dialog, usual)


def _layer_title(layer: str) -> str:
    titles = {
        "face": tr_context("layer", "Face"),
        "glyph": tr_context("layer", "Symbol"),
        "stone": tr_context("layer", "One stone"),
    }
    return titles[layer]


class EditorMenu(EditorDialog):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing, tr("Stone editor"))

    def rows(self) -> Sequence[Row]:
        """List the choices first, but not for a finger, which has them as keys."""
        choices, commands = self._choices(), self._commands()
        return commands + choices if self.app.canvas.finger[1] else choices + commands

    def _choices(self) -> list[Row]:
        editing, (layer, stone) = self.editing, self.bench.target
        choose_layer = partial(editing.aim_at, stone=stone)
        choose_stone, stones = partial(editing.aim_at, layer), range(STONE_KINDS)
        paints = self.bench.paints
        return [
            choice("layer", tr("Layer"), layer, LAYERS, choose_layer, _layer_title),
            choice("stone", tr("Stone"), stone, stones, choose_stone, STONE_NAMES.__getitem__),
            choice("tool", tr("Tool"), editing.tool, TOOLS, editing.set_tool, title_of),
            choice(
                "paint", tr("Paint"), editing.paint, paints, editing.set_paint, self._paint_name
            ),
        ]

    def _commands(self) -> list[Row]:
        app, editing, bench, closing = self.app, self.editing, self.bench, self.closing
        undo = closing(bench.undo) if bench.can_undo else None
        return [
            Row("save", tr("Save…"), closing(editing.save), key="s"),
            Row("undo", tr_context("editor", "Undo"), undo, key="u"),
            Row("copy", tr("Copy"), closing(bench.copy), key="c"),
            Row("paste", tr("Paste"), closing(bench.paste) if bench.clipboard else None, key="v"),
            Row("flip-or-move", tr("Flip or move…"), lambda: app.open(_Moves(editing))),
            Row("colours", tr("Colours…"), lambda: app.open(_Colours(editing))),
            Row("preview", tr("Preview"), closing(lambda: app.open(_Preview(editing))), key="b"),
            Row("export", tr("Export as PNG"), closing(self._export)),
            Row("leave", tr("Close the editor"), closing(editing.leave)),
        ]

    def _paint_name(self, paint: int) -> str:
        if paint in PAINT_NAMES:
            return tr(PAINT_NAMES[paint])
        return colour_name(self.editing.easel.look.palette[paint])

    def _export(self) -> None:
        from ishido_retro.graphics.sheets import export_sheet  # rarely needed, so not at start-up

        name = f"ishido-{self.bench.machine.name}-{slug(self.editing.name or 'stones')}.png"
        sheet = export_sheet(self.bench.machine, self.bench.art)
        way_back = tr(WrongFile.SHEET_WITHOUT_PILLOW.value)
        if find_spec("PIL"):
            way_back = tr("Edit this sheet in a paint program, then drop it on this window.")
        give_file(self.app, tr("Stoneset"), name, sheet, way_back)


class _Moves(EditorDialog):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing, tr("Flip or move"))

    def rows(self) -> Sequence[Row]:
        bench, move = self.bench, tr_context("editor", "Move")
        return [
            Row("flip-across", tr("Flip left to right"), partial(bench.flip, True)),
            Row("flip-down", tr("Flip top to bottom"), partial(bench.flip, False)),
            Row("move-across", move, value=tr("left, right"), step=lambda by: bench.shift(by, 0)),
            Row("move-down", move, value=tr("up, down"), step=lambda by: bench.shift(0, by)),
            button("done", tr("Done"), self.close),
        ]


class _Colours(EditorDialog):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing, tr("Colours"))

    def rows(self) -> Sequence[Row]:
        done = button("done", tr("Done"), self.close)
        return [*colour_rows(self.bench, self.editing.paint), done]


class _Preview(Screen):
    opaque = True
    prompts = tr_noop("B Back")

    def __init__(self, editing: Editing) -> None:
        super().__init__(editing.app)
        self._own = canvas_for(editing.easel.look)
        draw_all_stones(self._own)
        draw_heading(self._own, tr("Your stones on the board"))

    def palette(self, look: Look) -> tuple[int, ...]:
        return self._own.look.palette

    def act(self, action: Action) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        canvas.cover_with(self._own)
        canvas.hot(canvas.machine.area, self.close, id="close")
