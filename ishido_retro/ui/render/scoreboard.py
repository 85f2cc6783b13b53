"""The score, the 4-ways, whose turn it is and the clock: as a column, or as a strip."""

from typing import NamedTuple

from ishido_retro.graphics.letters import FOUR_WAY
from ishido_retro.machines.style import ScoreboardStyle
from ishido_retro.play.match import Match
from ishido_retro.play.notation import roman
from ishido_retro.play.setup import Seat
from ishido_retro.ui.render import legend
from ishido_retro.ui.render.canvas import CENTRE, RIGHT, Canvas
from ishido_retro.ui.render.font import Font


class ScoreLine(NamedTuple):
    left: str
    right: str = ""
    lit: bool = False


def score_text(score: int, font: Font, width: int, in_roman: bool = False) -> str:
    """As much of a score as there is room for: 1234567, 1234K or 1M."""
    forms = [roman(score), str(score)] if in_roman else [str(score)]
    forms += [f"{score // 1000**power}{unit}" for power, unit in enumerate("KMGT", 1)]
    return next((form for form in forms if font.width(form) <= width), forms[-1])


def clock_text(match: Match) -> str:
    minutes, seconds = divmod(match.seconds_left, 60)
    return f"{minutes}:{seconds:02}" if match.setup.clock else ""


def _score(match: Match, score: int, font: Font, width: int, in_roman: bool) -> str:
    if match.is_void:
        return "Void"
    return score_text(score, font, width, in_roman) if match.setup.scoring.has_points else ""


def _seat_name(match: Match, seat: int, font: Font, width: int) -> str:
    playing = seat == match.seat_index and not match.game.over
    name = ("►" if playing else "") + match.setup.name_of(seat)
    return font.fit(name if font.width(name) <= width else name.replace("Player ", "P"), width)


def _names_its_player(match: Match) -> bool:
    return len(match.setup.seats) > 1 or match.seat != Seat()


def draw_scoreboard(
    canvas: Canvas, match: Match, in_roman: bool, high_score: int | None = None, note: str = ""
) -> None:
    """A strip shows the note, as its machine has no status line for it."""
    if canvas.style.scoreboard is ScoreboardStyle.STRIP:
        _draw_strip(canvas, match, in_roman, high_score, note)
    else:
        _draw_column(canvas, match, in_roman, high_score)
    legend.draw_points(canvas, match.setup.scoring)


def _draw_column(canvas: Canvas, match: Match, in_roman: bool, high_score: int | None) -> None:
    area, theme, font = canvas.layout.scoreboard, canvas.theme, canvas.look.heading
    game, setup = match.game, match.setup
    lines = []
    if match.mode.scores_apart:
        for seat in (0, 1):
            four_ways = f"{FOUR_WAY}{game.four_ways_of(seat)}"
            score = _score(
                match, game.score_of(seat), font, area.w - font.width(four_ways + " "), in_roman
            )
            lines += [
                ScoreLine(_seat_name(match, seat, font, area.w), lit=seat == match.turn),
                ScoreLine(four_ways, score),
            ]
    else:
        if _names_its_player(match):
            lines.append(ScoreLine(_seat_name(match, match.seat_index, font, area.w), lit=True))
        lines.append(ScoreLine("Score" if setup.scoring.has_points else setup.scoring.title))
        lines.append(ScoreLine("", _score(match, game.score, font, area.w, in_roman)))
        roomy = font.width(f"{FOUR_WAY} 4-ways 00") <= area.w
        lines.append(ScoreLine(f"{FOUR_WAY} 4-ways" if roomy else FOUR_WAY, str(game.four_ways)))
    lines.append(ScoreLine("Left", str(game.left)))
    if setup.clock:
        lines.append(
            ScoreLine("Time" if font.width("Time 60:00") <= area.w else "", clock_text(match))
        )
    elif high_score is not None:
        lines.append(ScoreLine("Hi", score_text(high_score, font, area.w - font.width("Hi "))))
    pitch = canvas.snap(0, area.h // len(lines))[1]
    for index, (left, right, lit) in enumerate(lines):
        band = area.band(index * pitch, pitch)
        if lit:
            canvas.fill(band, theme.chosen_paper)
        canvas.label(band, left, theme.chosen_ink if lit else theme.accent, font=font)
        canvas.label(band, right, theme.ink, RIGHT, font)


def _draw_strip(
    canvas: Canvas, match: Match, in_roman: bool, high_score: int | None, note: str
) -> None:
    area, look, ink = canvas.layout.scoreboard.inset(2, 0), canvas.look, canvas.theme.bar_ink
    game, half = match.game, area.h // 2
    upper, lower = area.band(0, half), area.band(half, half)
    if match.mode.scores_apart:
        for seat, band in enumerate((upper, lower)):
            canvas.label(band, _seat_name(match, seat, look.text, area.w // 3), ink)
            score = _score(match, game.score_of(seat), look.text, area.w // 4, in_roman)
            tally = f"{score} {FOUR_WAY}{game.four_ways_of(seat)}"
            canvas.label(band._replace(w=area.w * 3 // 4), tally, ink, RIGHT)
        canvas.label(upper, note or f"{game.left} left", ink, RIGHT)
        canvas.label(lower, clock_text(match), ink, RIGHT)
        return
    room = look.heading.width("0" * (11 if in_roman else 6))
    score = _score(match, game.score, look.heading, room, in_roman) or match.setup.scoring.title
    left = canvas.label(upper, score.zfill(6) if score.isdigit() else score, ink, font=look.heading)
    caption = FOUR_WAY if match.setup.tournament else "4WAY "
    right = canvas.label(upper, f"{caption}{game.four_ways:02}", ink, RIGHT, look.heading)
    between = upper._replace(x=left.right, w=right.x - left.right).inset(4, 0)
    if (note := note or match.setup.tournament) and between.w >= look.text.width("WWW…"):
        canvas.label(between, look.text.fit(note, between.w), ink, CENTRE)
    if _names_its_player(match):
        canvas.label(lower, _seat_name(match, match.seat_index, look.text, area.w // 3), ink)
    best = "" if high_score is None else f"Hi {score_text(high_score, look.text, area.w // 6)}"
    canvas.label(lower, clock_text(match) or best, ink, CENTRE)
    canvas.label(lower, f"{game.left} left", ink, RIGHT)


def short_name(canvas: Canvas, name: str) -> str:
    """A player's name, cut to leave room for some words beside it in a dialog."""
    return canvas.look.text.fit(name, canvas.metrics.dialog * 3 // 8)
