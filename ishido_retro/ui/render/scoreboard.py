"""The score, the 4-ways, whose turn it is and the clock: as a column, or as a strip."""

from collections.abc import Iterable
from typing import NamedTuple

from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.letters import FOUR_WAY
from ishido_retro.language.messages import tr, tr_context, tr_noop
from ishido_retro.machines.style import ScoreboardStyle
from ishido_retro.play.matches.match import Match, Result
from ishido_retro.play.matches.setup import Seat
from ishido_retro.play.rules.earnings import last_move_earned, next_four_way
from ishido_retro.play.rules.scorings import Scoring
from ishido_retro.play.text.numbers import roman
from ishido_retro.ui.render import legend
from ishido_retro.ui.render.canvas import CENTRE, RIGHT, Canvas
from ishido_retro.ui.render.font import Font


class ScoreLine(NamedTuple):
    left: str
    right: str = ""
    lit: bool = False


class Pace(NamedTuple):
    """What a friend had made with as many stones."""

    name: str
    result: Result

    def figures(self, scoring: Scoring, font: Font, width: int) -> str:
        """Write the score, within a width, and the 4-ways."""
        score = score_text(self.result.score, font, width) if scoring.has_points else ""
        return f"{score} {FOUR_WAY}{self.result.four_ways}".strip()


class Scores(NamedTuple):
    """The scores as they are to be shown."""

    points: tuple[int, ...]  # each side's
    in_roman: bool
    friend: Pace | None = None

    @classmethod
    def of(cls, match: Match, in_roman: bool, uncounted: int = 0, side: int = 0) -> "Scores":
        """Hold back from one side the points that are still being counted up."""
        sides = (0, 1) if match.mode.scores_apart else (0,)
        points = (match.game.score_of(each) - uncounted * (each == side) for each in sides)
        return cls(tuple(points), in_roman)


def score_text(score: int, font: Font, width: int, in_roman: bool = False) -> str:
    """Write as much of a score as there is room for: 1234567, 1234K or 1M."""
    forms = [roman(score), str(score)] if in_roman else [str(score)]
    forms += [f"{score // 1000**power}{unit}" for power, unit in enumerate("KMGT", 1)]
    return next((form for form in forms if font.width(form) <= width), forms[-1])


def clock_text(match: Match) -> str:
    minutes, seconds = divmod(match.seconds_left, 60)
    return f"{minutes}:{seconds:02}" if match.setup.clock else ""


def _score(match: Match, score: int, font: Font, width: int, in_roman: bool) -> str:
    if match.is_void:
        return tr("Void")
    return score_text(score, font, width, in_roman) if match.setup.scoring.has_points else ""


def _seat_name(match: Match, seat: int, font: Font, width: int) -> str:
    playing = seat == match.seat_index and not match.game.over
    name, pointer = match.setup.name_of(seat), "►" if playing else ""
    is_unnamed = match.setup.seats[seat] == Seat() and len(match.setup.seats) > 1
    if is_unnamed and font.width(f"►{name}") > width:
        # Translators: short for "Player 1".
        name = tr("P{number}", number=seat + 1)
    return pointer + font.fit_name(name, width - font.width(pointer), _names(match))


def _names(match: Match) -> list[str]:
    return [match.setup.name_of(seat) for seat in range(len(match.setup.seats))]


def _names_its_player(match: Match) -> bool:
    return len(match.setup.seats) > 1 or match.seat != Seat()


def draw_scoreboard(
    canvas: Canvas, match: Match, scores: Scores, high_score: int | None = None, note: str = ""
) -> None:
    """Draw the scoreboard, with the note on a machine that has no status line for it."""
    if canvas.style.scoreboard is ScoreboardStyle.STRIP:
        _draw_strip(canvas, match, scores, high_score, note)
    else:
        _draw_column(canvas, match, scores, high_score, note)
    if canvas.layout.clock_bar and match.setup.clock:
        _draw_clock_bar(canvas, canvas.layout.clock_bar, match)
    legend.draw_points(canvas, match.setup.scoring)


