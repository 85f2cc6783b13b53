"""A puzzle's goal in place of the score, and its stones to come in place of the pouch."""

from math import ceil

from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.letters import FOUR_WAY
from ishido_retro.language.messages import tr, tr_context
from ishido_retro.machines.style import MessageStyle, ScoreboardStyle
from ishido_retro.play.puzzles.attempt import Attempt
from ishido_retro.ui.render.canvas import CENTRE, RIGHT, Canvas
from ishido_retro.ui.render.scoreboard import four_way_labels


def draw_progress(canvas: Canvas, attempt: Attempt, name: str, goal: str) -> None:
    """Draw the puzzle's name and figures. A strip adds the goal, having no status line for it."""
    if canvas.style.scoreboard is ScoreboardStyle.STRIP:
        _draw_strip(canvas, attempt, name, goal)
    else:
        _draw_column(canvas, attempt, name)


def _four_ways(attempt: Attempt) -> str:
    return f"{attempt.four_ways}/{attempt.puzzle.goal}"


def _draw_strip(canvas: Canvas, attempt: Attempt, name: str, goal: str) -> None:
    area, ink = canvas.layout.scoreboard.inset(2, 0), canvas.theme.bar_ink
    upper, lower = area.band(0, area.h // 2), area.below(area.h // 2)
    left = tr("{count} left", count=attempt.left)
    figure = f"{FOUR_WAY}{_four_ways(attempt)}" if attempt.puzzle.goal else left
    words = f"{attempt.puzzle.chapter.title} {name}"
    look = canvas.look
    font = look.heading if look.heading.width(f"{words} {figure}") <= area.w else look.text
    canvas.label(upper, words, ink, font=font)
    canvas.label(upper, figure, ink, RIGHT, font)
    canvas.label(lower, goal, ink)


def _draw_column(canvas: Canvas, attempt: Attempt, name: str) -> None:
    area, theme, font = canvas.layout.scoreboard, canvas.theme, canvas.score_font
    puzzle = attempt.puzzle
    lines: list[tuple[str, tuple[str, ...]]] = [(name, (tr("Puzzle"), tr("No.")))]
    if puzzle.goal:
        lines.append((_four_ways(attempt), four_way_labels(canvas)))
    lines.append((str(attempt.left), (tr("To place"), tr_context("stones", "Left"))))
    pitch = canvas.snap(0, area.h // (len(lines) + 1))[1]
    canvas.label(area.band(0, pitch), puzzle.chapter.title, theme.ink, CENTRE, font)
    for index, (value, labels) in enumerate(lines, 1):
        band = area.band(index * pitch, pitch)
        fitting = (label for label in labels if font.width(f"{label} {value}") <= area.w)
        canvas.label(band, next(fitting, ""), theme.accent, font=font)
        canvas.label(band, value, theme.ink, RIGHT, font)


def _tray_area(canvas: Canvas) -> Rect:
    """Return the pouch's place, or that of the message card which is cut to hide it neatly."""
    pouch = canvas.layout.pouch.area
    cards = canvas.layout.messages if canvas.style.messages is MessageStyle.CARD else ()
    return next((card for card in cards if card.meets(pouch)), pouch)


def draw_tray(canvas: Canvas, stones: bytes, most: int) -> None:
    """Draw the stones after the held one, in reading order, in a tray with room for `most`."""
    area, (width, height) = _tray_area(canvas), canvas.layout.cell
    if min(area.w // width, area.h // height) > 1:
        _draw_box(canvas, area, stones, most)
    else:
        _draw_single_file(canvas, area, stones, most)


def _draw_single_file(canvas: Canvas, area: Rect, stones: bytes, most: int) -> None:
    """Draw the stones in one line, each on a square so that it looks as it will on the board."""
    (width, height), line = canvas.layout.cell, canvas.look.text.height
    runs_down = area.h // height > area.w // width
    canvas.fill(area, canvas.theme.bar_paper)
    if runs_down and stones and area.h - most * height >= line:
        canvas.label(area.band(0, line), "▲", canvas.theme.bar_ink, CENTRE)
        area = area.below(line)
    for place, stone in enumerate(stones):
        slot = area.band(place * height, height)
        if not runs_down:
            slot = area._replace(x=area.x + place * width, w=width)
        square = canvas.centred(width, height, slot)
        canvas.tile(canvas.look.board["within"], square, Rect(0, 0, width, height))
        canvas.stone(stone, square.x, square.y)


def _draw_box(canvas: Canvas, area: Rect, stones: bytes, most: int) -> None:
    theme, (width, height), line = canvas.theme, canvas.layout.cell, canvas.look.text.height
    rows = ceil(most / (area.w // width))
    columns = ceil(most / rows)
    canvas.fill(area, theme.paper)
    if canvas.grid == (1, 1) and min(area.w - columns * width, area.h - rows * height) >= 4:
        canvas.outline(area, theme.accent)
        area = area.inset(2, 2)
    if (spare := area.h - rows * height - line) >= 0:
        heading = canvas.snap(0, line + min(line, spare // 3))[1]
        canvas.label(area.band(0, heading), tr("To come") if stones else "", theme.accent, CENTRE)
        area = area.below(heading)
    across, down = canvas.snap(
        min(area.w // columns, width * 9 // 8), min(area.h // rows, height * 9 // 8)
    )
    grid = canvas.centred_stones(across * (columns - 1) + width, down * (rows - 1) + height, area)
    for place, stone in enumerate(stones):
        row, column = divmod(place, columns)
        canvas.stone(stone, grid.x + column * across, grid.y + row * down)
