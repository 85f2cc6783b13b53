"""The stone editor: a magnified grid beside all 36 stones."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ishido_retro.engine.stones import KINDS
from ishido_retro.graphics.geometry import Point
from ishido_retro.graphics.pictures import StoneArt
from ishido_retro.play.errors import IshidoError
from ishido_retro.storage.stonesets import OwnSet
from ishido_retro.ui.editor.easel import Easel
from ishido_retro.ui.editor.menu import TOOLS, EditorMenu
from ishido_retro.ui.editor.workbench import LAYERS, Workbench
from ishido_retro.ui.input.events import STEPS, Action
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.screen import Screen
from ishido_retro.ui.wardrobe import new_set_name
from ishido_retro.ui.widgets.dialog import Question, confirm, nothing
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.text_box import Entry
from ishido_retro.ui.widgets.windows import draw_toolbar

if TYPE_CHECKING:
    from ishido_retro.ui.app import App

_DRAFT_AFTER_MS = 250


def save_set_as(
    app: "App", art: StoneArt, suggestion: str, saved: Callable[[str], object], owned: str
) -> None:
    """Ask for a name, and ask again before replacing any set but the one that is `owned`."""
    machine = app.look.machine

    def store(name: str) -> None:
        if app.library.stonesets.save(machine.name, OwnSet(name, art)):
            app.change(stonesets=app.settings.stonesets | {machine.name: name})
            saved(name)
        elif not app.library.documents.notices:
            app.tell("It could not be saved, and will last only until the game closes.", "Save")

    def named(name: str) -> None:
        try:
            name = new_set_name(name, machine)
        except IshidoError as error:
            save_set_as(app, art, name, saved, owned)
            app.tell(f"Choose another: {error}.")
            return
        if name != owned and name in app.library.stonesets.names(machine.name):
            confirm(app, "Save", f'Replace "{name}"?', "Replace", partial(store, name), safe=False)
        else:
            store(name)

    app.open(Entry(app, "Stoneset", "A name for this set:", named, suggestion))


class Editor(Screen):
    opaque = True
    prompts = "A Draw  L/R Paint  Start Menu"

    def __init__(self, app: "App", art: StoneArt, name: str, unsaved: bool = False) -> None:
        super().__init__(app)
        self.bench = Workbench(app.look.machine, art)
        self.name = name
        self.tool = TOOLS[0]
        self.paint = 1
        self.cursor = (art.faces[0].width // 2, art.faces[0].height // 2)
        self.anchor: Point | None = None  # where a line starts
        self._saved: StoneArt | None = None if unsaved else art
        self._drafted = art
        self._undrafted_ms = 0
        self._stroke: StoneArt | None = None  # the art as it was when the button went down
        self._easel = Easel(app.look.with_art(art), self.bench)

    @property
    def easel(self) -> Easel:
        if self._easel.look.stone_art is not self.bench.art:
            self._easel = Easel(self._easel.look.with_art(self.bench.art), self.bench)
        return self._easel

    @property
    def palette(self) -> tuple[int, ...]:
        return self.easel.look.palette

    def aim_at(self, layer: str, stone: int) -> None:
        self.bench.target = self.bench.target._replace(layer=layer, stone=stone % KINDS)
        self.anchor = None
        if self.paint not in self.bench.paints or layer == "glyph":
            self.paint = self.bench.paints[0]

    def next_layer(self) -> None:
        layer, stone = self.bench.target
        self.aim_at(LAYERS[(LAYERS.index(layer) + 1) % len(LAYERS)], stone)

    def set_tool(self, tool: str) -> None:
        self.tool, self.anchor = tool, None

    def use_tool(self) -> None:
        bench = self.bench
        if self.tool == "pick":
            self.paint, self.tool = bench.pick(self.cursor), TOOLS[0]
        elif self.tool == "fill":
            bench.fill(self.cursor, self.paint)
        elif self.tool == "line" and self.anchor is None:
            self.anchor = self.cursor
        else:
            bench.line(self.anchor or self.cursor, self.cursor, self.paint)
            self.anchor = None

    def act(self, action: Action) -> None:
        self._stroke = None
        if action in STEPS:
            (across, down), (width, height) = STEPS[action], self.bench.machine.layout.cell
            self.cursor = ((self.cursor[0] + across) % width, (self.cursor[1] + down) % height)
        elif action in (Action.NEXT, Action.PREVIOUS):
            paints = self.bench.paints
            self.paint = paints[
                (paints.index(self.paint) + (1 if action is Action.NEXT else -1)) % len(paints)
            ]
        else:
            commands = {
                Action.CONFIRM: self.use_tool,
                Action.ERASE: self.bench.undo,
                Action.EXTRA: self._next_tool,
                Action.MENU: self._open_menu,
                Action.BACK: self.leave,
            }
            commands[action]()

    def typed(self, letter: str) -> None:
        tools = dict(zip("pflk", TOOLS, strict=True))
        if letter in tools:
            self.set_tool(tools[letter])
        elif letter == "m":
            self._open_menu()
        else:
            EditorMenu(self).typed(letter)

    def _next_tool(self) -> None:
        self.set_tool(TOOLS[(TOOLS.index(self.tool) + 1) % len(TOOLS)])

    def _open_menu(self) -> None:
        self.app.open(EditorMenu(self))

    def _click_grid(self) -> None:
        if pixel := self.easel.pixel_at(self.app.pointer):
            self.cursor, self._stroke = pixel, self.bench.art if self.tool == "pencil" else None
            self.use_tool()

    def _hover_grid(self) -> None:
        self._stroke = None
        if (pixel := self.easel.pixel_at(self.app.pointer)) and pixel != self.cursor:
            self.cursor = pixel
            self.app.redraw()

    def dragged(self, point: Point) -> None:
        if self._stroke and self.tool == "pencil" and (pixel := self.easel.pixel_at(point)):
            self.bench.line(
                self.cursor, pixel, self.paint, continuing=self.bench.art is not self._stroke
            )
            self.cursor = pixel
            self.app.redraw()

    def tick(self, elapsed_ms: int) -> None:
        if self.bench.art is not self._drafted:
            self._undrafted_ms += elapsed_ms
            if self._undrafted_ms >= _DRAFT_AFTER_MS:
                self.keep_draft()

    def keep_draft(self) -> None:
        self._drafted, self._undrafted_ms = self.bench.art, 0
        self.app.library.stonesets.keep_draft(
            self.bench.machine.name, OwnSet(self.name, self.bench.art)
        )

    def save(self, then: Callable[[], None] = nothing) -> None:
        def saved(name: str) -> None:
            self.name, self._saved = name, self.bench.art
            self._drop_draft()
            then()

        self.keep_draft()
        save_set_as(self.app, self.bench.art, self.name or "My stones", saved, self.name)

    def _drop_draft(self) -> None:
        self._drafted = self.bench.art
        self.app.library.stonesets.drop_draft(self.bench.machine.name)

    def leave(self) -> None:
        def discard() -> None:
            self._drop_draft()
            self.close()

        if self.bench.art == self._saved:
            discard()
            return
        self.keep_draft()
        rows = (
            Row("Save…", partial(self.save, self.close)),
            Row("Keep editing", nothing),
            Row("Discard", discard),
        )
        self.app.open(Question(self.app, "Unsaved work", "Save your changes first?", *rows))

    def draw(self, canvas: Canvas) -> None:
        easel, target = self.easel, self.bench.target
        canvas.fill(canvas.machine.area, canvas.theme.paper)
        buttons = (
            ("Menu", self._open_menu),
            (target.name, self.next_layer),
            (self.tool.title(), self._next_tool),
            ("Undo", self.bench.undo),
            ("Close", self.leave),
        )
        draw_toolbar(canvas, easel.toolbar, buttons)
        easel.draw_grid(canvas, self.cursor, self.anchor)
        canvas.hot(easel.grid, self._click_grid, self._hover_grid, "grid")
        easel.draw_stones(canvas, partial(self.aim_at, target.layer))
        easel.draw_paints(canvas, self.paint, partial(setattr, self, "paint"))
