"""One sitting at the editor: the tool and paint in hand, and the work's draft and name."""

from functools import partial
from typing import NamedTuple

from ishido_retro.graphics.geometry import Point
from ishido_retro.graphics.pictures import StoneArt
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.language.ruby import in_kanji
from ishido_retro.ui.app import App
from ishido_retro.ui.editor.easel import Easel
from ishido_retro.ui.editor.saving import save_set_as
from ishido_retro.ui.editor.workbench import LAYERS, Workbench
from ishido_retro.ui.render.canvas import Run
from ishido_retro.ui.widgets.questions import Question, nothing
from ishido_retro.ui.widgets.rows import Row, stepped

_DRAFT_AFTER_MS = 250


class Tool(NamedTuple):
    message: str
    key: str

    @property
    def title(self) -> str:
        return tr(self.message)


PENCIL = Tool(tr_noop("Pencil"), "p")
FILL = Tool(tr_noop("Fill"), "f")
LINE = Tool(tr_noop("Line"), "l")
# Translators: the tool that takes a paint from the picture.
PICK = Tool(tr_noop("Picker"), "k")
TOOLS = (PENCIL, FILL, LINE, PICK)


class Editing:
    def __init__(self, app: App, art: StoneArt, name: str, draft_key: str, close: Run) -> None:
        self.app = app
        self.bench = Workbench(app.look.machine, art)
        self.name = name
        self.tool = PENCIL
        self.paint = 1
        self.cursor = (art.faces[0].width // 2, art.faces[0].height // 2)
        self.anchor: Point | None = None  # where a line starts
        self._close = close
        self._stonesets = app.flow.stonesets(app.look.machine)
        self._saved: StoneArt | None = None if draft_key else art
        self._stored = self._stonesets.art(name) if name else None
        self._drafted, self._draft_key = art, draft_key
        self._undrafted_ms = 0
        self._easel = Easel(app.look.with_art(art), self.bench)
        if draft_key:
            self._keep_draft()

    @property
    def easel(self) -> Easel:
        """Return an easel for the set as it is now."""
        if self._easel.look.stone_art is not self.bench.art:
            self._easel = Easel(self._easel.look.with_art(self.bench.art), self.bench)
        return self._easel

    def aim_at(self, layer: str, stone: int) -> None:
        self.bench.target = self.bench.target._replace(layer=layer, stone=stone)
        self.anchor = None
        if self.paint not in self.bench.paints or layer == "glyph":
            self.paint = self.bench.paints[0]

    def next_layer(self) -> None:
        layer, stone = self.bench.target
        self.aim_at(stepped(LAYERS, layer, 1), stone)

    def set_tool(self, tool: Tool) -> None:
        self.tool, self.anchor = tool, None

    def next_tool(self) -> None:
        self.set_tool(stepped(TOOLS, self.tool, 1))

    def set_paint(self, paint: int) -> None:
        self.paint = paint

    def use_tool(self) -> None:
        bench = self.bench
        if self.tool is PICK:
            self.paint, self.tool = bench.pick(self.cursor), PENCIL
        elif self.tool is FILL:
            bench.fill(self.cursor, self.paint)
        elif self.tool is LINE and self.anchor is None:
            self.anchor = self.cursor
        else:
            bench.line(self.anchor or self.cursor, self.cursor, self.paint)
            self.anchor = None

    def tick(self, elapsed_ms: int) -> None:
        if self.bench.art is not self._drafted:
            self._undrafted_ms += elapsed_ms
            if self._undrafted_ms >= _DRAFT_AFTER_MS:
                self._keep_draft()

    def _keep_draft(self) -> None:
        self._drafted, self._undrafted_ms = self.bench.art, 0
        self._draft_key = self._stonesets.keep_draft(self.name, self.bench.art, self._draft_key)

    def save(self, then: Run = nothing) -> None:
        def saved(name: str) -> None:
            self.name, self._saved = name, self.bench.art
            self._stored = self._stonesets.art(name)
            self._drop_draft()
            then()
            self.app.tell(
                tr('Saved as "{name}". Your games now use this stoneset.', name=name),
                tr("Stoneset"),
            )

        self._keep_draft()
        owned = (self.name, self._stored) if self._stored else None
        is_a_draft = self._saved is None
        suggestion = self.name or in_kanji(tr("My stones"))
        save_set_as(self.app, self.bench.art, suggestion, saved, owned, is_a_draft)

    def _drop_draft(self) -> None:
        self._stonesets.drop_draft(self._draft_key)
        self._drafted, self._draft_key = self.bench.art, ""

    def leave(self) -> None:
        def discard() -> None:
            self._drop_draft()
            self._close()

        if self.bench.art == self._saved:
            discard()
            return
        self._keep_draft()
        rows = (
            Row("save", tr("Save…"), partial(self.save, self._close)),
            Row("keep-editing", tr("Keep editing"), nothing),
            Row("discard", tr("Don't save"), discard),
        )
        self.app.open(
            Question(self.app, tr("Stone editor"), tr("Save your changes before closing?"), *rows)
        )
