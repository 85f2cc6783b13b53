"""Choosing a machine. The whole screen becomes each in turn, and nothing is kept until one is."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.graphics.colours import Palette
from ishido_retro.language.messages import tr
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.render import showcase
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.look import Look
from ishido_retro.ui.screens.options.machine_card import (
    CardRow,
    draw_buttons,
    draw_card,
    steady_buttons,
)
from ishido_retro.ui.screens.options.stones_chooser import (
    StonesChooser,
    colour_marks_row,
    safety_note,
)
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.rows import Row, button, stepped
from ishido_retro.ui.widgets.tableau import TitlePicture

_TURNS = {Action.LEFT: -1, Action.RIGHT: 1, Action.PREVIOUS: -1, Action.NEXT: 1}


class Chooser(Dialog):
    opaque = changes_machine = True
    prompts = ""  # the card has their line, and its buttons say as much

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._preferences = app.flow.preferences
        self._picture = TitlePicture(app)

    def rows(self) -> Sequence[Row]:
        app, name = self.app, tr(self._preferences.look.machine.short_title)
        return [
            button("choose", tr("Play on {machine}", machine=name), self._keep),
            colour_marks_row(self._preferences),
            Row("stones", tr("Stones…"), lambda: app.open(StonesChooser(app, self._keep))),
        ]

    def _keep(self) -> None:
        self._preferences.choose_preview()
        self.close()

    def dismiss(self) -> None:
        self._preferences.set_preview({})
        self.close()

    def _turn(self, by: int) -> None:
        name = stepped(list(MACHINES), self._preferences.look.machine.name, by)
        self._preferences.add_to_preview(display=name)
        self.app.play_sound("clack")

    def act(self, action: Action) -> None:
        if action in _TURNS:
            self._turn(_TURNS[action])
        elif action is Action.MENU:
            self._keep()
        else:
            super().act(action)

    def scrolled(self, by: int) -> None:
        self._turn(by)

    @property
    def _shows_stones(self) -> bool:
        """Tell whether the lit row is about the stones, which then take the title's place."""
        rows = self.rows()
        return not rows[self.chosen(rows)].is_button

    def palette(self, look: Look) -> Palette:
        return look.palette if self._shows_stones else self._picture.palette(look)

    def tick(self, elapsed_ms: int) -> None:
        if not self._shows_stones:
            self._picture.tick(elapsed_ms)

    def draw(self, canvas: Canvas) -> None:
        card, rows = canvas.machine.card, self.rows()
        if self._shows_stones:
            showcase.draw_stones_along_the_top(canvas)
            text = safety_note(self._preferences.look)
        else:
            self._picture.draw(canvas)
            text = f"{tr(card.limits)}\n{tr(card.release)}"
        if not self.on_top:
            return
        lit = self.chosen(rows)
        choose, *options = (
            CardRow(row, at == lit, partial(self._click, at, row)) for at, row in enumerate(rows)
        )
        buttons = steady_buttons(canvas, self.app.settings.square_pixels)
        draw_card(canvas, buttons, text, options, self.dismiss)
        draw_buttons(canvas, buttons, choose, self._turn)