def draw_scores(canvas: Canvas, match: Match) -> Rect:
    """Draw the head of a column alone, and return the room that it leaves."""
    area, font, game = canvas.layout.scoreboard, canvas.look.text, match.game
    if match.mode.scores_apart:
        names = [_seat_name(match, seat, font, area.w // 2) for seat in (0, 1)]
        tallies = [(names[seat], game.score_of(seat), game.four_ways_of(seat)) for seat in (0, 1)]
    else:
        tallies = [(tr("Score"), game.score, game.four_ways)]
    for name, score, four_ways in tallies:
        figure = _score(match, score, font, area.w // 2, False) or f"{FOUR_WAY}{four_ways}"
        draw_figure(canvas, area.band(0, font.height), figure, name)
        area = area.below(font.height)
    return area


def draw_figure(canvas: Canvas, line: Rect, figure: str, *labels: str) -> None:
    label, _, _ = _labelled(canvas.look.text, line.w, figure, *labels)
    canvas.label(line, label, canvas.theme.accent)
    canvas.label(line, figure, canvas.theme.ink, RIGHT)


def points_earned(match: Match) -> int:
    """Return what the last move earned."""
    return 0 if match.is_void else last_move_earned(match.game)


def _next_worth(match: Match, font: Font, width: int) -> str:
    if match.is_void or match.game.over or not match.setup.scoring.has_points:
        return ""
    return score_text(next_four_way(match.game, match.scoring_seat), font, width)


def _labelled(font: Font, width: int, value: str, *labels: str) -> ScoreLine:
    """Give a value the first of the labels that leaves it room."""
    fitting = (label for label in labels if font.width(f"{label} {value}") <= width)
    return ScoreLine(next(fitting, ""), value)


def four_way_labels(canvas: Canvas) -> tuple[str, ...]:
    """List the labels for a count of 4-ways, the fullest first."""
    label = tr("4-ways")
    return f"{FOUR_WAY} {label}", label, FOUR_WAY


def _winner(match: Match) -> int | None:
    return match.winner if match.game.over and not match.is_void else None


def _rivals_lines(match: Match, font: Font, width: int, scores: Scores) -> list[ScoreLine]:
    """Give each rival two lines. The player to move is lit, and at the end the winner."""
    lines, lit = [], _winner(match) if match.game.over else match.turn
    for seat in (0, 1):
        four_ways = f"{FOUR_WAY}{match.game.four_ways_of(seat)}"
        room = width - font.width(four_ways + " ")
        lines += [
            ScoreLine(_seat_name(match, seat, font, width), lit=seat == lit),
            ScoreLine(four_ways, _score(match, scores.points[seat], font, room, scores.in_roman)),
        ]
    return lines


def _score_lines(match: Match, font: Font, width: int, scores: Scores) -> list[ScoreLine]:
    if not match.setup.scoring.has_points:
        return [ScoreLine(match.setup.scoring.title, _score(match, 0, font, width, False))]
    label = tr("Score")
    if scores.in_roman or font.width(f"{label} 000000") > width:
        score = _score(match, scores.points[0], font, width, scores.in_roman)
        return [ScoreLine(label), ScoreLine("", score)]
    room = width - font.width(f"{label} ")
    return [ScoreLine(label, _score(match, scores.points[0], font, room, False))]


def _lines_to_come(match: Match, font: Font, width: int, high_score: int | None) -> list[ScoreLine]:
    lines = []
    if worth := _next_worth(match, font, width - font.width(f"►{FOUR_WAY} +")):
        # Translators: the points that the next 4-way would earn. It stands under "4-ways".
        labels = (
            tr("Next 4-way"),
            tr_context("scoreboard", "Next one"),
            tr_context("scoreboard", "Next"),
        )
        lines.append(_labelled(font, width, f"+{worth}", *labels, f"►{FOUR_WAY}"))
    # Translators: the stones that are still to be placed.
    labels_of_left = tr("To place"), tr_context("scoreboard", "Left")
    lines.append(_labelled(font, width, str(match.game.left), *labels_of_left))
    if match.setup.clock:
        lines.append(_labelled(font, width, clock_text(match), tr("Time")))
    elif high_score is not None:
        # Translators: the high score.
        label = tr("Hi")
        lines.append(
            ScoreLine(label, score_text(high_score, font, width - font.width(f"{label} ")))
        )
    return lines


def _friends_lines(match: Match, font: Font, width: int, friend: Pace) -> list[ScoreLine]:
    four_ways = f"{FOUR_WAY}{friend.result.four_ways}"
    score = score_text(friend.result.score, font, width - font.width(four_ways + " "))
    name = ScoreLine(font.fit_name(friend.name, width), lit=True)
    return [name, ScoreLine(four_ways, score if match.setup.scoring.has_points else "")]


def _column_lines(
    canvas: Canvas, match: Match, scores: Scores, high_score: int | None, note_lines: int
) -> list[ScoreLine]:
    (_, _, width, height), font = canvas.layout.scoreboard, canvas.score_font
    lower = _lines_to_come(match, font, width, high_score)
    room = height // font.height - note_lines
    friends = _friends_lines(match, font, width, scores.friend) if scores.friend else []
    if match.mode.scores_apart:
        upper = _rivals_lines(match, font, width, scores)
        return upper + _last_that_fit(lower, room - len(upper + friends), friends) + friends
    upper = _score_lines(match, font, width, scores)
    if _names_its_player(match):
        upper.insert(0, ScoreLine(_seat_name(match, match.seat_index, font, width), lit=True))
    four_ways = str(match.game.four_ways)
    made = [_labelled(font, width, four_ways, *four_way_labels(canvas))]
    lower = made + _last_that_fit(lower, room - len(upper + made + friends), friends) + friends
    has_room = len(upper + lower) < room
    if has_room and match.setup.scoring.has_points and not match.is_void:
        # Translators: the points that the last move earned.
        labels = tr("Last move"), tr_context("scoreboard", "Last")
        earned = score_text(last_move_earned(match.game), font, width // 2)
        upper.append(_labelled(font, width, f"+{earned}", *labels))
    return upper + lower


def _last_that_fit(lines: list[ScoreLine], room: int, friends: list[ScoreLine]) -> list[ScoreLine]:
    """Drop the first of the lines, as far as a friend's need their room."""
    return lines[max(0, len(lines) - room) :] if friends else lines


def _draw_clock_bar(canvas: Canvas, area: Rect, match: Match) -> None:
    canvas.fill(area, canvas.theme.faint)
    left = -(-area.w * match.seconds_left // match.setup.clock)
    canvas.fill(area._replace(w=left), canvas.theme.accent)


def _draw_column(
    canvas: Canvas, match: Match, scores: Scores, high_score: int | None, note: str
) -> None:
    area, theme, font = canvas.layout.scoreboard, canvas.theme, canvas.score_font
    is_slim = canvas.style.scoreboard is ScoreboardStyle.SLIM
    notes = [ScoreLine(note, lit=True)] if note and is_slim else []
    lines = _column_lines(canvas, match, scores, high_score, len(notes))
    lines = lines[: area.h // font.height - len(notes)] + notes
    pitch = canvas.snap(0, area.h // len(lines))[1]
    for index, (left, right, lit) in enumerate(lines):
        # On a grid the spare lines cannot be shared evenly, so some gaps get one.
        top = (
            index * pitch
            if canvas.grid[1] == 1
            else canvas.snap(0, index * area.h // len(lines))[1]
        )
        band = area.band(top, pitch if canvas.grid[1] == 1 else font.height)
        if lit:
            canvas.fill(band, theme.chosen_paper)
        canvas.label(band, left, theme.chosen_ink if lit else theme.accent, font=font)
        canvas.label(band, right, theme.ink, RIGHT, font)


def _draw_strip(
    canvas: Canvas, match: Match, scores: Scores, high_score: int | None, note: str
) -> None:
    area, font = canvas.layout.scoreboard.inset(2, 0), canvas.look.text
    game, half = match.game, area.h // 2
    upper, lower = area.band(0, half), area.band(half, half)
    worth = _next_worth(match, font, area.w // 8)
    left = tr_context("scoreboard", "{count} left", count=game.left)
    friend = _friends_words(match, font, area.w // 2, scores.friend) if scores.friend else ""
    if match.mode.scores_apart:
        ends = (note or left, clock_text(match) or friend)
        for seat, band in enumerate((upper, lower)):
            score = _score(match, scores.points[seat], font, area.w // 6, scores.in_roman)
            four_ways = f"{FOUR_WAY}{game.four_ways_of(seat)}"
            its_next = (
                tr("(4-way +{points})", points=worth)
                if worth and seat == match.turn and not friend
                else ""
            )
            remark = tr("wins") if seat == _winner(match) else its_next
            canvas.label(band, ends[seat], canvas.theme.bar_ink, RIGHT)
            band = band._replace(w=band.w - max(font.width(f"   {end}") for end in ends))
            _spread(canvas, band, match, seat, [remark, four_ways, score])
        return
    _draw_score_line(canvas, upper, match, scores, note)
    if friend:
        _spread(canvas, lower, match, None, [friend, left])
        return
    best = "" if high_score is None else tr("Hi") + " " + score_text(high_score, font, area.w // 8)
    named = match.seat_index if _names_its_player(match) else None
    middle = clock_text(match) or best
    is_crowded = middle or named is not None
    sentence = tr_noop("4-way +{points}") if is_crowded else tr_noop("Next 4-way +{points}")
    _spread(canvas, lower, match, named, [worth and tr(sentence, points=worth), middle, left])


def _friends_words(match: Match, font: Font, width: int, friend: Pace) -> str:
    figures = friend.figures(match.setup.scoring, font, width // 3)
    return f"{font.fit_name(friend.name, width - font.width(f': {figures}'))}: {figures}"


def _draw_score_line(canvas: Canvas, line: Rect, match: Match, scores: Scores, note: str) -> None:
    look, ink, game = canvas.look, canvas.theme.bar_ink, match.game
    room = look.heading.width("0" * (11 if scores.in_roman else 6))
    score = _score(match, scores.points[0], look.heading, room, scores.in_roman)
    score = score or match.setup.scoring.title
    left = canvas.label(line, score.zfill(6) if score.isdigit() else score, ink, font=look.heading)
    event = match.setup.tournament if match.mode.has_events else ""
    caption = FOUR_WAY if event else tr("4WAY") + " "
    right = canvas.label(line, f"{caption}{game.four_ways:02}", ink, RIGHT, look.heading)
    between = line._replace(x=left.right, w=right.x - left.right).inset(4, 0)
    if (note := note or event) and between.w >= look.text.width("WWW…"):
        canvas.label(between, look.text.fit_name(note, between.w), ink, CENTRE)


def _spread(canvas: Canvas, line: Rect, match: Match, seat: int | None, words: list[str]) -> None:
    """Write words from the right. A seat's name, or else the first words, take the left."""
    font, ink = canvas.look.text, canvas.theme.bar_ink
    first = words.pop(0) if seat is None else ""
    for text in filter(None, reversed(words)):
        written = canvas.label(line, text, ink, RIGHT)
        line = line._replace(w=written.x - line.x - font.width("  "))
    canvas.label(line, first if seat is None else _seat_name(match, seat, font, line.w), ink)


def short_name(canvas: Canvas, name: str, among: Iterable[str] = ()) -> str:
    """Cut a player's name to leave room for some words beside it in a dialog."""
    return canvas.look.text.fit_name(name, canvas.metrics.dialog * 3 // 8, among)


def seat_names(canvas: Canvas, match: Match) -> list[str]:
    names = _names(match)
    return [short_name(canvas, name, names) for name in names]
