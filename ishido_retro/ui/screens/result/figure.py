"""Draws the top of the result: its lead, par, the score's sum and Ishuda's places."""

from collections.abc import Mapping, Sequence
from functools import partial

from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.letters import FOUR_WAY
from ishido_retro.language.messages import tr
from ishido_retro.play.coach.par import levels_beaten
from ishido_retro.play.matches.levels import LEVEL_BY_NAME, Level
from ishido_retro.play.matches.match import Match, Result
from ishido_retro.ui.render.banner import draw_headline, headline_size
from ishido_retro.ui.render.canvas import CENTRE, Canvas
from ishido_retro.ui.render.columns import Column, Grid, draw_rule, headings_height, rule_height
from ishido_retro.ui.render.scoreboard import score_text
from ishido_retro.ui.render.showcase import draw_frieze
from ishido_retro.ui.render.spacing import ribbon_height
from ishido_retro.ui.screens.keeping.table_cells import place_columns
from ishido_retro.ui.screens.result.words import Cells, ResultWords
from ishido_retro.ui.widgets.dialog_layout import NO_FIGURE, Figure, lines_figure


def lead_figure(
    canvas: Canvas, match: Match, words: ResultWords, feat: str, width: int, ornament: int
) -> Figure:
    """Put a feat on a ribbon, or with none, show how the game ended.

    One `ornament` enlarges the ribbon's words, and a second adds a row of stones.
    """
    line, stone_height = canvas.look.text.height, canvas.layout.cell[1]
    if feat or match.game.left == 0:
        headline, byline = (feat, "") if feat else (words.headline, words.byline)
        letters = headline_size(canvas, headline, width - line, 2 if ornament else 1)[1]
        ribbon = ribbon_height(canvas) + max(0, letters - line)
        frieze = stone_height if ornament > 1 else 0
        height = frieze + ribbon + (line if byline else 0)
        return Figure(height, partial(_draw_garland, canvas, headline, byline, frieze, ribbon))
    stuck = None if match.stopped else match.game.board.held
    return Figure(max(stone_height, 2 * line), partial(_draw_stop, canvas, words, stuck))


def _draw_garland(
    canvas: Canvas, headline: str, byline: str, frieze: int, depth: int, area: Rect
) -> None:
    theme = canvas.theme
    if frieze:
        draw_frieze(canvas, area.band(0, frieze))
    ribbon = area.band(frieze, depth)
    canvas.fill(ribbon, theme.chosen_paper)
    draw_headline(canvas, ribbon, headline, theme.chosen_ink)
    if byline:
        canvas.label(area.below(ribbon.bottom - area.y), byline, theme.ink, CENTRE)


