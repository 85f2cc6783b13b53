"""Stages a screen, and watches how it is drawn."""

import re
from functools import lru_cache, partial
from itertools import groupby
from unittest.mock import patch

from ishido_retro.flow.flow import Flow
from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.storage.stores import MemoryStore
from ishido_retro.ui.input.events import Device
from ishido_retro.ui.render import prose
from ishido_retro.ui.render.canvas import Canvas, canvas_for
from ishido_retro.ui.render.font import Font
from ishido_retro.ui.render.layered_canvas import LayeredCanvas
from ishido_retro.ui.render.look import Look
from ishido_retro.ui.render.prompts import UNSAVED
from ishido_retro.ui.routes import new_app
from ishido_retro.ui.scenes import SCENES, stage
from ishido_retro.ui.scenes.staging import StagedPlatform, StagedWorld
from tests.games import played
from tools.limits import breach, limits_of


@lru_cache(maxsize=1)
def _shared_look(language, *chosen):
    """Spare each scene the laying out of the board, whose captions are in one language."""
    return Look(*chosen)


def within(inner, outer):
    return outer.holds(inner[:2]) and outer.holds((inner.right - 1, inner.bottom - 1))


def watch_text(monkeypatch):
    """Watches all text as it is drawn. A window may hide text, but nothing else may touch it."""
    _shared_look.cache_clear()  # a board's own text is drawn only once, and must be seen
    showing, faults = {}, []
    label, fill, panel, stone = Canvas.label, Canvas.fill, Canvas.panel, Canvas.stone
    fit, write = Font.fit, prose.write

    def watched_write(canvas, area, lines, *style, **named):
        if prose.height_of(lines) > area.h:
            faults.append(f"{lines[-1].text!r} runs off the foot of its place")
        write(canvas, area, lines, *style, **named)

    def watched_fit(font, text, width):
        """Text is cut only if it must be, and no shorter than it must be."""
        fitted, whole = fit(font, text, width), text
        text = font.written(text)
        forms = [text, *(text[:length] + "…" for length in range(len(text), 0, -1))]
        if font.written(fitted) != next(
            (form for form in forms if font.width(form) <= width), None
        ):
            faults.append(f"{text!r} is cut to {fitted!r}")
        if fitted != whole and "\ufff9" in whole and font.width(whole) > width:
            faults.append(f"our own {text!r} is cut")
        return fitted

    def watched_label(canvas, area, text, *style, **named):
        written = label(canvas, area, text, *style, **named)
        text = canvas.look.text.written(text)
        if missing := canvas.look.text.lacks(text):
            faults.append(f"{text!r} has no glyph for {missing}")
        if text.strip():
            if written.w > area.w or written.h > area.h or not within(written, canvas.machine.area):
                faults.append(f"{text!r} does not fit")
            overdraw(canvas, written, repr(text))
            showing[canvas, written] = text
        return written

    def overdraw(canvas, area, what):
        top, bottom = area.y, area.bottom
        for (where, written), text in showing.items():
            is_level = top - written.h < written.y < bottom  # far quicker than `meets`
            if is_level and where is canvas and written.meets(area):
                faults.append(f"{what} overlaps {text!r}")

    def hide(canvas, hidden):
        for key in [key for key in showing if key[0] is canvas and hidden(key[1])]:
            del showing[key]

    def watched_fill(canvas, area, colour):
        hide(canvas, lambda written: within(written, area))
        overdraw(canvas, area, "a fill")
        fill(canvas, area, colour)

    def watched_panel(canvas, area):
        if not within(area, canvas.machine.area):
            faults.append(f"a window passes the edge of the screen: {area}")
        hide(canvas, lambda written: written.meets(area))
        return panel(canvas, area)

    def watched_stone(canvas, index, x, y):
        overdraw(canvas, Rect(x, y, *canvas.layout.cell), "a stone")
        stone(canvas, index, x, y)

    for watcher in (watched_label, watched_fill, watched_panel, watched_stone):
        monkeypatch.setattr(Canvas, watcher.__name__.removeprefix("watched_"), watcher)
    monkeypatch.setattr(Font, "fit", watched_fit)
    monkeypatch.setattr(prose, "write", watched_write)

    def checked(app):
        showing.clear()
        app.redraw()
        fault = breach(app.look.machine.name, app.frame(), app.palette)
        if layers_breach := limits_of(app.look.machine.name).layers_breach:
            showing.clear()
            fault = fault or layers_breach(layered_frame(app)[1], app.palette)
        assert not (fault or faults), (type(app.top).__name__, fault, faults)

    checked.forget_faults = faults.clear
    return checked


