"""Menus, shown as the machine would: pulled down from a bar, or listed behind Start."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import STEPS, Action
from ishido_retro.ui.render.canvas import CENTRE, Canvas
from ishido_retro.ui.render.showcase import draw_frieze
from ishido_retro.ui.render.spacing import has_a_top_bar, has_pull_downs, menu_button
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.dialog_layout import NO_FIGURE, Figure
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.windows import make_easy_to_tap


class Menu(NamedTuple):
    id: str
    title: str
    rows: Callable[[], list[Row]]


def open_menus(app: App, menus: list[Menu], index: int = 0) -> None:
    pull_down = has_pull_downs(app.canvas)
    app.open(PullDown(app, menus, index) if pull_down else StartMenu(app, menus))


def _titles(canvas: Canvas, menus: list[Menu]) -> list[Rect]:
    bar, areas = canvas.layout.menus, []
    for menu in menus:
        areas.append(bar._replace(w=canvas.look.heading.width(menu.title) + 16))
        bar = bar.after(areas[-1].w)
    return areas


def draw_corner_button(canvas: Canvas, button: Row) -> None:
    """Draw the one button of a bar. A machine with no bar has that button in its art."""
    area = menu_button(canvas)
    make_easy_to_tap(canvas, area, button)
    if has_a_top_bar(canvas):
        on_bar = area._replace(h=canvas.layout.menus.h)
        canvas.label(on_bar, button.label, canvas.theme.bar_ink, CENTRE, canvas.look.heading)


def draw_menu_bar(canvas: Canvas, app: App, menus: list[Menu]) -> None:
    if not has_pull_downs(canvas):
        draw_corner_button(canvas, Row("menus", tr("Menu ▼"), partial(open_menus, app, menus)))
        return
    for index, (menu, area) in enumerate(zip(menus, _titles(canvas, menus), strict=True)):
        canvas.label(area, menu.title, canvas.theme.bar_ink, CENTRE, canvas.look.heading)
        canvas.hot(area, partial(open_menus, app, menus, index), id=f"{menu.id}-menu")


class ListMenu(Dialog):
    """A menu in a window of its own."""

    snug = True

    def __init__(self, app: App, title: str, rows: Sequence[Row], closes: bool = False) -> None:
        super().__init__(app)
        self.title, self._rows, self.closes_on_choice = title, rows, closes

    def rows(self) -> Sequence[Row]:
        return self._rows

    def width(self, canvas: Canvas, rows: Sequence[Row]) -> int:
        return max(super().width(canvas, rows), canvas.snap(canvas.metrics.dialog // 2, 0)[0])

    def figure(self, canvas: Canvas, width: int, spare: int) -> Figure:
        """Give a full-screen menu a border of stones, if their colours are on show."""
        height = canvas.layout.cell[1] + canvas.look.text.height // 2
        if (
            self.fills_screen(canvas)
            and height <= spare
            and self.app.palette == canvas.look.palette
        ):
            return Figure(height, partial(draw_frieze, canvas))
        return NO_FIGURE


class _Popup(Dialog):
    snug = True
    closes_on_choice = True

    def clicked_outside(self) -> None:
        self.close()

    def act(self, action: Action) -> None:
        super().act(Action.BACK if action is Action.MENU else action)


class PullDown(_Popup):
    follows_a_drag = True

    def __init__(self, app: App, menus: list[Menu], index: int) -> None:
        super().__init__(app)
        self._menus, self._index = menus, index

    def rows(self) -> Sequence[Row]:
        return self._menus[self._index].rows()

    def _pull(self, index: int) -> None:
        if index != self._index:
            self._index = index % len(self._menus)
            self.move_to(0)

    def act(self, action: Action) -> None:
        across, _ = STEPS.get(action, (0, 0))
        if across:
            self._pull(self._index + across)
        else:
            super().act(action)

    def window_area(self, canvas: Canvas, width: int, height: int) -> Rect:
        title, (right, bottom) = _titles(canvas, self._menus)[self._index], canvas.machine.size
        return Rect(min(title.x, right - width), min(title.bottom, bottom - height), width, height)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for index, area in enumerate(_titles(canvas, self._menus)):
            menu, pull = self._menus[index], partial(self._pull, index)
            if index == self._index:
                canvas.fill(area, canvas.theme.bar_ink)
                canvas.label(area, menu.title, canvas.theme.bar_paper, CENTRE, canvas.look.heading)
            canvas.hot(area, self.close if index == self._index else pull, pull, f"{menu.id}-menu")


class StartMenu(_Popup, ListMenu):
    def __init__(self, app: App, menus: list[Menu]) -> None:
        rows = [Row(f"{menu.id}-menu", menu.title, partial(self._open, menu)) for menu in menus]
        super().__init__(app, tr("Menu"), rows)

    def _open(self, menu: Menu) -> None:
        rows = (row._replace(run=row.run and self.closing(row.run)) for row in menu.rows())
        self.app.open(ListMenu(self.app, menu.title, list(rows), closes=True))