def _draw_stop(canvas: Canvas, words: ResultWords, stuck: int | None, area: Rect) -> None:
    """Draw how the game stopped, beside the stone that had no square, if there is one."""
    line, (width, height) = canvas.look.text.height, canvas.layout.cell
    if stuck is not None:
        x, y = canvas.snap(area.x, area.y + (area.h - height) // 2)
        canvas.stone(stuck, x, y)
        canvas.paste(canvas.look.chrome["refused"], x + width, y)
        area = area.inset(2 * width, 0)
    area = canvas.centred(area.w, 2 * line, area)
    draw_headline(canvas, area.band(0, line), words.headline, canvas.theme.accent)
    canvas.label(area.below(line), words.byline, canvas.theme.ink, CENTRE)


def notes_figure(canvas: Canvas, notes: Sequence[str], width: int) -> Figure:
    """Give each note a line. One that is too wide breaks where its parts meet."""
    font = canvas.look.text
    lines = (note if font.width(note) <= width else note.replace(" • ", "\n") for note in notes)
    return lines_figure(canvas, "\n".join(lines), width)


def sum_figure(
    canvas: Canvas, words: ResultWords, parts_counted: float, in_full: bool = True
) -> Figure:
    """Show the score as a sum. Each part appears as it is counted into the total."""
    font, parts, headings = canvas.look.text, words.parts if in_full else [], words.headings
    line, top = (
        font.height + canvas.metrics.leading,
        headings_height(canvas) if any(headings) else 0,
    )
    rule = rule_height(canvas) if parts else 0
    columns = [Column(heading, is_a_name=not at) for at, heading in enumerate(headings)]

    def draw(area: Rect) -> None:
        width = min(area.w, canvas.snap(font.width("n" * 12 * (1 + len(headings))), 0)[0])
        area = canvas.centred(width, area.h, area)
        total = words.total(parts_counted)
        large = font if top else canvas.look.heading  # two rivals' totals have no room for it
        fullest = words.with_four_ways(words.total(len(words.parts)))
        if not in_full and large.width("  ".join(fullest)) <= width:
            total = words.with_four_ways(total)
        grid = Grid(large, width, columns, [*parts, words.total(len(words.parts)), total])
        if top:
            grid.draw_headings(canvas, area.band(0, top))
        for index, cells in enumerate(parts):
            if index < parts_counted:
                grid.draw(canvas, area.band(top + index * line, line), cells, canvas.theme.ink)
        foot = area.below(top + len(parts) * line)
        if rule:
            draw_rule(canvas, foot)
        grid.draw(canvas, foot.below(rule), total, canvas.theme.accent, large)

    return Figure(top + (len(parts) + 1) * line + rule, draw)


def par_figure(
    canvas: Canvas, match: Match, par: Mapping[Level, Result], width: int, title: str = ""
) -> Figure:
    """Show what each of the computer's levels makes of the deal, and tick those beaten."""
    font, theme = canvas.look.text, canvas.theme
    line, scoring = font.height, match.setup.scoring
    deal = match.game.deal.title
    captions = (
        tr("Par: the computer alone on {deal} • {scoring}", deal=deal, scoring=scoring.title),
        tr("Par: the computer alone on {deal}", deal=deal),
        tr("Par: the computer on {deal}", deal=deal),
        tr("The computer's par"),
    )
    words = title or next((each for each in captions if font.width(each) <= width), captions[-1])
    caption = lines_figure(canvas, words, width)
    top, beaten = caption.height, levels_beaten(match, par) if match.game.over else []

    def outcome(level: Level, width: int) -> str:
        result = par.get(level)
        if result is None:
            return "…"
        four_ways = f"{FOUR_WAY}{result.four_ways}"
        if not scoring.has_points:
            # Translators: the sign and number of 4-ways, and how many stones were left.
            in_full = tr("{four_ways}, {left} left", four_ways=four_ways, left=result.left)
            return in_full if font.width(in_full + " ") < width else four_ways
        return f"{score_text(result.score, font, width - font.width(four_ways + '  '))} {four_ways}"

    def draw(area: Rect) -> None:
        caption.draw(area.band(0, top))
        each = canvas.snap(min(area.w // len(LEVEL_BY_NAME), font.width("n" * 14)), 0)[0]
        area = canvas.centred(each * len(LEVEL_BY_NAME), 2 * line, area.below(top))
        for at, level in enumerate(LEVEL_BY_NAME.values()):
            cell = Rect(area.x + at * each, area.y, each, line)
            title = level.title + "✓" * (level in beaten)
            canvas.label(cell, title, theme.accent, CENTRE)
            canvas.label(cell._replace(y=cell.bottom), outcome(level, each), theme.ink, CENTRE)

    return Figure(top + 2 * line, draw)


def places_height(canvas: Canvas, places: Sequence[Cells]) -> int:
    return headings_height(canvas) + len(places) * canvas.look.text.height


def places_figure(canvas: Canvas, match: Match, places: Sequence[Cells], spare: int) -> Figure:
    """Show as many of Ishuda's places as there is room for."""
    line, top = canvas.look.text.height, headings_height(canvas)
    places = places[: max(0, (spare - top) // line)]

    def draw(area: Rect) -> None:
        grid = Grid(canvas.look.text, area.w, place_columns(match.setup.scoring), places)
        grid.draw_headings(canvas, area.band(0, top))
        for index, cells in enumerate(places):
            grid.draw(canvas, area.band(top + index * line, line), cells, canvas.theme.ink)

    return Figure(top + len(places) * line, draw) if places else NO_FIGURE
