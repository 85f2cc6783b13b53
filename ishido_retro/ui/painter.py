"""Paints the screens in view, and the pointer over them, only when something has changed."""

from ishido_retro.flow.preferences import ChosenLook
from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.graphics.pictures import Picture
from ishido_retro.ui.render.canvas import canvas_for
from ishido_retro.ui.render.look import Look
from ishido_retro.ui.render.prompts import draw_prompts, draw_unsaved_warning
from ishido_retro.ui.view import View


class Painter:
    def __init__(self, chosen: ChosenLook, finger: Point) -> None:
        self.chosen, self.finger = chosen, finger
        look = Look(
            chosen.machine, chosen.stones, chosen.board, chosen.other_palette, chosen.colour_marks
        )
        self.canvas = canvas_for(look)
        self.canvas.make_room_for(finger)
        self._with_pointer = canvas_for(look)
        self._scene_is_stale = True
        self.has_news = True  # the next picture will differ from the last

    def scene_changed(self) -> None:
        self._scene_is_stale = self.has_news = True

    def pointer_moved(self) -> None:
        self.has_news = True

    def paint_scene(self, screens: list[View], prompts: str, cannot_save: bool) -> None:
        if not self._scene_is_stale:
            return
        self._scene_is_stale = False
        self.canvas.begin_frame()
        for screen in screens:
            self.canvas.hotspots.clear()  # only the top screen can be clicked
            screen.draw(self.canvas)
        if cannot_save:
            draw_unsaved_warning(self.canvas, prompts)
        elif prompts:
            draw_prompts(self.canvas, prompts)

    def picture(self, pointer: Point | None, singled_out: Rect | None) -> Picture:
        self.has_news = False
        if pointer is None and singled_out is None:
            return self.canvas.picture()
        over, theme = self._with_pointer, self.canvas.theme
        over.cover_with(self.canvas)
        if singled_out:
            over.outline(singled_out, theme.ink)
            over.outline(singled_out.inset(1, 1), theme.paper)
        if pointer:
            over.sprite(over.look.chrome["pointer"], *pointer)
        return over.picture()
