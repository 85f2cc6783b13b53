"""The stone editor: a magnified grid beside all 36 stones."""

from functools import partial

from ishido_retro.graphics.geometry import Point
from ishido_retro.graphics.pictures import StoneArt
from ishido_retro.language.messages import tr, tr_context, tr_noop
from ishido_retro.ui.app import App
from ishido_retro.ui.editor.editing import PENCIL, TOOLS, Editing
from ishido_retro.ui.editor.menu import EditorMenu
from ishido_retro.ui.input.events import STEPS, TURNS, Action
from ishido_retro.ui.render.canvas import Canvas, Run
from ishido_retro.ui.render.look import Look
from ishido_retro.ui.widgets.rows import Row, stepped
from ishido_retro.ui.widgets.screen import Screen
from ishido_retro.ui.widgets.windows import draw_toolbar


class EditorScreen(Screen):
    opaque = True
    prompts = tr_noop("A Draw  L/R Paint  Start Menu")

    def __init__(self, app: App, art: StoneArt, name: str, draft_key: str = "") -> None:
        super().__init__(app)
        self.editing = Editing(app, art, name, draft_key, self.close)
        self._stroke: StoneArt | None = None  # the art as it was when the button went down

    def palette(self, look: Look) -> tuple[int, ...]:
        return self.editing.easel.look.palette

    def act(self, action: Action) -> None:
        editing, self._stroke = self.editing, None
        if action in STEPS:
            (x, y), (across, down) = editing.cursor, STEPS[action]
            width, height = editing.bench.machine.layout.cell
            editing.cursor = ((x + across) % width, (y + down) % height)
        elif action in TURNS:
            editing.set_paint(stepped(editing.bench.paints, editing.paint, TURNS[action]))
        elif action in (Action.FIRST, Action.LAST):
            last = editing.bench.machine.layout.cell[0] - 1
            editing.cursor = (0 if action is Action.FIRST else last, editing.cursor[1])
        else:
            commands: dict[Action, Run] = {
                Action.CONFIRM: editing.use_tool,
                Action.ERASE: editing.bench.undo,
                Action.UNDO: editing.bench.undo,
                Action.REDO: editing.bench.redo,
                Action.EXTRA: editing.next_tool,
                Action.MENU: self._open_menu,
                Action.BACK: editing.leave,
            }
            commands[action]()

    def scrolled(self, by: int) -> None:
        editing = self.editing
        editing.set_paint(stepped(editing.bench.paints, editing.paint, by))

    def typed(self, letter: str) -> None:
        tools = {tool.key: tool for tool in TOOLS}
        if letter in tools:
            self.editing.set_tool(tools[letter])
        elif letter == "m":
            self._open_menu()
        else:
            EditorMenu(self.editing).typed(letter)

    def _open_menu(self) -> None:
        self.app.open(EditorMenu(self.editing))

    def _click_grid(self) -> None:
        editing = self.editing
        if pixel := editing.easel.pixel_at(self.app.pointer.place):
            zoom, was_aimed = editing.easel.zoom, pixel == editing.cursor
            editing.cursor, self._stroke = pixel, None
            if was_aimed or not self.app.canvas.is_smaller_than_a_finger(zoom, zoom):
                self._stroke = editing.bench.art if editing.tool is PENCIL else None
                editing.use_tool()

    def _hover_grid(self) -> None:
        editing, self._stroke = self.editing, None
        if (pixel := editing.easel.pixel_at(self.app.pointer.place)) and pixel != editing.cursor:
            editing.cursor = pixel
            self.app.redraw()

    def dragged(self, point: Point) -> None:
        editing, bench = self.editing, self.editing.bench
        if self._stroke and editing.tool is PENCIL and (pixel := editing.easel.pixel_at(point)):
            has_drawn = bench.art is not self._stroke
            bench.line(editing.cursor, pixel, editing.paint, continuing=has_drawn)
            editing.cursor = pixel
            self.app.redraw()

    def tick(self, elapsed_ms: int) -> None:
        self.editing.tick(elapsed_ms)

    def draw(self, canvas: Canvas) -> None:
        editing = self.editing
        easel, target = editing.easel, editing.bench.target
        canvas.fill(canvas.machine.area, canvas.theme.paper)
        buttons = (
            Row("menu", tr("Menu"), self._open_menu),
            Row("layer", target.title, editing.next_layer),
            Row("tool", editing.tool.title, editing.next_tool),
            Row("undo", tr_context("editor", "Undo"), editing.bench.undo),
            Row("close", tr("Close"), editing.leave),
        )
        draw_toolbar(canvas, easel.toolbar, buttons)
        easel.draw_grid(canvas, editing.cursor, editing.anchor)
        canvas.hot(easel.grid, self._click_grid, self._hover_grid, "grid")
        easel.draw_stones(canvas, partial(editing.aim_at, target.layer))
        easel.draw_paints(canvas, editing.paint, editing.set_paint)