def layered_frame(app):
    """The frame drawn again with its sprites kept apart, and those layers."""
    plain, layered = app.canvas, LayeredCanvas(app.look)
    layered.make_room_for(plain.finger)
    app.painter.canvas = layered
    app.redraw()
    frame = app.frame()
    app.painter.canvas = plain
    app.redraw()
    return frame, layered.layers()


def lines_on(app):
    """The top screen's text as it is drawn, with what shares a line joined from left to right."""
    written, label = [], Canvas.label

    def noted(canvas, area, text, *style, **named):
        place = label(canvas, area, text, *style, **named)
        written.append((place.y + place.h // 2, place.x, canvas.look.text.written(text).strip()))
        return place

    with patch.object(Canvas, "label", noted):
        app.top.draw(canvas_for(app.look))
    lines = groupby(sorted(each for each in written if each[2]), key=lambda each: each[0])
    return [" ".join(text for _, _, text in line) for _, line in lines]


def shown(driver):
    return " ".join(lines_on(driver.app))


def numbers_in(line):
    """The counts that a line gives, whatever its words. The 4 of "4-way" is none."""
    return [int(digits) for digits in re.findall(r"\d+\b(?!-)", line)]


def unsaved_warning_on(app):
    """Where the warning is written, if it is whole and nothing has been drawn over it."""
    seen, label = [], Canvas.label

    def noted(canvas, area, text, *style, **named):
        place = label(canvas, area, text, *style, **named)
        if text == tr(UNSAVED) and within(place, area) and within(place, canvas.machine.area):
            seen.append((place, canvas.picture().crop(*place)))
        return place

    app.redraw()
    with patch.object(Canvas, "label", noted):
        frame = app.frame()
    for place, pixels in seen:
        colours = {app.palette[slot] for slot in pixels.pixels}
        if frame.crop(*place) == pixels and len(colours) > 1:
            return place
    return None


def staged(display, scene, match=None, device=Device.MOUSE, platform=None, **settings):
    flow = Flow(MemoryStore(), StagedWorld())
    flow.preferences.set_for_this_run(display=display, **settings)
    with patch("ishido_retro.ui.painter.Look", partial(_shared_look, settings.get("language"))):
        app = new_app(flow, platform or StagedPlatform())
        app.device = device
        app.to_title()
        app.step([], 0)  # it learns the size of a finger
    stage(app, scene, match or played(0, 59))
    return app


def wear(app, stoneset, board):
    name = app.look.machine.name
    app.flow.preferences.choose(stonesets={name: stoneset}, boards={name: board})


def check_in_every_stoneset_and_board(display, scenes):
    """The editor is always among them, and is staged afresh since it copies the set."""
    machine = MACHINES[display]
    apps = {scene: staged(display, scene) for scene in scenes if not scene.startswith("editor")}
    for index in range(max(len(machine.stonesets), len(machine.boards))):
        dressed = staged(display, "editor", played(0, 0))
        wear(dressed, *(names[index % len(names)] for names in (machine.stonesets, machine.boards)))
        SCENES["editor"](dressed)
        for scene, app in (apps | {"editor": dressed}).items():
            app.flow.preferences, app._painter = dressed.flow.preferences, dressed.painter
            app.redraw()
            assert breach(display, app.frame(), app.palette) is None, (scene, index)
