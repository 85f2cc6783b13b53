"""The stone editor: a magnified grid beside all 36 stones, or beside keys for a finger."""

from functools import partial

from ishido_retro.graphics.geometry import Point
from ishido_retro.graphics.pictures import StoneArt
from ishido_retro.language.messages import tr, tr_context, tr_noop
from ishido_retro.ui.app import App
from ishido_retro.ui.editor.desk import Desk, FingerDesk, PixelGrid
from ishido_retro.ui.editor.editing import TOOLS, Editing
from ishido_retro.ui.editor.finger_keys import draw_keys, keys_width
from ishido_retro.ui.editor.menu import EditorMenu
from ishido_retro.ui.editor.paint_box import draw_paint_box
from ishido_retro.ui.editor.stroke import Stroke
from ishido_retro.ui.input.events import STEPS, TURNS, Action, Device
from ishido_retro.ui.render.canvas import Canvas, Hotspot, Run
from ishido_retro.ui.render.look import Look
from ishido_retro.ui.render.prompts import draw_prompts
from ishido_retro.ui.widgets.rows import Row, stepped
from ishido_retro.ui.widgets.screen import Screen
from ishido_retro.ui.widgets.windows import draw_toolbar


class EditorScreen(Screen):
    opaque = True
    prompts = tr_noop("A Draw  L/R Paint  Start Menu")

    def __init__(self, app: App, art: StoneArt, name: str, draft_key: str = "") -> None:
        super().__init__(app)
        self.editing = Editing(app, art, name, draft_key, self.close)
        self._stroke: Stroke | None = None  # the latest, until a key is pressed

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
        tools, self._stroke = {tool.key: tool for tool in TOOLS}, None
        if letter in tools:
            self.editing.set_tool(tools[letter])
        elif letter == "m":
            self._open_menu()
        else:
            EditorMenu(self.editing).typed(letter)

    def _open_menu(self) -> None:
        self.app.open(EditorMenu(self.editing))

    @property
    def grid(self) -> PixelGrid:
        canvas = self.app.canvas
        return self._finger_desk(canvas).grid if canvas.finger[0] else Desk.on(canvas).grid

    def _finger_desk(self, canvas: Canvas) -> FingerDesk:
        return FingerDesk.on(canvas, keys_width(canvas, self.editing))

    def _press_grid(self) -> None:
        if place := self.app.pointer.place:
            self._stroke = Stroke(self.editing, self.grid.pixel_at(place))

    def _drag(self, point: Point) -> None:
        if self._stroke and self._stroke.go_to(self.grid.pixel_at(point)):
            self.app.redraw()

    def _hover_grid(self) -> None:
        editing, place = self.editing, self.app.pointer.place
        if (
            place
            and (pixel := self.grid.pixel_at(place)) != editing.cursor
            and editing.bench.holds(pixel)
        ):
            editing.cursor = pixel
            self.app.redraw()

    def tick(self, elapsed_ms: int) -> None:
        self.editing.tick(elapsed_ms)

    def draw(self, canvas: Canvas) -> None:
        editing = self.editing
        canvas.fill(canvas.machine.area, canvas.theme.paper)
        if canvas.finger[0]:
            grid, paper, keys = self._finger_desk(canvas)
            draw_keys(canvas, keys, editing)
        else:
            desk = Desk.on(canvas)
            grid, paper = desk.grid, desk.grid.area
            self._draw_controls(canvas, desk)
        # A finger needs no cursor, which would hide the pixel that it has just painted.
        cursor = None if self.app.device is Device.FINGER else editing.cursor
        editing.easel.draw_grid(canvas, grid, editing.anchor, cursor)
        canvas.hotspots.append(
            Hotspot(paper, self._press_grid, self._hover_grid, "grid", drag=self._drag)
        )
        draw_prompts(canvas, editing.easel.verdict)

    def _draw_controls(self, canvas: Canvas, desk: Desk) -> None:
        editing, target = self.editing, self.editing.bench.target
        buttons = (
            Row("menu", tr("Menu"), self._open_menu),
            Row("layer", target.title, editing.next_layer),
            Row("tool", editing.tool.title, editing.next_tool),
            Row("undo", tr_context("editor", "Undo"), editing.bench.undo),
            Row("close", tr("Close"), editing.leave),
        )
        draw_toolbar(canvas, desk.toolbar, buttons)
        editing.easel.draw_stones(canvas, desk.sheet, partial(editing.aim_at, target.layer))
        draw_paint_box(canvas, desk.paints, editing.bench.paints, editing.paint, editing.set_paint)
