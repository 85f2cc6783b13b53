"""A month's days by weeks, with the ones that were played lit."""

from collections.abc import Mapping
from datetime import date, timedelta

from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.letters import FOUR_WAY
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.ui.render.canvas import CENTRE, Canvas

# Translators: the days of the week, from Monday, each in the room of two or three Latin letters.
_WEEKDAYS = (
    tr_noop("Mo"), tr_noop("Tu"), tr_noop("We"), tr_noop("Th"),
    tr_noop("Fr"), tr_noop("Sa"), tr_noop("Su"),
)  # fmt: skip
_MONTHS = (
    tr_noop("January"), tr_noop("February"), tr_noop("March"), tr_noop("April"),
    tr_noop("May"), tr_noop("June"), tr_noop("July"), tr_noop("August"),
    tr_noop("September"), tr_noop("October"), tr_noop("November"), tr_noop("December"),
)  # fmt: skip
CALENDAR_LINES = 7  # the weekdays, and the most weeks that a month reaches into


def month_title(day: date) -> str:
    return tr("{month} {year}", month=tr(_MONTHS[day.month - 1]), year=day.year)


def day_title(day: date) -> str:
    return tr("{day} {month} {year}", day=day.day, month=tr(_MONTHS[day.month - 1]), year=day.year)


def date_text(stored: str) -> str:
    """Write a stored day, such as 2026-12-25, in numbers. An unknown day is left as it is."""
    if stored.count("-") != 2:
        return stored
    year, month, day = stored.split("-")
    # Translators: a date in numbers, for a table.
    return tr("{year}-{month}-{day}", year=year, month=month, day=day)


def draw_calendar(
    canvas: Canvas, first: date, today: date, four_ways: Mapping[date, int], area: Rect
) -> None:
    """Draw the month that begins on `first`. `four_ways` has each day that was played."""
    width, height = canvas.snap(area.w // len(_WEEKDAYS), area.h // CALENDAR_LINES)
    left = canvas.centred(width * len(_WEEKDAYS), area.h, area).x

    def cell(place: int) -> Rect:
        week, weekday = divmod(place, len(_WEEKDAYS))
        return Rect(left + weekday * width, area.y + week * height, width, height)

    for place, name in enumerate(_WEEKDAYS):
        canvas.label(cell(place), tr(name), canvas.theme.accent, CENTRE)
    for day in (first + timedelta(days) for days in range(31)):
        if day.month == first.month:
            place = len(_WEEKDAYS) + first.weekday() + day.day - 1
            _draw_day(canvas, cell(place), day.day, four_ways.get(day), day == today)


def _draw_day(canvas: Canvas, cell: Rect, day: int, four_ways: int | None, is_today: bool) -> None:
    theme, font = canvas.theme, canvas.look.text
    tile = cell._replace(w=cell.w - canvas.grid[0], h=max(font.height, cell.h - canvas.grid[1]))
    if four_ways is None:
        canvas.label(tile, f"►{day}" if is_today else str(day), theme.ink, CENTRE)
        return
    canvas.fill(tile, theme.chosen_paper)
    is_roomy = font.width(f"30 {FOUR_WAY}10") <= tile.w
    words = f"{day} {FOUR_WAY}{four_ways}" if is_roomy else str(day)
    canvas.label(tile, words, theme.chosen_ink, CENTRE)
